//! Times the solvers as fractions of a yardstick measured in the same run.
//!
//! `cargo bench --bench speed -- WORD` runs only the rows whose names contain WORD.

mod cards;
mod fit;
mod fold;
mod judge;
mod pack;
mod puzzles;
mod rules;
mod scan;
mod shapes;
mod steep;
mod table;
mod text;
mod wide;
mod yardstick;

use puzzles::Fallible;
use table::Table;

fn main() -> Fallible<()> {
    let table = Table {
        yardstick: yardstick::measure()?,
        filter: std::env::args().skip(1).find(|word| !word.starts_with('-')),
    };
    table.print("Yardstick: dlx lists the pentominoes in 6×10", table.yardstick);
    fit::rows(&table)?;
    fold::rows(&table)?;
    pack::rows(&table)?;
    wide::rows(&table)?;
    steep::rows(&table)?;
    if table.filter.as_ref().is_some_and(|word| word.starts_with("Long")) {
        steep::long_rows(&table)?;
    }
    rules::rows(&table)?;
    cards::rows(&table)?;
    judge::rows(&table)?;
    text::rows(&table)?;
    scan::rows(&table)?;
    Ok(())
}

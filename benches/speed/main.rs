//! Times the solvers as fractions of a yardstick measured in the same run.
//!
//! `cargo bench --bench speed -- WORD` runs only the rows whose names contain WORD.

mod fit;
mod judge;
mod pack;
mod puzzles;
mod scan;
mod table;
mod text;
mod yardstick;

use polyfold::Fold;

use puzzles::{Fallible, run_program};
use table::Table;

fn main() -> Fallible<()> {
    let table = Table {
        yardstick: yardstick::measure()?,
        filter: std::env::args().skip(1).find(|word| !word.starts_with('-')),
    };
    table.print("Yardstick: dlx lists the pentominoes in 6×10", table.yardstick);
    fit::rows(&table)?;
    fold(&table)?;
    pack::rows(&table)?;
    judge::rows(&table)?;
    text::rows(&table)?;
    scan::rows(&table)?;
    Ok(())
}

fn fold(table: &Table) -> Fallible<()> {
    for (name, rows, expected) in [
        ("Fold: a net of 1,960 squares", puzzles::cross(10, 20, 26), "true"),
        ("Fold: a strip of 2,000 squares", vec!["#".repeat(1000); 2], "false"),
    ] {
        let fold = Fold::new(vec![polyfold::Grid::from_rows(rows)?])?;
        table.row(name, expected, || {
            Ok(fold.solve().flatten().any(|verdict| verdict.reason().is_none()).to_string())
        })?;
    }
    for (boxes, expected) in [(&["1x1x4"][..], "228547"), (&["1x1x5", "1x2x3"], "2263")] {
        table.row(&format!("Nets: {}, two threads", boxes.join(" and ")), expected, || {
            let arguments = [&["nets"], boxes, &["--count", "--threads", "2"]].concat();
            Ok(run_program(&arguments)?.trim().to_owned())
        })?;
    }
    Ok(())
}

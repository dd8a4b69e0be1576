//! The reader of plain text, on its largest inputs.

use polyfold::{Document, Fit, Grid, Turning};

use crate::puzzles::Fallible;
use crate::table::Table;

const SIDE: usize = 2000;

pub fn rows(table: &Table) -> Fallible<()> {
    let mut rng = fastrand::Rng::with_seed(1);
    let cells: Vec<Vec<&str>> =
        (0..SIDE).map(|_| (0..SIDE).map(|_| if rng.bool() { "1" } else { "0" }).collect()).collect();
    let joined = |separator: &str| cells.iter().map(|row| row.join(separator)).collect::<Vec<_>>();
    let grid = Grid::from_rows(joined(""))?;
    let expected = [Document::new(Fit::new(grid.clone(), grid, Turning::Rotate)?)];
    let (lists, rows) = (format!("[[{}]]", joined(",").join("],\n[")), joined(" ").join("\n"));
    for (name, text) in [
        ("Read: a call with two lists of 2,000×2,000", format!("print(solution({lists}, {lists}))")),
        ("Read: two grids of 2,000×2,000 as bare rows", format!("Board\n{rows}\n\nTable\n{rows}")),
    ] {
        table.row(name, "true", || Ok((polyfold::read(text.as_bytes())? == expected).to_string()))?;
    }
    Ok(())
}

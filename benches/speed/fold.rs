//! Judging nets, listing them, and making worksheets.

use polyfold::{Fold, Grid, Puzzle};

use crate::puzzles::{Fallible, run_program};
use crate::table::Table;

pub fn rows(table: &Table) -> Fallible<()> {
    for (name, rows, expected) in [
        ("Fold: a net of 1,960 squares", cross(10, 20, 26), "true"),
        ("Fold: a strip of 2,000 squares", vec!["#".repeat(1000); 2], "false"),
    ] {
        let fold = Fold::new(vec![Grid::from_rows(rows)?])?;
        table.row(name, expected, || {
            Ok(fold.solve().flatten().any(|verdict| verdict.reason().is_none()).to_string())
        })?;
    }
    for (boxes, expected) in [(&["1x1x4"][..], "228547"), (&["1x1x5", "1x2x3"], "2263")] {
        table.row(&format!("Nets: {}, two threads", boxes.join(" and ")), expected, || count_nets(boxes))?;
    }
    table.row("Nets: 100x150x200, whole faces", "54", || {
        Ok(run_program(&["nets", "100x150x200", "--whole-faces", "--count"])?.trim().to_owned())
    })?;
    table.row("Worksheet: 600 questions made and read back", "600", || {
        let kinds = "yes-no,opposite,meeting,missing,die,cube";
        let sheet = run_program(&["generate", "fold", "--questions", kinds, "--size", "600", "--seed", "1"])?;
        match polyfold::read(sheet.as_bytes())?.remove(0).puzzle {
            Puzzle::Fold(fold) => Ok(fold.solve().count().to_string()),
            _ => Err("the worksheet is not a Fold puzzle".into()),
        }
    })?;
    Ok(())
}

/// The usual cross-shaped net of an a×b×c box.
fn cross(a: usize, b: usize, c: usize) -> Vec<String> {
    let lid = vec!["#".repeat(c) + &".".repeat(2 * a + c); a];
    [lid.clone(), vec!["#".repeat(2 * (a + c)); b], lid].concat()
}

/// Of one box, or common to two, on two threads.
pub fn count_nets(boxes: &[&str]) -> Fallible<String> {
    let arguments = [&["nets"], boxes, &["--count", "--threads", "2"]].concat();
    Ok(run_program(&arguments)?.trim().to_owned())
}

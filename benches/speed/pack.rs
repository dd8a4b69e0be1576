//! Counting, listing, finding and best fills on well-known puzzles.

use std::error::Error;

use polyfold::{Control, Document, Goal, Pack, Status};

use crate::puzzles::{self, Fallible, rectangle, run_program};
use crate::table::{Table, print_ratio};

pub fn rows(table: &Table) -> Fallible<()> {
    count(table)?;
    list(table)?;
    find(table)?;
    generated(table)?;
    best_fill(table)
}

fn list(table: &Table) -> Fallible<()> {
    list_row(
        table,
        "List: the distinct solutions of 6×10 as JSON",
        "2339",
        puzzles::example(puzzles::PENTOMINOES)?,
    )
}

/// Times the command line, on one thread.
pub fn list_row(table: &Table, name: &str, expected: &str, pack: Pack) -> Fallible<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("listed.ron");
    std::fs::write(&path, Document::new(pack).to_ron()?)?;
    table.row(name, expected, || {
        let output =
            run_program(&["solve", &path.to_string_lossy(), "--list", "--format", "json", "--threads", "1"])?;
        Ok(output.lines().count().to_string())
    })?;
    Ok(())
}

fn generated(table: &Table) -> Fallible<()> {
    for size in ["50", "100"] {
        let pack = puzzles::example(&run_program(&["generate", "pack", "--size", size, "--seed", "1"])?)?;
        let name = format!("First solution: generate pack --size {size}, two threads");
        table.row(&name, "Solved", || status_on(&pack, 2, table))?;
    }
    Ok(())
}

/// A search that takes ten yardsticks is stopped, and so fails its row.
pub fn status_on(pack: &Pack, threads: usize, table: &Table) -> Fallible<String> {
    let control = Control::new().with_threads(threads).with_time_limit(10 * table.yardstick);
    Ok(format!("{:?}", pack.solve(&control)?.status()))
}

fn counting(packs: &[Pack], threads: usize) -> Fallible<String> {
    let mut total = 0u64;
    for pack in packs {
        total += pack
            .count(&Control::new().with_threads(threads))?
            .solutions()
            .unwrap_or_default()
            .parse::<u64>()?;
    }
    Ok(total.to_string())
}

fn count(table: &Table) -> Fallible<()> {
    let on = |pieces: &str, rows: usize, cols: usize| {
        Ok::<_, Box<dyn Error>>(vec![puzzles::with_board(pieces, &rectangle(rows, cols))?])
    };
    for (name, packs, expected) in [
        ("pentominoes, 6×10", on(puzzles::PENTOMINOES, 6, 10)?, "9356"),
        ("pentominoes, 10×6", on(puzzles::PENTOMINOES, 10, 6)?, "9356"),
        ("pentominoes, 5×12", on(puzzles::PENTOMINOES, 5, 12)?, "4040"),
        ("one-sided pentominoes, 3×30", on(puzzles::ONE_SIDED, 3, 30)?, "184"),
        ("all 366 calendar dates", puzzles::calendar_dates()?, "24405"),
        ("45 Y pentominoes, 15×15", on(puzzles::YS, 15, 15)?, "1696"),
        ("32 dominoes, 8×8", on(puzzles::DOMINOES, 8, 8)?, "12988816"),
    ] {
        table.row(&format!("Count: {name}"), expected, || counting(&packs, 1))?;
    }
    let long = on(puzzles::ONE_SIDED, 5, 18)?;
    let on_threads = |threads: usize| {
        table.row(&format!("Threads: one-sided pentominoes, 5×18, on {threads}"), "2746512", || {
            counting(&long, threads)
        })
    };
    print_ratio("two threads are faster", on_threads(1)?, on_threads(2)?);
    Ok(())
}

fn find(table: &Table) -> Fallible<()> {
    for (name, pack, expected) in [
        ("First solution: Y in 15×15", puzzles::example(puzzles::YS)?, Status::Solved),
        (
            "First solution: hexominoes round a courtyard",
            puzzles::example(puzzles::HEXOMINOES)?,
            Status::Solved,
        ),
        (
            "Refute: hexominoes in 14×15",
            puzzles::with_board(puzzles::HEXOMINOES, &rectangle(14, 15))?,
            Status::Impossible,
        ),
        ("Refute: dominoes on the cut 20×20 chessboard", puzzles::cut_chessboard(20)?, Status::Impossible),
    ] {
        table.row(name, &format!("{expected:?}"), || status_on(&pack, 1, table))?;
    }
    Ok(())
}

fn best_fill(table: &Table) -> Fallible<()> {
    let hexominoes = puzzles::HEXOMINOES.replace("goal: Fill", "goal: Most");
    for (name, pack) in [
        ("Most: X in 20×20", puzzles::copies_of(&[".#.", "###", ".#."], &rectangle(20, 20), Goal::Most)?),
        ("Most: Y in 30×30", puzzles::copies_of(&["####", ".#.."], &rectangle(30, 30), Goal::Most)?),
        ("Most: hexominoes in 14×15", puzzles::with_board(&hexominoes, &rectangle(14, 15))?),
    ] {
        if table.wants(name) {
            let packing = pack.solve(&Control::new().with_threads(1).with_time_limit(table.yardstick))?;
            let (pieces, proved) = (
                packing.placements().len(),
                if packing.status() == Status::Solved { ", proved best" } else { "" },
            );
            println!("{name:<60} {pieces} pieces in a yardstick{proved}");
        }
    }
    Ok(())
}

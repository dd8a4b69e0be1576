//! Times the solvers as fractions of a yardstick measured in the same run.
//!
//! `cargo bench --bench speed -- WORD` runs only the rows whose names contain WORD.

mod puzzles;
mod yardstick;

use std::error::Error;
use std::process::Command;
use std::time::{Duration, Instant};

use polyfold::{Control, Fold, Goal, Pack, Puzzle, Status};
use puzzles::{Fallible, rectangle};

/// Quick rows are repeated for this long, and the median is taken.
const REPEAT_FOR: Duration = Duration::from_millis(600);

struct Table {
    yardstick: Duration,
    filter: Option<String>,
}

impl Table {
    /// `work` returns its answer, which must be `expected`; `reach` is the most yardsticks it should take.
    fn row(
        &self,
        name: &str,
        reach: Option<f64>,
        expected: &str,
        work: impl Fn() -> Fallible<String>,
    ) -> Fallible<Option<Duration>> {
        if !self.wants(name) {
            return Ok(None);
        }
        let (began, mut times) = (Instant::now(), Vec::new());
        while times.is_empty() || began.elapsed() < REPEAT_FOR {
            let start = Instant::now();
            let answer = work()?;
            times.push(start.elapsed());
            if !expected.is_empty() && answer != expected {
                return Err(format!("{name}: got {answer}, expected {expected}").into());
            }
        }
        times.sort();
        let time = times[times.len() / 2];
        let share = time.div_duration_f64(self.yardstick);
        let verdict = reach.map_or(String::new(), |reach| {
            format!("{} {}", if share <= reach { "within" } else { "MISSES" }, fraction(reach))
        });
        println!("{name:<52} {:>9.1} ms {:>9}  {verdict}", time.as_secs_f64() * 1e3, fraction(share));
        Ok(Some(time))
    }

    fn wants(&self, name: &str) -> bool {
        self.filter.as_ref().is_none_or(|word| name.contains(word))
    }
}

fn fraction(share: f64) -> String {
    match 1.0 / share {
        times if times >= 10.0 => format!("1/{times:.0}"),
        times if times > 1.0 => format!("1/{times:.1}"),
        _ => format!("{share:.1}"),
    }
}

fn print_ratio(what: &str, slow: Option<Duration>, quick: Option<Duration>) {
    if let Some((slow, quick)) = slow.zip(quick) {
        println!("  {what}: {:.2} times", slow.div_duration_f64(quick));
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let table = Table {
        yardstick: yardstick::measure()?,
        filter: std::env::args().skip(1).find(|word| !word.starts_with('-')),
    };
    println!(
        "{:<52} {:>9.1} ms {:>9}",
        "Yardstick: dlx lists the pentominoes in 6×10",
        table.yardstick.as_secs_f64() * 1e3,
        1
    );
    fit(&table)?;
    fold(&table)?;
    count(&table)?;
    find(&table)?;
    best_fill(&table)
}

fn fit(table: &Table) -> Fallible<()> {
    let folder = tempfile::tempdir()?;
    let mut times = Vec::new();
    for (name, side, reach) in
        [("Fit: 632×632, file to answer", 632, None), ("Fit: 2,000×2,000, file to answer", 2000, Some(0.2))]
    {
        let path = folder.path().join("fit.ron");
        std::fs::write(&path, puzzles::random_fit(side)?.to_ron()?)?;
        times.push(table.row(
            name,
            reach,
            "",
            || match &polyfold::read(&std::fs::read(&path)?)?[0].puzzle {
                Puzzle::Fit(fit) => Ok(fit.solve().filled().to_string()),
                _ => Err("not a Fit puzzle".into()),
            },
        )?);
    }
    print_ratio("ten times the cells take", times[1], times[0]);
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let (Some(_), Some(peak)) = (times[1], status.lines().find_map(|line| line.strip_prefix("VmHWM:"))) {
        println!("  peak memory so far: {}", peak.trim());
    }
    Ok(())
}

fn fold(table: &Table) -> Fallible<()> {
    for (name, rows, expected) in [
        ("Fold: a net of 1,960 squares", puzzles::cross(10, 20, 26), "true"),
        ("Fold: a strip of 2,000 squares", vec!["#".repeat(1000); 2], "false"),
    ] {
        let fold = Fold::new(vec![polyfold::Grid::from_rows(rows)?])?;
        table.row(name, Some(0.1), expected, || {
            Ok(fold.solve().flatten().any(|verdict| verdict.reason().is_none()).to_string())
        })?;
    }
    for (boxes, expected) in [(&["1x1x4"][..], "228547"), (&["1x1x5", "1x2x3"], "2263")] {
        table.row(&format!("Nets: {}, two threads", boxes.join(" and ")), Some(0.5), expected, || {
            let output = Command::new(env!("CARGO_BIN_EXE_polyfold"))
                .arg("nets")
                .args(boxes)
                .args(["--count", "--threads", "2"])
                .output()?;
            Ok(String::from_utf8(output.stdout)?.trim().to_owned())
        })?;
    }
    Ok(())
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
    for (name, packs, reach, expected) in [
        ("pentominoes, 6×10", on(puzzles::PENTOMINOES, 6, 10)?, 100.0, "9356"),
        ("pentominoes, 10×6", on(puzzles::PENTOMINOES, 10, 6)?, 100.0, "9356"),
        ("pentominoes, 5×12", on(puzzles::PENTOMINOES, 5, 12)?, 220.0, "4040"),
        ("one-sided pentominoes, 3×30", on(puzzles::ONE_SIDED, 3, 30)?, 70.0, "184"),
        ("all 366 calendar dates", puzzles::calendar_dates()?, 8.0, "24405"),
        ("45 Y pentominoes, 15×15", on(puzzles::YS, 15, 15)?, 1.0, "1696"),
        ("32 dominoes, 8×8", on(puzzles::DOMINOES, 8, 8)?, 400.0, "12988816"),
    ] {
        table.row(&format!("Count: {name}"), Some(1.0 / reach), expected, || counting(&packs, 1))?;
    }
    let long = on(puzzles::ONE_SIDED, 5, 18)?;
    let on_threads = |threads: usize| {
        table.row(&format!("Threads: one-sided pentominoes, 5×18, on {threads}"), None, "2746512", || {
            counting(&long, threads)
        })
    };
    print_ratio("two threads are faster", on_threads(1)?, on_threads(2)?);
    Ok(())
}

fn find(table: &Table) -> Fallible<()> {
    for (name, pack, reach, expected) in [
        ("First solution: Y in 15×15", puzzles::example(puzzles::YS)?, 40.0, Status::Solved),
        (
            "First solution: hexominoes round a courtyard",
            puzzles::example(puzzles::HEXOMINOES)?,
            12.0,
            Status::Solved,
        ),
        (
            "Refute: hexominoes in 14×15",
            puzzles::with_board(puzzles::HEXOMINOES, &rectangle(14, 15))?,
            150.0,
            Status::Impossible,
        ),
        (
            "Refute: dominoes on the cut 20×20 chessboard",
            puzzles::cut_chessboard(20)?,
            150.0,
            Status::Impossible,
        ),
    ] {
        let solve = || Ok(format!("{:?}", pack.solve(&Control::new().with_threads(1))?.status()));
        table.row(name, Some(1.0 / reach), &format!("{expected:?}"), solve)?;
    }
    Ok(())
}

fn best_fill(table: &Table) -> Fallible<()> {
    let hexominoes = puzzles::HEXOMINOES.replace("goal: Fill", "goal: Most");
    for (name, pack, reach) in [
        ("Most: X in 20×20", puzzles::copies_of(&[".#.", "###", ".#."], &rectangle(20, 20), Goal::Most)?, 64),
        ("Most: Y in 30×30", puzzles::copies_of(&["####", ".#.."], &rectangle(30, 30), Goal::Most)?, 175),
        ("Most: hexominoes in 14×15", puzzles::with_board(&hexominoes, &rectangle(14, 15))?, 33),
    ] {
        if table.wants(name) {
            let packing = pack.solve(&Control::new().with_threads(1).with_time_limit(table.yardstick))?;
            let (pieces, proved) = (
                packing.placements().len(),
                if packing.status() == Status::Solved { ", proved best" } else { "" },
            );
            println!(
                "{name:<52} {pieces} pieces in a yardstick{proved}; {} {reach}",
                if pieces >= reach { "reaches" } else { "MISSES" }
            );
        }
    }
    Ok(())
}

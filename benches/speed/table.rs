//! Times a piece of work, checks its answer and prints its row.

use std::time::{Duration, Instant};

use crate::puzzles::Fallible;

/// Quick rows are repeated for this long, and the median is taken.
const REPEAT_FOR: Duration = Duration::from_millis(600);

pub struct Table {
    pub yardstick: Duration,
    /// Only the rows whose names contain this are run.
    pub filter: Option<String>,
}

impl Table {
    /// `work` returns its answer, which must be `expected`. `None` if the row is not wanted.
    pub fn row(
        &self,
        name: &str,
        expected: &str,
        work: impl Fn() -> Fallible<String>,
    ) -> Fallible<Option<Duration>> {
        if !self.wants(name) {
            return Ok(None);
        }
        let time = median_time(name, expected, work)?;
        self.print(name, time);
        Ok(Some(time))
    }

    pub fn wants(&self, name: &str) -> bool {
        self.filter.as_ref().is_none_or(|word| name.contains(word))
    }

    pub fn print(&self, name: &str, time: Duration) {
        let yardsticks = match time.div_duration_f64(self.yardstick) {
            share if share < 0.95 => format!("1/{}", two_figures(1.0 / share)),
            share => two_figures(share),
        };
        println!("{name:<60} {:>9.1} ms {yardsticks:>9}", time.as_secs_f64() * 1e3);
    }
}

pub fn median_time(name: &str, expected: &str, work: impl Fn() -> Fallible<String>) -> Fallible<Duration> {
    let (began, mut times) = (Instant::now(), Vec::new());
    while times.is_empty() || began.elapsed() < REPEAT_FOR {
        let start = Instant::now();
        let answer = work()?;
        times.push(start.elapsed());
        if answer != expected {
            return Err(format!("{name}: got {answer}, expected {expected}").into());
        }
    }
    times.sort();
    Ok(times[times.len() / 2])
}

pub fn print_ratio(what: &str, slow: Option<Duration>, quick: Option<Duration>) {
    if let Some((slow, quick)) = slow.zip(quick) {
        println!("  {what}: {} times", two_figures(slow.div_duration_f64(quick)));
    }
}

/// Times vary too much from run to run for a third figure to mean anything.
fn two_figures(ratio: f64) -> String {
    let rounded: f64 = format!("{ratio:.1e}").parse().unwrap_or(ratio);
    let decimals = (1.0 - rounded.log10().floor()).max(0.0) as usize;
    format!("{rounded:.decimals$}")
}

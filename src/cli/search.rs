//! What long searches have in common: limits, Ctrl+C and a progress line.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{LazyLock, mpsc};
use std::time::Duration;

use clap::Args;
use indicatif::ProgressBar;

use super::Exit;
use crate::control::Control;
use crate::words::grouped;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

static SEARCHING: AtomicBool = AtomicBool::new(false);

/// Ctrl+C stops a search so that it can report what it has; at any other time it ends the program.
static INTERRUPT: LazyLock<Control> = LazyLock::new(|| {
    let control = Control::new();
    let handle = control.clone();
    // Without a handler Ctrl+C still ends the program, so a failure here needs no word.
    let _ = ctrlc::set_handler(move || {
        if handle.check().is_err() || !SEARCHING.load(SeqCst) {
            std::process::exit(Exit::Stopped.code().into());
        }
        handle.stop();
    });
    control
});

#[derive(Args)]
pub(super) struct Limits {
    /// Stop each search after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Search on this many threads [default: every core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    threads: Option<u16>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a number of seconds, 0 or more")
}

pub(super) fn was_interrupted() -> bool {
    INTERRUPT.check().is_err()
}

impl Limits {
    /// Runs `search` under the limits. With `found`, the word for what it finds, progress is shown on a terminal.
    pub fn run<T>(&self, found: Option<&str>, search: impl FnOnce(&Control) -> T) -> T {
        let mut control = INTERRUPT.clone().with_threads(self.threads.map_or(0, usize::from));
        if let Some(limit) = self.time_limit {
            control = control.with_time_limit(limit);
        }
        control.reset_progress();
        SEARCHING.store(true, SeqCst);
        let (running, ended) = mpsc::channel::<()>();
        let result = std::thread::scope(|scope| {
            let control = &control;
            if let Some(found) = found.filter(|_| io::stderr().is_terminal()) {
                scope.spawn(move || show_progress(control, found, &ended));
            }
            let _running = running;
            search(control)
        });
        SEARCHING.store(false, SeqCst);
        result
    }
}

fn show_progress(control: &Control, found: &str, ended: &mpsc::Receiver<()>) {
    let line = ProgressBar::new_spinner();
    while ended.recv_timeout(PROGRESS_INTERVAL) == Err(mpsc::RecvTimeoutError::Timeout) {
        let progress = control.progress();
        let mut message = format!("{} s", line.elapsed().as_secs());
        if progress.fraction > 0.0 {
            message += &format!(", {:.1}%", progress.fraction * 100.0);
        }
        if progress.found > 0 {
            message += &format!(", {} {found}", grouped(progress.found));
        }
        line.set_message(message);
    }
    line.finish_and_clear();
}

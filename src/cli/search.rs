//! What long searches have in common: limits, Ctrl+C and a progress line.

use std::io::{self, IsTerminal};
use std::num::NonZeroU16;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{LazyLock, mpsc};
use std::time::Duration;

use clap::Args;
use indicatif::ProgressBar;

use super::exit::Exit;
use crate::control::Control;
use crate::language::{time_left, tr};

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
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = tr!(help_time_limit))]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "N", help = tr!(help_threads))]
    threads: Option<NonZeroU16>,
}

pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or_else(|| tr!(usage_seconds))
}

pub(super) fn was_interrupted() -> bool {
    INTERRUPT.check().is_err()
}

impl Limits {
    /// Runs `search` under the limits. With `found`, a label for what it finds, progress is shown on a terminal.
    pub fn run<T>(&self, found: Option<&str>, search: impl FnOnce(&Control) -> T) -> T {
        let mut control =
            INTERRUPT.clone().with_threads(self.threads.map_or(0, |threads| threads.get().into()));
        if let Some(limit) = self.time_limit {
            control = control.with_time_limit(limit);
        }
        control.reset_progress();
        SEARCHING.store(true, SeqCst);
        let (running, ended) = mpsc::channel::<()>();
        let result = std::thread::scope(|scope| {
            let control = &control;
            if let Some(found) = found
                && io::stderr().is_terminal()
            {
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
        let mut parts = vec![tr!(progress_seconds, seconds = line.elapsed().as_secs())];
        if progress.fraction > 0.0 {
            parts.push(format!("{:.1}%", progress.fraction * 100.0));
        }
        parts.extend(progress.time_left.map(time_left));
        if progress.found > 0 {
            parts.push(tr!(progress_found, label = found, count = progress.found));
        }
        line.set_message(parts.join(", "));
    }
    line.finish_and_clear();
}

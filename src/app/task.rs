//! Work that runs off the window's thread.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use eframe::egui::Context;

use crate::control::{Control, Progress};

/// Work that ends within this time shows in the same frame, with no flicker of "working".
const BRIEF_WAIT: Duration = Duration::from_millis(4);

/// It works on a snapshot. Dropping it stops the work, so a result for an older puzzle is never seen.
#[derive(Default)]
pub(super) enum Task<T> {
    #[default]
    Idle,
    Running(Running<T>),
    Done(T),
    /// With a message for a person: the work was refused, or it panicked.
    Failed(String),
}

pub(super) struct Running<T> {
    control: Control,
    started: Instant,
    result: Receiver<Result<T, String>>,
}

impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        self.control.stop();
    }
}

impl<T: Send + 'static> Task<T> {
    pub fn start(ctx: &Context, work: impl FnOnce(&Control) -> T + Send + 'static) -> Self {
        Self::try_start(ctx, |control| Ok::<T, String>(work(control)))
    }

    pub fn try_start<E: ToString>(
        ctx: &Context,
        work: impl FnOnce(&Control) -> Result<T, E> + Send + 'static,
    ) -> Self {
        let (control, ctx, (sender, result)) = (Control::new(), ctx.clone(), mpsc::channel());
        let running = Running { control: control.clone(), started: Instant::now(), result };
        let thread = std::thread::Builder::new().spawn(move || {
            let outcome = match panic::catch_unwind(AssertUnwindSafe(|| work(&control))) {
                Ok(outcome) => outcome.map_err(|error| error.to_string()),
                Err(panic) => Err(format!(
                    "an internal error occurred ({}); your puzzle is untouched",
                    panic_message(&*panic)
                )),
            };
            if sender.send(outcome).is_ok() {
                ctx.request_repaint();
            }
        });
        let mut task =
            thread.map_or_else(|error| Self::Failed(error.to_string()), |_| Self::Running(running));
        task.wait(BRIEF_WAIT);
        task
    }

    /// Takes in the result, if it has come.
    pub fn poll(&mut self) {
        self.wait(Duration::ZERO);
    }

    fn wait(&mut self, patience: Duration) {
        if let Self::Running(running) = self
            && let Ok(outcome) = running.result.recv_timeout(patience)
        {
            *self = outcome.map_or_else(Self::Failed, Self::Done);
        }
    }

    /// Leaves the task idle if it has a result.
    pub fn take(&mut self) -> Option<T> {
        self.poll();
        match std::mem::take(self) {
            Self::Done(result) => Some(result),
            unfinished => {
                *self = unfinished;
                None
            }
        }
    }

    pub fn result(&self) -> Option<&T> {
        if let Self::Done(result) = self { Some(result) } else { None }
    }

    pub fn failure(&self) -> Option<&str> {
        if let Self::Failed(message) = self { Some(message) } else { None }
    }

    pub fn is_idle(&self) -> bool {
        matches!(self, Self::Idle)
    }

    pub fn is_running(&self) -> bool {
        matches!(self, Self::Running(_))
    }

    /// While it runs: how long it has, and how far it has come.
    pub fn progress(&self) -> Option<(Duration, Progress)> {
        if let Self::Running(running) = self {
            Some((running.started.elapsed(), running.control.progress()))
        } else {
            None
        }
    }

    /// Asks the work to end early; its result still arrives.
    pub fn stop(&self) {
        if let Self::Running(running) = self {
            running.control.stop();
        }
    }
}

pub(super) fn panic_message(panic: &(dyn Any + Send)) -> String {
    let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    text.unwrap_or("no message").to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_in_the_work_becomes_a_message() {
        let mut task: Task<()> = Task::start(&Context::default(), |_| panic!("a solver slipped"));
        task.wait(Duration::MAX);
        assert!(task.failure().unwrap().contains("a solver slipped"));
    }
}

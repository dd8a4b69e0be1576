//! What the Pack tab says.

use std::time::Duration;

use super::PackView;
use super::browser::Browser;
use super::search::Search;
use crate::app::command::{Action, Tool};
use crate::app::task::Task;
use crate::app::widgets::status::{Item, Status, Tone};
use crate::pack::{self, Advice, Counts, Goal, Impossibility, Packing};
use crate::words::{counted, grouped};

/// A longer count is rounded in the headline.
const MOST_DIGITS: usize = 18;

impl PackView {
    pub(super) fn impossibility(&self) -> Option<&Impossibility> {
        match self.hint() {
            Some(Advice::Impossible(impossibility)) => Some(impossibility),
            _ => self.search.impossibility(),
        }
    }

    pub(super) fn describe(&self, tool: Tool, gives_outlook: bool) -> Status {
        if self.facts.open + self.facts.optional == 0 {
            return Status::new(
                "The board has no open cell",
                "Click blocked cells to open them, or paste a board.",
            );
        } else if self.pack.pieces.is_empty() {
            return Status::new(
                "The tray is empty",
                "Draw a piece or add a set; then there is something to solve.",
            );
        } else if let Some(impossibility) = self.impossibility() {
            return self.describe_impossible(impossibility);
        }
        match &self.search {
            Search::Solve { task: Task::Failed(message), .. }
            | Search::Count { task: Task::Failed(message), .. } => Status::failure(message),
            Search::Solve { goal, task: Task::Done(packing) } => self.describe_packing(packing, *goal),
            Search::Solve { task, .. } => describe_solving(task),
            Search::Count { task, scout, is_hidden: true, .. } => {
                let mut status = describe_count(task, scout);
                status.detail += " Your pieces were left out; lock them to count from here.";
                status.with([Action::Lock, Action::Reveal])
            }
            Search::Count { task, scout, browser, .. } => {
                with_steps(describe_count(task, scout), browser, task.result().and_then(Counts::distinct))
                    .with(self.way_back())
            }
            Search::None if tool == Tool::Move || !self.pack.played.is_empty() => {
                self.describe_play(tool, gives_outlook)
            }
            Search::None if self.pack.labels.is_empty() => Status::new(
                "Ready to solve",
                "Press Solve or Count, or drag a piece onto the board and try it yourself.",
            ),
            Search::None => Status::new(
                "Ready to solve",
                "Click a labelled cell to leave it uncovered instead. Then press Solve, or drag pieces onto the board.",
            ),
        }
    }

    fn describe_impossible(&self, impossibility: &Impossibility) -> Status {
        if matches!(self.search, Search::Solve { .. }) && !self.pack.played.is_empty() {
            return Status::new(
                "Your pieces lead to no solution",
                "Ask for a hint on which to take back, or solve without them.",
            )
            .toned(Tone::Bad)
            .with([Action::StartAfresh]);
        }
        let offers = [
            (impossibility.flips_would_help, Action::AllowFlips),
            (self.pack.goal == Goal::Fill, Action::BestFill),
        ];
        Status::new("Impossible", impossibility.to_string())
            .toned(Tone::Bad)
            .with(offers.into_iter().filter(|(applies, _)| *applies).map(|(_, action)| action))
    }

    fn describe_packing(&self, packing: &Packing, goal: Goal) -> Status {
        let covered =
            format!("{} of {} covered", grouped(packing.covered()), counted(self.facts.open, "open cell"));
        let keeps_played = goal == self.pack.goal && !self.pack.played.is_empty();
        let pieces = counted(packing.placements().len(), "piece")
            + if keeps_played { ", with yours where you put them" } else { "" };
        let afresh = Some(Action::StartAfresh)
            .filter(|_| keeps_played && goal == Goal::Most && packing.covered() < self.facts.open);
        let status = match (packing.status(), packing.bound()) {
            (pack::Status::Stopped, None) => {
                return Status::new(
                    "Stopped",
                    "No solution was found in that time, and there may yet be one.",
                );
            }
            (pack::Status::Stopped, Some(bound)) => Status::new(
                covered,
                format!(
                    "The best found before the stop: {pieces}. No more than {} can be covered.",
                    grouped(bound)
                ),
            ),
            (_, Some(_)) => Status::new(covered, format!("{pieces}. No arrangement covers more.")),
            (_, None) => {
                Status::new(format!("Solved: {covered}"), format!("{pieces}. Count finds all the solutions."))
                    .toned(Tone::Good)
            }
        };
        status
            .with(afresh)
            .with(self.way_back())
            .with(Some(Action::TakeOver).filter(|_| !packing.placements().is_empty()))
    }

    /// From a solution to the pieces played.
    fn way_back(&self) -> Option<Action> {
        Some(Action::Conceal).filter(|_| !self.pack.played.is_empty())
    }

    fn describe_play(&self, tool: Tool, gives_outlook: bool) -> Status {
        let progress = match self.pack.goal {
            Goal::PlaceAll => {
                let wanted = self.pack.pieces.iter().map(|piece| piece.count.least() as usize);
                let placed: usize = wanted
                    .clone()
                    .zip(&self.facts.copies_placed)
                    .map(|(wanted, &placed)| wanted.min(placed))
                    .sum();
                format!("{} of {}", grouped(placed), counted(wanted.sum::<usize>(), "piece"))
            }
            _ => format!("{} of {}", grouped(self.facts.covered), counted(self.facts.open, "cell")),
        };
        if let Some(status) = self.hand.status(&progress, self.misfit().as_deref()) {
            return status;
        }
        let status = match (&self.hand.complaint, &self.advice) {
            (_, advice) if self.facts.is_plainly_finished || advice.result() == Some(&Advice::Finished) => {
                let praise = if self.pack.goal == Goal::Most {
                    "No arrangement covers more. Well done."
                } else {
                    "That is a solution. Well done."
                };
                Status::new(format!("Finished: {progress}"), praise).toned(Tone::Good)
            }
            (Some(complaint), _) => Status::new(progress, complaint),
            (_, Task::Failed(message)) => Status::failure(message),
            (_, Task::Done(advice)) if self.shows_hint => self.describe_hint(progress, advice),
            _ if self.shows_hint => {
                Status::new(progress, "Looking for a hint…").toned(Tone::Busy(None)).with([Action::Stop])
            }
            (_, Task::Done(Advice::Place(_))) if gives_outlook => {
                Status::new(progress, "It can still be finished.")
            }
            (_, Task::Done(Advice::TakeBack(_) | Advice::Impossible(_))) if gives_outlook => {
                Status::new(progress, "It cannot be finished from here. Hint says what is in the way.")
                    .toned(Tone::Bad)
            }
            (_, Task::Running(_)) if gives_outlook => {
                Status::new(progress, "Checking whether it can still be finished…")
            }
            _ if tool == Tool::Draw => Status::new(progress, "Choose Move to go on placing pieces."),
            _ => Status::new(
                progress,
                "Drag a piece onto the board, or click to pick it up. The right button takes a piece off.",
            ),
        };
        status.with(Some(Action::Reset).filter(|_| !self.pack.played.is_empty()))
    }

    fn describe_hint(&self, progress: String, advice: &Advice) -> Status {
        let hint = match *advice {
            Advice::Place(ref placement) => {
                format!("Hint: piece {} goes on the marked cells.", self.pack.piece_name(placement.piece))
            }
            Advice::TakeBack(index) => format!(
                "Hint: these pieces lead nowhere. Take back the marked piece, {}.",
                self.pack.piece_name(self.pack.played[index].piece)
            ),
            _ => return Status::new(progress, "No better arrangement was found, though there may be one."),
        };
        Status::new(progress, hint).with([Action::FollowHint])
    }
}

fn clock(elapsed: Duration) -> String {
    format!("{}:{:02}", elapsed.as_secs() / 60, elapsed.as_secs() % 60)
}

fn describe_solving(task: &Task<Packing>) -> Status {
    let Some((elapsed, progress)) = task.progress() else { return Status::default() };
    let detail = match progress.bound {
        0 => "Looking for a first solution.".to_owned(),
        bound => format!(
            "Best so far: {} covered, of at most {}. Stop shows it.",
            counted(progress.found, "cell"),
            grouped(bound)
        ),
    };
    Status::new(format!("Solving… {}", clock(elapsed)), detail).toned(Tone::Busy(None))
}

fn describe_count(task: &Task<Counts>, scout: &Task<()>) -> Status {
    if let Some((elapsed, progress)) = task.progress() {
        let found = progress.found.max(scout.progress().map_or(0, |(_, progress)| progress.found));
        let headline = format!("Counting… {:.0}%", (progress.fraction * 100.0).floor());
        return Status::new(
            headline,
            format!("{} elapsed; {} so far.", clock(elapsed), counted(found, "solution")),
        )
        .toned(Tone::Busy(Some(progress.fraction as f32)));
    }
    match task.result().map(|counts| (counts.solutions(), counts.distinct())) {
        Some((Some(all), Some(distinct))) => {
            let detail = if all == distinct {
                format!("{} in all; none is a rotation or mirror image of another.", grouped(all))
            } else {
                format!("{} counting rotations and mirror images of the board.", grouped(all))
            };
            Status::new(counted_roughly(distinct, "distinct solution"), detail).toned(Tone::Good)
        }
        Some((Some(all), None)) => {
            Status::new(counted_roughly(all, "solution"), "Stopped before the distinct ones were counted.")
        }
        _ => Status::new("Stopped", "The count is not known."),
    }
}

fn counted_roughly(digits: &str, noun: &str) -> String {
    if digits.len() <= MOST_DIGITS {
        counted(digits, noun)
    } else {
        format!("About {}.{} × 10^{} {noun}s", &digits[..1], &digits[1..4], digits.len() - 1)
    }
}

fn with_steps(mut status: Status, browser: &Browser, distinct: Option<&str>) -> Status {
    let position = grouped(browser.position() + 1);
    let place = match distinct.filter(|distinct| distinct.len() <= 9) {
        _ if browser.is_looking() => format!("finding no. {position}…"),
        _ if browser.current().is_none() => return status,
        Some(distinct) => format!("{position} of {}", grouped(distinct)),
        None => format!("no. {position}"),
    };
    status.items.extend([Item::Button(Action::Previous), Item::Text(place), Item::Button(Action::Next)]);
    status
}

//! What the Pack view says of a search, running or done.

use std::time::Duration;

use super::browser::Browser;
use super::search::{Search, Solved};
use crate::app::command::Action;
use crate::app::task::Task;
use crate::app::widgets::status::{Item, Status, Tone};
use crate::language::{Localized, tr};
use crate::pack::{self, Counts, Goal, Impossibility, Pack, Packing};
use crate::words::grouped;

/// A longer count is rounded in the headline.
const MOST_DIGITS: usize = 18;

/// `open` is the number of the board's open cells.
pub(super) fn describe(search: &Search, pack: &Pack, open: usize) -> Option<Status> {
    let has_played = !pack.played.is_empty();
    Some(match search {
        Search::None => return None,
        Search::Solve { task: Task::Failed(message), .. }
        | Search::Count { task: Task::Failed(message), .. } => Status::failure(message),
        Search::Solve { task: Task::Done(Solved::NotFromHere), .. } => {
            Status::new(tr!(search_not_from_here), tr!(search_not_from_here_detail))
                .toned(Tone::Bad)
                .with([Action::StartAfresh])
        }
        Search::Solve { goal, task: Task::Done(Solved::Answer(packing)) } => {
            describe_packing(packing, *goal, pack, open)
        }
        Search::Solve { task, .. } => describe_solving(task),
        Search::Count { task, scout, is_hidden: true, .. } => {
            let mut status = describe_count(task, scout);
            if has_played {
                status.detail = tr!(search_count_without_played);
            }
            status.with_if(has_played, Action::Lock).with([Action::Reveal])
        }
        Search::Count { task, scout, browser, .. } => {
            with_steps(describe_count(task, scout), browser, task.result().and_then(Counts::distinct))
                .with_if(has_played, Action::Conceal)
        }
    })
}

pub(super) fn describe_impossible(impossibility: &Impossibility, pack: &Pack) -> Status {
    Status::new(tr!(search_impossible), impossibility.localized())
        .toned(Tone::Bad)
        .with_if(impossibility.flips_would_help, Action::AllowFlips)
        .with_if(pack.goal == Goal::Fill, Action::BestFill)
}

fn describe_packing(packing: &Packing, goal: Goal, pack: &Pack, open: usize) -> Status {
    let covered = tr!(search_covered, covered = packing.covered(), open = open);
    let keeps_played = goal == pack.goal && !pack.played.is_empty();
    let pieces = packing.placements().len();
    let used = if keeps_played {
        tr!(search_pieces_with_played, pieces = pieces)
    } else {
        tr!(search_pieces, pieces = pieces)
    };
    let status = match (packing.status(), packing.bound()) {
        (pack::Status::Stopped, None) => return Status::new(tr!(search_stopped), tr!(search_stopped_detail)),
        (pack::Status::Stopped, Some(bound)) => {
            Status::new(covered, format!("{used} {}", tr!(search_best_at_stop, bound = bound)))
        }
        (_, Some(_)) => Status::new(covered, format!("{used} {}", tr!(search_best))),
        (_, None) => {
            Status::new(tr!(search_solved, covered = covered), format!("{used} {}", tr!(search_try_count)))
                .toned(Tone::Good)
        }
    };
    status
        .with_if(keeps_played && goal == Goal::Most && packing.covered() < open, Action::StartAfresh)
        .with_if(!pack.played.is_empty(), Action::Conceal)
        .with_if(pieces > 0, Action::TakeOver)
}

fn clock(elapsed: Duration) -> String {
    format!("{}:{:02}", elapsed.as_secs() / 60, elapsed.as_secs() % 60)
}

fn describe_solving(task: &Task<Solved>) -> Status {
    let Some((elapsed, progress)) = task.progress() else { return Status::default() };
    let detail = match progress.bound {
        0 => tr!(search_looking),
        bound => tr!(search_best_so_far, covered = progress.found, bound = bound),
    };
    Status::new(format!("{} {}", tr!(status_solving), clock(elapsed)), detail).toned(Tone::Busy(None))
}

fn describe_count(task: &Task<Counts>, scout: &Task<()>) -> Status {
    if let Some((elapsed, progress)) = task.progress() {
        let found = progress.found.max(scout.progress().map_or(0, |(_, progress)| progress.found));
        let headline = tr!(search_counting, percent = (progress.fraction * 100.0) as u32);
        return Status::new(headline, tr!(search_counting_detail, time = clock(elapsed), found = found))
            .toned(Tone::Busy(Some(progress.fraction as f32)));
    }
    match task.result().map(|counts| (counts.solutions(), counts.distinct())) {
        Some((Some("1"), _)) => {
            Status::new(tr!(search_one_solution), tr!(search_one_solution_detail)).toned(Tone::Good)
        }
        Some((Some(all), Some(distinct))) if all == distinct => {
            Status::new(tr!(search_solutions, count = roughly(all)), tr!(search_all_differ)).toned(Tone::Good)
        }
        Some((Some(all), Some(distinct))) => {
            let headline = if distinct == "1" {
                tr!(search_one_distinct)
            } else {
                tr!(search_distinct, count = roughly(distinct))
            };
            Status::new(headline, tr!(search_with_images, count = grouped(all))).toned(Tone::Good)
        }
        Some((Some(all), None)) => {
            Status::new(tr!(search_solutions, count = roughly(all)), tr!(search_distinct_unknown))
        }
        _ => Status::new(tr!(search_stopped), tr!(search_count_unknown)),
    }
}

fn roughly(digits: &str) -> String {
    if digits.len() <= MOST_DIGITS {
        grouped(digits)
    } else {
        format!("{}.{} × 10^{}", &digits[..1], &digits[1..4], digits.len() - 1)
    }
}

fn with_steps(mut status: Status, browser: &Browser, distinct: Option<&str>) -> Status {
    let position = browser.position() + 1;
    let place = match distinct.filter(|distinct| distinct.len() <= 9) {
        _ if browser.is_looking() => tr!(search_finding_number, number = position),
        _ if browser.current().is_none() => return status,
        Some(distinct) => tr!(search_number_of, number = position, count = grouped(distinct)),
        None => tr!(search_number, number = position),
    };
    status.items.extend([Item::Button(Action::Previous), Item::Text(place), Item::Button(Action::Next)]);
    status
}

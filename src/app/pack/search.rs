//! The search that the person has asked for, running or done.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use eframe::egui::Context;

use super::browser::Browser;
use crate::app::task::Task;
use crate::control::Control;
use crate::pack::{Counts, Goal, Impossibility, Pack, PackError, PackPlacement, Packing, Status};

/// How long to look whether the puzzle itself is to blame, once the played pieces have led nowhere.
const SECOND_LOOK: Duration = Duration::from_secs(2);

pub(super) enum Solved {
    Answer(Packing),
    /// There is no solution that keeps the played pieces, but the puzzle is not known to have none.
    NotFromHere,
}

#[derive(Default)]
pub(super) enum Search {
    #[default]
    None,
    Solve {
        goal: Goal,
        task: Task<Solved>,
    },
    Count {
        task: Task<Counts>,
        scout: Task<()>,
        browser: Box<Browser>,
        /// Someone who has placed pieces, or is playing a card, is not shown a solution unasked.
        is_hidden: bool,
    },
}

impl Search {
    pub fn solve(ctx: &Context, pack: Pack) -> Self {
        Self::Solve {
            goal: pack.goal,
            task: Task::try_start(ctx, move |control| solve_from_played(&pack, control)),
        }
    }

    pub fn count(ctx: &Context, pack: &Pack) -> Self {
        let counted = pack.clone();
        let task = Task::try_start(ctx, move |control| counted.count(control));
        Self::Count {
            scout: if task.is_running() { scout(ctx, pack.clone()) } else { Task::Idle },
            task,
            browser: Box::new(Browser::new(ctx, pack.clone())),
            is_hidden: pack.placed().next().is_some(),
        }
    }

    pub fn poll(&mut self) {
        match self {
            Self::None => {}
            Self::Solve { task, .. } => task.poll(),
            Self::Count { task, scout, browser, .. } => {
                task.poll();
                browser.poll();
                if !task.is_running() {
                    *scout = Task::Idle;
                }
                // With no solution known, looking for the first may never end.
                if task
                    .result()
                    .is_some_and(|counts| counts.solutions().is_none_or(|solutions| solutions == "0"))
                    && browser.current().is_none()
                    && browser.position() == 0
                {
                    browser.give_up();
                }
            }
        }
    }

    pub fn is_running(&self) -> bool {
        match self {
            Self::None => false,
            Self::Solve { task, .. } => task.is_running(),
            Self::Count { task, .. } => task.is_running(),
        }
    }

    pub fn stop(&self) {
        match self {
            Self::None => {}
            Self::Solve { task, .. } => task.stop(),
            Self::Count { task, .. } => task.stop(),
        }
    }

    /// The solution to show.
    pub fn placements(&self) -> Option<&[PackPlacement]> {
        match self {
            Self::None => None,
            Self::Solve { .. } => {
                self.packing().map(Packing::placements).filter(|placements| !placements.is_empty())
            }
            Self::Count { .. } => self.browser()?.current(),
        }
    }

    pub fn impossibility(&self) -> Option<&Impossibility> {
        match self {
            Self::None => None,
            Self::Solve { .. } => self.packing()?.impossibility.as_ref(),
            Self::Count { task, .. } => task.result()?.impossibility.as_ref(),
        }
    }

    fn packing(&self) -> Option<&Packing> {
        if let Self::Solve { task: Task::Done(Solved::Answer(packing)), .. } = self {
            Some(packing)
        } else {
            None
        }
    }

    pub fn browser(&self) -> Option<&Browser> {
        if let Self::Count { browser, is_hidden: false, .. } = self { Some(browser) } else { None }
    }

    pub fn hides_a_solution(&self) -> bool {
        matches!(self, Self::Count { browser, is_hidden: true, .. } if browser.current().is_some())
    }

    pub fn reveal(&mut self) {
        if let Self::Count { is_hidden, .. } = self {
            *is_hidden = false;
        }
    }

    pub fn has_next(&self) -> bool {
        let Self::Count { task, browser, is_hidden: false, .. } = self else { return false };
        let is_last = task.result().and_then(Counts::distinct) == Some(&(browser.position() + 1).to_string());
        browser.may_have_next() && !is_last
    }

    pub fn step(&mut self, ctx: &Context, forward: bool) {
        if let Self::Count { browser, .. } = self {
            browser.go_to(ctx, if forward { browser.position() + 1 } else { browser.position() - 1 });
        }
    }
}

fn solve_from_played(pack: &Pack, control: &Control) -> Result<Solved, PackError> {
    let onward = pack.with_played_locked().solve(control)?;
    if onward.status() != Status::Impossible || pack.played.is_empty() {
        return Ok(Solved::Answer(onward));
    }
    let afresh = pack.solve(&control.clone().with_time_limit(SECOND_LOOK))?;
    Ok(if afresh.status() == Status::Impossible { Solved::Answer(afresh) } else { Solved::NotFromHere })
}

/// A count knows no solution until its sweep reaches the far end of the board. So that there is a
/// number to watch meanwhile, this finds solutions one by one, resting three quarters of the time.
fn scout(ctx: &Context, pack: Pack) -> Task<()> {
    Task::try_start(ctx, move |control| {
        let (mut found, mut rested) = (0, Instant::now());
        let tally = |_| {
            found += 1;
            control.report_found(found);
            if rested.elapsed().as_millis() > 5 {
                std::thread::sleep(rested.elapsed().min(Duration::from_secs(1)) * 3);
                rested = Instant::now();
            }
            ControlFlow::Continue(())
        };
        pack.for_each_distinct(control, tally).map(drop)
    })
}

//! Stepping through the distinct solutions. Only the last few are kept: the search pauses at each
//! solution until it is wanted, and runs again from the start to go back further.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use eframe::egui::Context;

use crate::app::task::Task;
use crate::pack::{Pack, PackPlacement};

const KEPT: usize = 128;

pub(super) struct Browser {
    pack: Pack,
    /// The solution wanted, and the first of those kept.
    position: usize,
    first_kept: usize,
    kept: VecDeque<Vec<PackPlacement>>,
    /// Until the search has ended.
    arrivals: Option<Receiver<Vec<PackPlacement>>>,
    lister: Task<()>,
}

impl Browser {
    pub fn new(ctx: &Context, pack: Pack) -> Self {
        let mut browser = Self {
            pack,
            position: 0,
            first_kept: 0,
            kept: VecDeque::new(),
            arrivals: None,
            lister: Task::Idle,
        };
        browser.list_from(ctx, 0);
        browser
    }

    fn list_from(&mut self, ctx: &Context, first: usize) {
        let (sender, arrivals) = mpsc::sync_channel(1);
        (self.first_kept, self.kept, self.arrivals) = (first, VecDeque::new(), Some(arrivals));
        let (pack, window, mut to_skip) = (self.pack.clone(), ctx.clone(), first);
        self.lister = Task::try_start(ctx, move |control| {
            let send = |solution| {
                if to_skip > 0 {
                    to_skip -= 1;
                } else if sender.send(solution).is_err() {
                    return ControlFlow::Break(());
                }
                window.request_repaint();
                ControlFlow::Continue(())
            };
            pack.for_each_distinct(control, send).map(drop)
        });
    }

    pub fn poll(&mut self) {
        while self.current().is_none()
            && let Some(arrivals) = &self.arrivals
        {
            match arrivals.try_recv() {
                Ok(solution) => self.kept.push_back(solution),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.give_up(),
            }
            if self.kept.len() > KEPT {
                self.kept.pop_front();
                self.first_kept += 1;
            }
        }
    }

    /// Ends the search, and goes to the last solution that it found.
    pub fn give_up(&mut self) {
        (self.arrivals, self.lister) = (None, Task::Idle);
        self.position = self.position.min((self.first_kept + self.kept.len()).saturating_sub(1));
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn current(&self) -> Option<&[PackPlacement]> {
        self.kept.get(self.position.checked_sub(self.first_kept)?).map(Vec::as_slice)
    }

    pub fn is_looking(&self) -> bool {
        self.current().is_none() && self.arrivals.is_some()
    }

    pub fn may_have_next(&self) -> bool {
        self.current().is_some()
            && (self.arrivals.is_some() || self.position + 1 < self.first_kept + self.kept.len())
    }

    pub fn go_to(&mut self, ctx: &Context, position: usize) {
        self.position = position;
        if position < self.first_kept {
            self.list_from(ctx, position.saturating_sub(KEPT / 2));
        }
        self.poll();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Grid, Turning};
    use crate::pack::{Count, Goal, Piece};

    #[test]
    fn going_back_past_the_kept_solutions_finds_the_same_ones() {
        let domino = Piece::new(Grid::from_rows(["##"]).unwrap(), Count::Unlimited).unwrap();
        let ctx = Context::default();
        let mut browser = Browser::new(
            &ctx,
            Pack::new(Grid::from_rows(["......"; 5]).unwrap(), vec![domino], Turning::Rotate, Goal::Fill),
        );
        let mut visit = |position| {
            browser.go_to(&ctx, position);
            while browser.is_looking() {
                std::thread::yield_now();
                browser.poll();
            }
            assert!(browser.kept.len() <= KEPT);
            browser.current().unwrap().to_vec()
        };
        let forward: Vec<_> = (0..2 * KEPT).map(&mut visit).collect();
        assert!((0..2 * KEPT).rev().all(|position| visit(position) == forward[position]));
    }
}

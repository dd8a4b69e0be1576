//! Help for someone solving by hand, which gives away as little as it can.

use super::strategy::portfolio::Effort;
use super::{Goal, Impossibility, Pack, PackPlacement, Packing, Status};
use crate::control::Control;
use crate::limits::TooLarge;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    Finished,
    /// It belongs to a solution together with all that is placed.
    Place(PackPlacement),
    /// The pieces played lead nowhere; this is the place among them of one to take back.
    TakeBack(usize),
    Impossible(Impossibility),
    /// The search was stopped.
    Unknown,
}

impl Pack {
    pub(crate) fn advice(&self, control: &Control) -> Result<Advice, TooLarge> {
        // A best fill may never be proved, so there the best of a bounded search has to do.
        let effort = if self.goal == Goal::Most { Effort::Look } else { Effort::Unbounded };
        let onward = self.with_played_locked().search(effort, control)?;
        if self.goal != Goal::Most && onward.status != Status::Impossible {
            return Ok(if onward.status == Status::Solved {
                self.next_piece(&onward)
            } else {
                Advice::Unknown
            });
        }
        let afresh = if self.played.is_empty() { onward.clone() } else { self.search(effort, control)? };
        let is_as_good = |packing: &Packing| match self.goal {
            Goal::Most => packing.covered >= afresh.covered,
            _ => packing.status == Status::Solved,
        };
        if let Some(impossibility) = afresh.impossibility.clone() {
            return Ok(Advice::Impossible(impossibility));
        } else if control.check().is_err() {
            return Ok(Advice::Unknown);
        } else if is_as_good(&onward) {
            return Ok(self.next_piece(&onward));
        }
        // Best is a piece that alone is in the way; the latest are the likeliest.
        for index in (0..self.played.len()).rev() {
            let mut without = self.clone();
            without.played.remove(index);
            if is_as_good(&without.with_played_locked().search(Effort::Glance, control)?) {
                return Ok(Advice::TakeBack(index));
            }
        }
        let is_astray =
            |played: &PackPlacement| afresh.placements.iter().all(|right| right.cells != played.cells);
        Ok(self.played.iter().rposition(is_astray).map_or(Advice::Unknown, Advice::TakeBack))
    }

    fn next_piece(&self, solution: &Packing) -> Advice {
        let is_new =
            |placement: &&PackPlacement| self.placed().all(|placed| placed.cells[0] != placement.cells[0]);
        let gains = solution.covered > self.covered_by(self.placed());
        let is_done = if self.goal == Goal::Most { !gains } else { self.is_plainly_finished() };
        let next = solution.placements.iter().filter(is_new).min_by_key(|placement| placement.cells[0]);
        match next.filter(|_| !is_done) {
            Some(placement) => Advice::Place(placement.clone()),
            None if solution.status == Status::Solved => Advice::Finished,
            None => Advice::Unknown,
        }
    }
}

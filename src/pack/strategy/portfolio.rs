//! Lets backtracking and the beam take turns with growing budgets, since neither wins on every puzzle
//! and nothing cheap tells which will. Budgets count steps, not time, so a run can be repeated.

use super::backtrack::{Backtrack, Pause};
use super::beam;
use crate::control::{Control, Stopped};
use crate::pack::cover::Cover;
use crate::pack::frontier::Layout;

const GROWTH: usize = 3;
/// Backtracking steps for each filling that the beam may keep.
const STEPS_PER_FILLING: usize = 24;

/// How long to go on without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::pack) enum Effort {
    /// About a twentieth of a second.
    Glance,
    /// About a second.
    Look,
    Unbounded,
}

impl Effort {
    fn fillings(self) -> usize {
        match self {
            Self::Glance => 300_000,
            Self::Look => 6_000_000,
            Self::Unbounded => usize::MAX,
        }
    }
}

/// Calls `improved` with each solution that wastes less than the last; it returns how much waste the
/// next may have, or `None` if this one will do. Ends well when that happens or no better exists.
pub(in crate::pack) fn search(
    cover: &Cover,
    effort: Effort,
    control: &Control,
    mut improved: impl FnMut(Vec<usize>) -> Option<usize>,
) -> Result<(), Stopped> {
    let mut backtrack = Backtrack::new(cover, control)?;
    let layout = Layout::new(cover);
    let (mut most_waste, mut width, mut beam_fits) = (cover.items, 1usize, true);
    for round in 0.. {
        let fillings = width.saturating_mul(cover.items.max(1));
        if fillings > effort.fillings() {
            break;
        }
        let one_descent = if round == 0 {
            4 * cover.volume() + cover.items * (cover.items + cover.quotas.len())
        } else {
            0
        };
        backtrack.restart(round, most_waste);
        match backtrack
            .next(fillings.saturating_mul(STEPS_PER_FILLING).saturating_add(one_descent) as u64, control)?
        {
            Pause::Exhausted => return Ok(()),
            Pause::Found => match improved(backtrack.solution()) {
                Some(less) => most_waste = less,
                None => return Ok(()),
            },
            Pause::OutOfSteps => {}
        }
        match if beam_fits { beam::search(&layout, width, most_waste, control)? } else { None } {
            None => beam_fits = false,
            Some(outcome) => match outcome.solution.map_or(Some(most_waste), &mut improved) {
                Some(less) if !outcome.complete => most_waste = less,
                _ => return Ok(()),
            },
        }
        width = width.saturating_mul(GROWTH);
    }
    Err(Stopped)
}

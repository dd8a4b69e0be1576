//! Fold: whether a net folds into a box, and which nets do.

mod folding;
mod frame;
mod listing;
mod net;
mod sides;
mod surface;
#[cfg(test)]
mod tests;
mod verdict;

pub use folding::Folding;
pub(crate) use folding::{Edge, Square};
pub(crate) use frame::{Face, Frame, Vector};
pub(crate) use listing::NetSearch;
pub(crate) use sides::Sides;
pub use verdict::Verdict;
pub(crate) use verdict::{Flaw, Judge};

use crate::geometry::Grid;
use crate::invalid::Invalid;
use crate::limits::{LIST_ENTRIES, TooLarge};

/// One or more nets, each the filled cells of a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fold {
    /// Never empty.
    pub(crate) nets: Vec<Grid>,
}

impl Fold {
    /// Needs at least one net.
    pub fn new(nets: Vec<Grid>) -> Result<Self, Invalid> {
        if nets.is_empty() {
            return Err(Invalid::NoNets);
        }
        LIST_ENTRIES.check(nets.len())?;
        Ok(Self { nets: nets.into_iter().map(Grid::without_optional_cells).collect::<Result<_, _>>()? })
    }

    /// A verdict for each net, in order. A net of more than 2,000 squares is refused.
    pub fn solve(&self) -> impl Iterator<Item = Result<Verdict, TooLarge>> + '_ {
        let mut judge = Judge::default();
        self.nets.iter().map(move |net| judge.verdict(net))
    }
}

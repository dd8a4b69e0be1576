//! The rules for putting pieces into holes by hand.

use rustc_hash::FxHashSet;

use super::{Fit, FitPlacement};
use crate::geometry::{Cell, Grid, Mark, Shape};

/// Why a piece cannot lie on some cells of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misfit {
    OffBoard,
    OnBlockedCell,
    /// The table cell tells which piece is in the way.
    Overlaps(Cell),
    LeavesGap,
}

impl Fit {
    /// Whether the piece that starts at the table cell `piece` may lie on `cells`, which are sorted.
    pub(crate) fn check_drop(&self, piece: Cell, cells: &[Cell]) -> Result<(), Misfit> {
        if cells.iter().any(|&cell| self.board.get(cell).is_none()) {
            return Err(Misfit::OffBoard);
        }
        let in_the_way = |other: &&FitPlacement| {
            other.from[0] != piece && other.to.iter().any(|cell| cells.binary_search(cell).is_ok())
        };
        if let Some(other) = self.played.iter().find(in_the_way) {
            Err(Misfit::Overlaps(other.from[0]))
        } else if cells.iter().any(|&cell| self.board.is_filled(cell)) {
            Err(Misfit::OnBlockedCell)
        } else if is_whole_region(&self.board, Mark::Empty, cells) {
            Ok(())
        } else {
            Err(Misfit::LeavesGap)
        }
    }

    pub(crate) fn played_cells(&self) -> usize {
        self.played.iter().map(|played| played.to.len()).sum()
    }

    /// Takes off the played pieces that break a rule; returns the first one's place in the list.
    pub(crate) fn drop_invalid_played(&mut self) -> Option<usize> {
        let (mut pieces, mut holes) = (FxHashSet::default(), FxHashSet::default());
        let mut first_dropped = None;
        for (index, played) in std::mem::take(&mut self.played).into_iter().enumerate() {
            if self.is_legal(&played) && pieces.insert(played.from[0]) && holes.insert(played.to[0]) {
                self.played.push(played);
            } else {
                first_dropped.get_or_insert(index);
            }
        }
        first_dropped
    }

    fn is_legal(&self, played: &FitPlacement) -> bool {
        is_whole_region(&self.table, Mark::Filled, &played.from)
            && is_whole_region(&self.board, Mark::Empty, &played.to)
            && Shape::of(&played.from).turn_onto(&Shape::of(&played.to), self.turning).is_some()
    }
}

/// Whether the sorted `cells` are all of one connected part. It looks at nothing further away, so
/// that an edit to a huge grid stays quick.
fn is_whole_region(grid: &Grid, mark: Mark, cells: &[Cell]) -> bool {
    let holds = |cell: Cell| grid.get(cell) == Some(mark);
    let Some(&start) = cells.first().filter(|&&start| holds(start)) else { return false };
    let (mut reached, mut queue) = (FxHashSet::from_iter([start]), vec![start]);
    while let Some(cell) = queue.pop() {
        if cells.binary_search(&cell).is_err() {
            return false;
        }
        queue.extend(cell.neighbours().into_iter().filter(|&next| holds(next) && reached.insert(next)));
    }
    reached.len() == cells.len()
}

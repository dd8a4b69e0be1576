//! The rules for putting pieces into holes by hand.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Fit, FitPlacement};
use crate::geometry::{Bounds, Cell, Grid, Mark, Misfit, Turning};

impl Fit {
    /// Whether the piece that starts at the table cell `piece` may lie on `cells`, which are sorted and
    /// connected. A piece in the way is told by its first table cell too.
    pub(crate) fn check_drop(&self, piece: Cell, cells: &[Cell]) -> Result<(), Misfit<Cell>> {
        Misfit::check_board(&self.board, cells)?;
        // The cells are all in one hole, and a played piece fills its hole.
        let in_the_way = |other: &&Arc<FitPlacement>| {
            other.from[0] != piece && cells.first().is_some_and(|cell| other.to.binary_search(cell).is_ok())
        };
        match self.played.iter().find(in_the_way) {
            Some(other) => Err(Misfit::Overlaps(other.from[0])),
            None if stands_apart(&self.board, Mark::Empty, cells) => Ok(()),
            None => Err(Misfit::LeavesGap),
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

    /// Takes off the played pieces that were legal in `before` and no longer are. It looks only at what
    /// has changed, since there may be hundreds of thousands.
    pub(crate) fn drop_played_spoiled_since(&mut self, before: &Fit) {
        if self.board != before.board {
            let changed = self.board.difference_from(&before.board);
            self.played.retain(|played| {
                is_far_from(changed, &played.to) || stands_apart(&self.board, Mark::Empty, &played.to)
            });
        }
        if self.table != before.table {
            let changed = self.table.difference_from(&before.table);
            self.played.retain(|played| {
                is_far_from(changed, &played.from) || stands_apart(&self.table, Mark::Filled, &played.from)
            });
        }
        if self.turning.turns().len() < before.turning.turns().len() {
            self.played.retain(|played| is_turned_copy(played, self.turning));
        }
    }

    fn is_legal(&self, played: &FitPlacement) -> bool {
        stands_apart(&self.table, Mark::Filled, &played.from)
            && stands_apart(&self.board, Mark::Empty, &played.to)
            && is_connected(&played.from)
            && is_turned_copy(played, self.turning)
    }
}

/// Whether the connected `cells` can neither lie in `bounds` nor touch it, judging by the first alone.
fn is_far_from(bounds: Bounds, cells: &[Cell]) -> bool {
    let gap = bounds.nearest(cells[0]) - cells[0];
    (gap.row.abs() + gap.col.abs()) as usize > cells.len()
}

/// Whether the sorted `cells` all hold `mark`, and no cell beside them does.
fn stands_apart(grid: &Grid, mark: Mark, cells: &[Cell]) -> bool {
    let holds = |cell: Cell| grid.get(cell) == Some(mark);
    let is_joined = |near: Cell| holds(near) && cells.binary_search(&near).is_err();
    cells.iter().all(|&cell| holds(cell) && !cell.neighbours().into_iter().any(is_joined))
}

/// `cells` are sorted. A list that is empty or holds a cell twice is not connected.
fn is_connected(cells: &[Cell]) -> bool {
    let Some(&start) = cells.first() else { return false };
    let mut reached = FxHashSet::from_iter([start]);
    let mut queue = vec![start];
    while let Some(cell) = queue.pop() {
        for near in cell.neighbours() {
            if cells.binary_search(&near).is_ok() && reached.insert(near) {
                queue.push(near);
            }
        }
    }
    reached.len() == cells.len()
}

fn is_turned_copy(FitPlacement { from, to }: &FitPlacement, turning: Turning) -> bool {
    let bounds = Bounds::of(from.iter().copied());
    let corner = Bounds::of(to.iter().copied()).first;
    from.len() == to.len()
        && turning.turns().iter().any(|turn| {
            let carry = turn.carrying(bounds, corner);
            from.iter().all(|&cell| to.binary_search(&carry(cell)).is_ok())
        })
}

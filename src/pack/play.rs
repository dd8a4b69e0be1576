//! The rules for putting pieces on the board by hand, and for locking them there.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Goal, Pack, PackPlacement};
use crate::geometry::{Cell, Mark, Shape};
use crate::invalid::BadEntry;

/// Why a piece cannot lie on some cells of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misfit {
    OffBoard,
    OnBlockedCell,
    /// With that piece's place in the list.
    Overlaps(usize),
}

/// A given or played piece that breaks a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Trouble {
    /// The list's name in a puzzle file.
    pub list: &'static str,
    pub index: usize,
    pub cause: BadEntry,
}

impl Pack {
    /// Everything on the board: the given pieces, then the played ones.
    pub(crate) fn placed(&self) -> impl Iterator<Item = &PackPlacement> {
        self.given.iter().chain(&self.played)
    }

    pub(crate) fn copies_placed(&self) -> Vec<usize> {
        let mut copies = vec![0; self.pieces.len()];
        self.placed().for_each(|placement| copies[placement.piece] += 1);
        copies
    }

    /// Whether a piece may lie on `cells`, which are sorted, once the played piece `lifted` is out of the way.
    pub(crate) fn check_drop(&self, cells: &[Cell], lifted: Option<usize>) -> Result<(), Misfit> {
        let lifted = lifted.and_then(|index| self.played.get(index));
        let in_the_way = |other: &&PackPlacement| {
            Some(*other) != lifted && other.cells.iter().any(|cell| cells.binary_search(cell).is_ok())
        };
        if cells.iter().any(|&cell| self.board.get(cell).is_none()) {
            Err(Misfit::OffBoard)
        } else if cells.iter().any(|&cell| self.board.is_filled(cell)) {
            Err(Misfit::OnBlockedCell)
        } else {
            self.placed().find(in_the_way).map_or(Ok(()), |other| Err(Misfit::Overlaps(other.piece)))
        }
    }

    /// The same puzzle with the played pieces given.
    pub(crate) fn with_played_locked(&self) -> Pack {
        Pack { given: self.placed().cloned().collect(), played: Vec::new(), ..self.clone() }
    }

    /// Makes `solution` the played pieces, apart from those of it that are given.
    pub(crate) fn take_over(&mut self, solution: &[PackPlacement]) {
        let locked: FxHashSet<Cell> = self.given.iter().map(|given| given.cells[0]).collect();
        (self.given, self.played) =
            solution.iter().cloned().partition(|placement| locked.contains(&placement.cells[0]));
    }

    /// Whether the pieces on the board are a solution. Under Most that takes a search, unless they
    /// cover everything.
    pub(crate) fn is_plainly_finished(&self) -> bool {
        let all_covered = self.covered_by(self.placed()) == self.open_cells();
        let mut owed: FxHashMap<Shape, i64> = FxHashMap::default();
        for (piece, copies) in self.pieces.iter().zip(self.copies_placed()) {
            *owed.entry(piece.shape().canonical(self.turning)).or_default() +=
                i64::from(piece.count.least()) - copies as i64;
        }
        (all_covered || self.goal == Goal::PlaceAll)
            && (self.goal == Goal::Most || owed.values().all(|&owed| owed <= 0))
    }

    pub(crate) fn remove_piece(&mut self, piece: usize) {
        self.pieces.remove(piece);
        for list in [&mut self.given, &mut self.played] {
            list.retain(|placement| placement.piece != piece);
            list.iter_mut()
                .filter(|placement| placement.piece > piece)
                .for_each(|placement| placement.piece -= 1);
        }
    }

    /// Takes off the given and played pieces that break a rule, and tells of the first.
    pub(crate) fn drop_invalid_placements(&mut self) -> Option<Trouble> {
        let mut covered: FxHashSet<Cell> = FxHashSet::default();
        let mut copies = vec![0; self.pieces.len()];
        let mut shapes: FxHashMap<usize, Shape> = FxHashMap::default();
        let mut first_trouble = None;
        for (list, placements) in [("given", &mut self.given), ("played", &mut self.played)] {
            for (index, placement) in std::mem::take(placements).into_iter().enumerate() {
                let is_free = |cell: &Cell| {
                    self.board.get(*cell).is_some_and(|mark| mark != Mark::Filled) && !covered.contains(cell)
                };
                let mut has_shape = |piece: &super::Piece| {
                    let shape = shapes.entry(placement.piece).or_insert_with(|| piece.shape());
                    shape.turn_onto(&Shape::of(&placement.cells), self.turning).is_some()
                };
                let cause = match self.pieces.get(placement.piece) {
                    None => BadEntry::NoSuchPiece,
                    Some(_) if !placement.cells.iter().all(is_free) => BadEntry::CellNotFree,
                    Some(piece) if !has_shape(piece) => BadEntry::WrongShape,
                    Some(piece) if !piece.count.allows(copies[placement.piece] + 1) => BadEntry::TooMany,
                    Some(_) => {
                        copies[placement.piece] += 1;
                        covered.extend(&placement.cells);
                        placements.push(placement);
                        continue;
                    }
                };
                first_trouble.get_or_insert(Trouble { list, index, cause });
            }
        }
        first_trouble
    }
}

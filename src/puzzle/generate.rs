//! New random puzzles. A seed gives the same puzzle on every platform.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use super::{Document, Kind, Puzzle};
use crate::fit::Fit;
use crate::fold::{Flaw, Fold, Judge};
use crate::geometry::{Cell, Grid, Mark, Shape, Turn, Turning};
use crate::pack::{Count, Goal, Pack, Piece};

/// The judges keep to shapes of six cells, and to nets on grids of six by six.
const JUDGES_LIMIT: usize = 6;

/// The sizes that can be asked for, and the usual one: the grids' side, or for Fold the number of nets.
pub(crate) fn sizes(kind: Kind) -> (RangeInclusive<usize>, usize) {
    match kind {
        Kind::Fit => (3..=2_000, 8),
        Kind::Fold => (1..=10_000, 6),
        Kind::Pack => (3..=100, 6),
    }
}

/// Short enough to read off a title and type again.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

/// `size` must be among the `sizes` of its kind.
pub(crate) fn generate(kind: Kind, size: usize, seed: u64) -> Document {
    let dice = &mut Dice(fastrand::Rng::with_seed(seed));
    let puzzle = match kind {
        Kind::Fit => Puzzle::from(random_fit(size, dice)),
        Kind::Fold => Puzzle::from(random_fold(size, dice)),
        Kind::Pack => Puzzle::from(random_pack(size, dice)),
    };
    Document { title: format!("Random {}, seed {seed}", kind.name()), puzzle }
}

/// Draws 32-bit numbers only, since the width of `usize` differs between platforms.
struct Dice(fastrand::Rng);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0.u32(..limit as u32) as usize
    }

    fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.below(last + 1)));
    }

    /// Draws `shape` somewhere on `grid` where it touches no other `mark`, if that is quickly found.
    fn scatter(&mut self, grid: &mut Grid, shape: &Shape, mark: Mark) -> bool {
        let room = grid.bounds().last() - shape.bounds().last();
        let is_clear = |grid: &Grid, cell: Cell| {
            cell.neighbours().into_iter().chain([cell]).all(|near| grid.get(near) != Some(mark))
        };
        for _ in (0..24).filter(|_| room.row >= 0 && room.col >= 0) {
            let corner =
                Cell::new(self.below(room.row as usize + 1) as i32, self.below(room.col as usize + 1) as i32);
            let cells = shape.cells().iter().map(|&cell| cell + corner);
            if cells.clone().all(|cell| is_clear(grid, cell)) {
                grid.paint(cells, mark);
                return true;
            }
        }
        false
    }
}

fn random_fit(side: usize, dice: &mut Dice) -> Fit {
    let by_size: Vec<Vec<Shape>> =
        (1..=JUDGES_LIMIT).map(|size| Shape::polyominoes(size, Turning::Fixed)).collect();
    let any_shape = |dice: &mut Dice| {
        let size = *dice.pick(&[1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6]);
        dice.pick(&by_size[size - 1]).clone()
    };
    let (mut board, mut table) =
        (Grid::of_mark(side, side, Mark::Filled), Grid::of_mark(side, side, Mark::Empty));
    let (mut attempts, mut has_pair) = (0, false);
    while attempts < side * side / 5 || !has_pair {
        attempts += 1;
        let hole = any_shape(dice);
        if dice.scatter(&mut board, &hole, Mark::Empty) {
            let piece = match dice.below(10) {
                0 | 1 if has_pair => hole.turned(Turn::FLIP),
                2 if has_pair => any_shape(dice),
                _ => hole,
            };
            let piece = piece.turned(*dice.pick(Turning::Rotate.turns()));
            has_pair |= dice.scatter(&mut table, &piece, Mark::Filled);
        }
    }
    Fit { board, table, turning: Turning::Rotate, played: Vec::new() }
}

fn random_fold(count: usize, dice: &mut Dice) -> Fold {
    let mut judge = Judge::default();
    let mut decks: [Vec<Shape>; 2] = Default::default();
    for shape in Shape::polyominoes(JUDGES_LIMIT, Turning::RotateAndFlip) {
        match judge.verdict(&Grid::around(shape.cells(), 0)).map(|verdict| verdict.flaw) {
            Ok(None) => decks[0].push(shape),
            // A 2×2 block gives the answer away.
            Ok(Some(Flaw::Clash(_))) => decks[1].push(shape),
            _ => {}
        }
    }
    decks.iter_mut().for_each(|deck| dice.shuffle(deck));
    let first_deck = dice.below(2);
    let mut nets = Vec::new();
    for index in 0..count {
        // The first two differ, so that every set of several has a yes and a no.
        let deck = &mut decks[if index < 2 { (first_deck + index) % 2 } else { dice.below(2) }];
        deck.rotate_left(1);
        let shape = deck[0].turned(*dice.pick(&Turn::ALL));
        let mut net = Grid::of_mark(JUDGES_LIMIT, JUDGES_LIMIT, Mark::Empty);
        dice.scatter(&mut net, &shape, Mark::Filled);
        nets.push(net);
    }
    dice.shuffle(&mut nets);
    Fold { nets }
}

/// Cuts a square into pieces, so the cuts are a solution. Scraps are blocked.
fn random_pack(side: usize, dice: &mut Dice) -> Pack {
    let mut board = Grid::of_mark(side, side, Mark::Empty);
    let mut uncut = board.clone();
    let mut copies: BTreeMap<Shape, u32> = BTreeMap::new();
    for start in board.bounds().cells() {
        let (mut cells, size) = (Vec::new(), 4 + dice.below(3));
        let mut edge = vec![start];
        while cells.len() < size && !edge.is_empty() {
            let cell = edge.swap_remove(dice.below(edge.len()));
            if uncut.get(cell) == Some(Mark::Empty) {
                uncut.paint([cell], Mark::Filled);
                cells.push(cell);
                edge.extend(cell.neighbours());
            }
        }
        if cells.len() < 3 {
            board.paint(cells, Mark::Filled);
        } else {
            *copies.entry(Shape::new(cells).canonical(Turning::RotateAndFlip)).or_default() += 1;
        }
    }
    let mut pieces: Vec<Piece> =
        copies.iter().map(|(shape, &count)| Piece::from_shape(shape, Count::Exactly(count))).collect();
    dice.shuffle(&mut pieces);
    Pack::new(board, pieces, Turning::RotateAndFlip, Goal::Fill)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::control::Control;
    use crate::pack::Status;

    #[test]
    fn generated_puzzles_keep_their_promises() {
        for (seed, kind) in (0..60).flat_map(|seed| Kind::ALL.map(|kind| (seed, kind))) {
            let size = 3 + seed as usize % 6;
            assert_eq!(generate(kind, size, seed), generate(kind, size, seed));
            match generate(kind, size, seed).puzzle {
                Puzzle::Fit(fit) => {
                    assert!(fit.holes().iter().chain(fit.pieces().iter()).all(|cells| cells.len() <= 6));
                    assert!(fit.solve().filled() > 0);
                }
                Puzzle::Fold(fold) => {
                    let yes = fold.solve().filter(|verdict| verdict.as_ref().unwrap().folds()).count();
                    assert!(fold.nets.len() == size && 0 < yes && yes < size);
                }
                Puzzle::Pack(pack) => {
                    assert_eq!(pack.solve(&Control::new()).unwrap().status(), Status::Solved)
                }
            }
        }
    }
}

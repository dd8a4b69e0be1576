//! Puzzles for the tests.

use proptest::prelude::*;
use proptest::sample::select;

use crate::geometry::{Cell, Grid, Mark, Turning};
use crate::pack::{Count, Goal, Pack, PackPlacement, Piece};

const SHAPES: &[&str] = &[
    "#", "##", "#/#", "###", "##/#.", "##/.#", "#.#", "##/##", "##./.##", ".##/##.", "###/#..", "###/..#",
    "#./.#",
];
const COUNTS: &[Count] = &[
    Count::Exactly(1),
    Count::Exactly(1),
    Count::Exactly(2),
    Count::AtMost(2),
    Count::Between(1, 3),
    Count::Unlimited,
];
pub(super) const EVERY_GOAL: &[Goal] = &[Goal::Fill, Goal::PlaceAll, Goal::Most];

pub(super) fn pack(board: &[&str], pieces: &[(&[&str], Count)], turning: Turning) -> Pack {
    let pieces =
        pieces.iter().map(|&(rows, count)| Piece::new(Grid::from_rows(rows).unwrap(), count).unwrap());
    Pack::new(Grid::from_rows(board).unwrap(), pieces.collect(), turning, Goal::Fill)
}

pub(super) fn dominoes(rows: usize, cols: usize) -> Pack {
    Pack {
        board: Grid::of_mark(rows, cols, Mark::Empty),
        ..pack(&["."], &[(&["##"], Count::Unlimited)], Turning::Rotate)
    }
}

/// Puzzles small enough for the naive solver.
pub(super) fn small_packs(goals: &'static [Goal]) -> impl Strategy<Value = Pack> {
    select(goals).prop_flat_map(|goal| packs(goal, if goal == Goal::Fill { (4, 4) } else { (3, 3) }, SHAPES))
}

/// Half the boards are plain rectangles, and a fifth of the puzzles try for a given piece.
pub(super) fn packs(
    goal: Goal,
    (most_rows, most_cols): (usize, usize),
    shapes: &'static [&str],
) -> impl Strategy<Value = Pack> {
    let mark = prop_oneof![7 => Just(Mark::Empty), 1 => Just(Mark::Filled), 2 => Just(Mark::Optional)];
    let marks = prop::option::of(prop::collection::vec(mark, most_rows * most_cols));
    let board = (1..=most_rows, 2..=most_cols, marks).prop_map(move |(rows, cols, marks)| {
        let index = |cell: Cell| cell.row as usize * most_cols + cell.col as usize;
        Grid::from_fn(rows, cols, |cell| marks.as_ref().map_or(Mark::Empty, |marks| marks[index(cell)]))
    });
    let piece = (select(shapes), select(COUNTS))
        .prop_map(|(shape, count)| Piece::new(Grid::from_rows(shape.split('/')).unwrap(), count).unwrap());
    let turning = select(&[Turning::Fixed, Turning::Rotate, Turning::RotateAndFlip][..]);
    let given_at = prop::option::weighted(0.2, (0..2, 0..2));
    (board, prop::collection::vec(piece, 1..=4), turning, given_at).prop_map(
        move |(board, pieces, turning, given_at)| {
            let mut pack = Pack::new(board, pieces, turning, goal);
            if let Some((row, col)) = given_at {
                let cells =
                    pack.pieces[0].shape().cells().iter().map(|&cell| cell + Cell::new(row, col)).collect();
                pack.given.push(PackPlacement { piece: 0, cells });
                pack.drop_invalid_placements();
            }
            pack
        },
    )
}

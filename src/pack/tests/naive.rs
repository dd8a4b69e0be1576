//! A solver too plain to be wrong, which shares no code with the real ones.

use std::collections::BTreeSet;

use crate::geometry::{Bounds, Cell, Mark, Shape, Turn};
use crate::pack::{Goal, Pack, PackPlacement};

pub(super) type Solution = BTreeSet<Vec<Cell>>;

/// The sum of the counts of the entries that can lie as `shape`.
fn allowance(pack: &Pack, shape: &Shape) -> (u64, u64) {
    let alike = pack.pieces.iter().filter(|piece| piece.shape().orientations(pack.turning).contains(shape));
    let (least, most) = alike.fold((0, 0), |(least, most), piece| {
        (least + u64::from(piece.count.least()), most + u64::from(piece.count.most().unwrap_or(999)))
    });
    (if pack.goal == Goal::Most { 0 } else { least }, most.min(999))
}

pub(super) fn naive_solutions(pack: &Pack) -> BTreeSet<Solution> {
    fn extend(
        pack: &Pack,
        shapes: &BTreeSet<Shape>,
        free: &[Cell],
        placed: &mut Vec<Vec<Cell>>,
        found: &mut BTreeSet<Solution>,
    ) {
        let Some(&first) = free.first() else {
            let keeps_count = |shape: &Shape| {
                let alike = shape.orientations(pack.turning);
                let (least, most) = allowance(pack, shape);
                (least..=most).contains(
                    &(placed.iter().filter(|cells| alike.contains(&Shape::of(cells))).count() as u64),
                )
            };
            if pack.pieces.iter().all(|piece| keeps_count(&piece.shape())) {
                found.insert(placed.iter().cloned().collect());
            }
            return;
        };
        if pack.goal != Goal::Fill || pack.board.get(first) == Some(Mark::Optional) {
            extend(pack, shapes, &free[1..], placed, found);
        }
        for shape in shapes {
            let cells: Vec<Cell> =
                shape.cells().iter().map(|&cell| cell - shape.cells()[0] + first).collect();
            let rest: Vec<Cell> = free.iter().copied().filter(|cell| !cells.contains(cell)).collect();
            if rest.len() + cells.len() == free.len() {
                placed.push(cells);
                extend(pack, shapes, &rest, placed, found);
                placed.pop();
            }
        }
    }
    let shapes = pack.pieces.iter().flat_map(|piece| piece.shape().orientations(pack.turning)).collect();
    let mut placed: Vec<Vec<Cell>> = pack.given.iter().map(|given| given.cells.clone()).collect();
    let free: Vec<Cell> = pack
        .board
        .bounds()
        .cells()
        .filter(|&cell| !pack.board.is_filled(cell) && !placed.concat().contains(&cell))
        .collect();
    let mut found = BTreeSet::new();
    extend(pack, &shapes, &free, &mut placed, &mut found);
    found
}

/// The least image of `solution` under the turns that keep the puzzle.
pub(super) fn least_image(pack: &Pack, solution: &Solution) -> Solution {
    let cells: Vec<Cell> = pack.board.bounds().cells().filter(|&cell| !pack.board.is_filled(cell)).collect();
    let bounds = Bounds::of(cells.iter().copied());
    let given: Solution = pack.given.iter().map(|given| given.cells.clone()).collect();
    let images = Turn::ALL.into_iter().filter_map(|turn| {
        let carry = turn.carrying(bounds, bounds.first);
        let image = |solution: &Solution| -> Solution {
            solution
                .iter()
                .map(|cells| {
                    cells.iter().map(|&cell| carry(cell)).collect::<BTreeSet<_>>().into_iter().collect()
                })
                .collect()
        };
        let keeps_board = cells.iter().all(|&cell| pack.board.get(cell) == pack.board.get(carry(cell)));
        let keeps_pieces = pack
            .pieces
            .iter()
            .all(|piece| allowance(pack, &piece.shape()) == allowance(pack, &piece.shape().turned(turn)));
        (keeps_board && keeps_pieces && image(&given) == given).then(|| image(solution))
    });
    images.min().unwrap()
}

pub(super) fn as_solution(pack: &Pack, placements: &[PackPlacement]) -> Solution {
    let mut check = Pack { given: Vec::new(), played: placements.to_vec(), ..pack.clone() };
    assert_eq!(check.drop_invalid_placements(), None);
    let keeps_least = check
        .copies_placed()
        .iter()
        .zip(&pack.pieces)
        .all(|(&copies, piece)| copies >= piece.count.least() as usize);
    assert!(keeps_least || pack.goal == Goal::Most);
    placements.iter().map(|placement| placement.cells.clone()).collect()
}

pub(super) fn open_cells_covered(pack: &Pack, solution: &Solution) -> usize {
    solution.iter().flatten().filter(|&&cell| pack.board.get(cell) == Some(Mark::Empty)).count()
}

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

/// A shape in all the ways it may lie, with its allowance and its copies on the board.
struct Supply {
    orientations: Vec<Shape>,
    allowance: (u64, u64),
    used: u64,
}

pub(super) fn naive_solutions(pack: &Pack) -> BTreeSet<Solution> {
    let mut placed: Vec<Vec<Cell>> = pack.given.iter().map(|given| given.cells.clone()).collect();
    let kinds: BTreeSet<Vec<Shape>> =
        pack.pieces.iter().map(|piece| piece.shape().orientations(pack.turning)).collect();
    let supply = |orientations: Vec<Shape>| Supply {
        allowance: allowance(pack, &orientations[0]),
        used: placed.iter().filter(|cells| orientations.contains(&Shape::of(cells))).count() as u64,
        orientations,
    };
    let mut supplies: Vec<Supply> = kinds.into_iter().map(supply).collect();
    let is_free = |&cell: &Cell| !pack.board.is_filled(cell) && !placed.concat().contains(&cell);
    let free: Vec<Cell> = pack.board.bounds().cells().filter(is_free).collect();
    let mut found = BTreeSet::new();
    extend(pack, &mut supplies, &free, &mut placed, &mut found);
    found
}

fn extend(
    pack: &Pack,
    supplies: &mut [Supply],
    free: &[Cell],
    placed: &mut Vec<Vec<Cell>>,
    found: &mut BTreeSet<Solution>,
) {
    let Some(&first) = free.first() else {
        if supplies.iter().all(|supply| supply.used >= supply.allowance.0) {
            found.insert(placed.iter().cloned().collect());
        }
        return;
    };
    if pack.goal != Goal::Fill || pack.board.get(first) == Some(Mark::Optional) {
        extend(pack, supplies, &free[1..], placed, found);
    }
    for kind in 0..supplies.len() {
        for way in 0..supplies[kind].orientations.len() {
            let shape = supplies[kind].orientations[way].cells();
            let cells = shape.iter().map(|&cell| cell - shape[0] + first);
            if supplies[kind].used < supplies[kind].allowance.1
                && cells.clone().all(|cell| free.contains(&cell))
            {
                let cells: Vec<Cell> = cells.collect();
                let rest: Vec<Cell> = free.iter().copied().filter(|cell| !cells.contains(cell)).collect();
                placed.push(cells);
                supplies[kind].used += 1;
                extend(pack, supplies, &rest, placed, found);
                supplies[kind].used -= 1;
                placed.pop();
            }
        }
    }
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

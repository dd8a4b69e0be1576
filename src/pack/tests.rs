//! Every strategy against a naive search, on small random puzzles.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::frontier::Layout;
use super::model::Model;
use super::strategy::{beam, sweep};
use super::*;
use crate::control::Control;
use crate::geometry::{Bounds, Shape, Turn};

type Solution = BTreeSet<Vec<Cell>>;

fn pack(board: &[&str], pieces: &[(&[&str], Count)], turning: Turning) -> Pack {
    let pieces =
        pieces.iter().map(|&(rows, count)| Piece::new(Grid::from_rows(rows).unwrap(), count).unwrap());
    Pack::new(Grid::from_rows(board).unwrap(), pieces.collect(), turning, Goal::Fill)
}

fn random_pack(seed: u64, goal: Goal) -> Pack {
    let mut rng = fastrand::Rng::with_seed(seed);
    let (rows, cols) = (rng.usize(1..=4), rng.usize(2..=if goal == Goal::Fill { 4 } else { 3 }));
    let plain = rng.bool();
    let board = Grid::from_fn(rows, cols, |_| match rng.u8(..10) {
        0 if !plain => Mark::Filled,
        1 | 2 if !plain => Mark::Optional,
        _ => Mark::Empty,
    });
    let shapes = [
        "#", "##", "#/#", "###", "##/#.", "##/.#", "#.#", "##/##", "##./.##", ".##/##.", "###/#..",
        "###/..#", "#./.#",
    ];
    let mut piece = || {
        let count = [
            Count::Exactly(1),
            Count::Exactly(1),
            Count::Exactly(2),
            Count::AtMost(2),
            Count::Between(1, 3),
            Count::Unlimited,
        ];
        Piece::new(
            Grid::from_rows(shapes[rng.usize(..shapes.len())].split('/')).unwrap(),
            count[rng.usize(..count.len())],
        )
        .unwrap()
    };
    let pieces = (0..=seed % 4).map(|_| piece()).collect();
    let turning = [Turning::Fixed, Turning::Rotate, Turning::RotateAndFlip][rng.usize(..3)];
    let mut pack = Pack::new(board, pieces, turning, goal);
    if seed.is_multiple_of(5) {
        let corner = Cell::new(rng.i32(..).rem_euclid(2), rng.i32(..).rem_euclid(2));
        pack.given.push(PackPlacement {
            piece: 0,
            cells: pack.pieces[0].shape().cells().iter().map(|&cell| cell + corner).collect(),
        });
        pack.drop_invalid_placements();
    }
    pack
}

/// The sum of the counts of the entries that can lie as `shape`.
fn allowance(pack: &Pack, shape: &Shape) -> (u64, u64) {
    let alike = pack.pieces.iter().filter(|piece| piece.shape().orientations(pack.turning).contains(shape));
    let (least, most) = alike.fold((0, 0), |(least, most), piece| {
        (least + u64::from(piece.count.least()), most + u64::from(piece.count.most().unwrap_or(999)))
    });
    (if pack.goal == Goal::Most { 0 } else { least }, most.min(999))
}

fn naive_solutions(pack: &Pack) -> BTreeSet<Solution> {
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
fn least_image(pack: &Pack, solution: &Solution) -> Solution {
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

fn as_solution(pack: &Pack, placements: &[PackPlacement]) -> Solution {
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

#[test]
fn counting_listing_and_finding_agree_with_a_naive_search() {
    let mut solvable = 0;
    for seed in 0..3500 {
        let pack = random_pack(seed, if seed % 3 == 0 { Goal::PlaceAll } else { Goal::Fill });
        let control = Control::new().with_threads(1 + seed as usize % 3);
        let all = naive_solutions(&pack);
        let distinct: BTreeSet<Solution> = all.iter().map(|solution| least_image(&pack, solution)).collect();
        solvable += usize::from(!all.is_empty());

        let counts = pack.count(&control).unwrap();
        assert_eq!(counts.solutions(), Some(&*all.len().to_string()), "seed {seed}: {pack:?}");
        assert_eq!(counts.distinct(), Some(&*distinct.len().to_string()), "seed {seed}: {pack:?}");
        assert_eq!(counts.reason().is_some(), all.is_empty());

        let mut listed = Vec::new();
        let list = |placements: Vec<PackPlacement>| {
            listed.push(least_image(&pack, &as_solution(&pack, &placements)));
            ControlFlow::Continue(())
        };
        assert_eq!(pack.for_each_distinct(&control, list), Ok(counts.status()));
        listed.sort();
        assert!(listed.iter().eq(&distinct), "seed {seed}: {pack:?}");

        let packing = pack.solve(&control).unwrap();
        assert_eq!(packing.status(), counts.status(), "seed {seed}");
        assert!(all.is_empty() || all.contains(&as_solution(&pack, packing.placements())), "seed {seed}");

        let model = Model::new(&pack, &control).unwrap().unwrap();
        if super::refute::quick_obstacle(&model).is_none() {
            let outcome = beam::search(&Layout::new(&model.cover), 1 << 20, 0, &control).unwrap().unwrap();
            let found = outcome.solution.map(|options| as_solution(&pack, &model.placements(&options)));
            assert!(
                outcome.complete && found.map_or(all.is_empty(), |found| all.contains(&found)),
                "seed {seed}"
            );
        }
    }
    assert!(solvable > 700, "only {solvable} puzzles had solutions");
}

#[test]
fn the_best_fill_agrees_with_a_naive_search() {
    for seed in 0..600 {
        let pack = random_pack(seed, Goal::Most);
        let all = naive_solutions(&pack);
        let score = |solution: &Solution| {
            solution.iter().flatten().filter(|&&cell| pack.board.get(cell) == Some(Mark::Empty)).count()
        };
        let packing = pack.solve(&Control::new()).unwrap();
        assert_eq!(
            (packing.status(), Some(packing.covered())),
            (Status::Solved, all.iter().map(score).max()),
            "seed {seed}"
        );
        assert!(all.contains(&as_solution(&pack, packing.placements())), "seed {seed}");
    }
}

fn dominoes(rows: usize, cols: usize) -> Pack {
    Pack {
        board: Grid::of_mark(rows, cols, Mark::Empty),
        ..pack(&["."], &[(&["##"], Count::Unlimited)], Turning::Rotate)
    }
}

#[test]
fn counts_are_exact_past_64_bits_on_any_threads_and_in_little_memory() {
    assert_eq!(
        dominoes(4, 60).count(&Control::new()).unwrap().solutions(),
        Some("843763965412099542781836601")
    );
    let wide = dominoes(16, 16);
    for threads in [1, 2, 5] {
        let control = Control::new().with_threads(threads);
        assert_eq!(wide.count(&control).unwrap().solutions(), Some("2444888770250892795802079170816"));
    }
    let mixed = pack(
        &["......."; 5],
        &[
            (&["##"], Count::Unlimited),
            (&["###", "#.."], Count::AtMost(5)),
            (&["##", "#."], Count::AtMost(4)),
        ],
        Turning::Rotate,
    );
    let model = Model::new(&mixed, &Control::new()).unwrap().unwrap();
    let count = |memory| sweep::count(&model.cover, memory, &Control::new(), 0.0..1.0).unwrap().unwrap();
    assert_eq!(count(1), count(sweep::MEMORY));
}

#[test]
fn keys_of_every_length_and_puzzles_too_wide_for_any_give_the_same_count() {
    for side in [6, 10, 14, 30, 40] {
        let bars = |width, copies| {
            Piece::new(Grid::of_mark(side, width, Mark::Filled), Count::Exactly(copies)).unwrap()
        };
        // A piece used once lets the search skip its symmetric placements.
        for (pieces, solutions) in
            [(vec![bars(side / 2, 2)], "2"), (vec![bars(2, 1), bars(side - 2, 1)], "4")]
        {
            let puzzle =
                Pack::new(Grid::of_mark(side, side, Mark::Empty), pieces, Turning::Rotate, Goal::Fill);
            let counts = puzzle.count(&Control::new()).unwrap();
            assert_eq!((counts.solutions(), counts.distinct()), (Some(solutions), Some("1")), "side {side}");
        }
    }
}

#[test]
fn the_largest_board_is_solved_and_a_larger_one_refused() {
    assert_eq!(dominoes(100, 100).solve(&Control::new()).unwrap().covered(), 10_000);
    assert!(dominoes(100, 101).solve(&Control::new()).unwrap_err().to_string().contains("10,000"));
}

#[test]
fn a_stopped_search_says_so() {
    let control = Control::new();
    control.stop();
    assert_eq!(dominoes(30, 30).count(&control).unwrap().status(), Status::Stopped);
    assert_eq!(dominoes(30, 30).solve(&control).unwrap().status(), Status::Stopped);
}

#[test]
fn impossible_says_why() {
    let reason = |board, pieces, turning| {
        pack(board, pieces, turning).solve(&Control::new()).unwrap().reason().unwrap()
    };
    let dominoes: &[(&[&str], Count)] = &[(&["##"], Count::Unlimited)];
    assert_eq!(
        reason(&["..."], &[(&["##"], Count::Exactly(2))], Turning::Rotate),
        "The pieces have 4 cells for 3 on the board."
    );
    assert!(
        reason(&["...."], &[(&["##", "##"], Count::Exactly(1))], Turning::Rotate)
            .contains("Piece A fits nowhere")
    );
    assert!(reason(&["...#."], dominoes, Turning::Rotate).contains("row 1, column 5"));
    assert!(reason(&["...#..."], dominoes, Turning::Rotate).contains("has 3 cells"));
    assert!(reason(&["#...", "....", "....", "...#"], dominoes, Turning::Rotate).contains("checkerboard"));
    assert!(
        reason(&["...", "##."], &[(&["###", "#.."], Count::Exactly(1))], Turning::Rotate)
            .ends_with("may be flipped.")
    );
}

#[test]
fn advice_leads_to_a_solution_from_any_start() {
    for seed in 0..400 {
        let mut pack = random_pack(seed, [Goal::Fill, Goal::PlaceAll, Goal::Most][seed as usize % 3]);
        pack.played.push(PackPlacement { piece: 0, cells: pack.pieces[0].shape().cells().to_vec() });
        pack.drop_invalid_placements();
        let best = pack.solve(&Control::new()).unwrap();
        let last = (0..40).find_map(|_| {
            match pack.advice(&Control::new()).unwrap() {
                Advice::Place(placement) => pack.played.push(placement),
                Advice::TakeBack(index) => _ = pack.played.remove(index),
                last => return Some(last),
            }
            assert_eq!(pack.drop_invalid_placements(), None, "seed {seed}");
            None
        });
        assert_eq!(last == Some(Advice::Finished), best.status() == Status::Solved, "seed {seed}");
        assert!(pack.goal != Goal::Most || pack.covered_by(pack.placed()) == best.covered(), "seed {seed}");
    }
}

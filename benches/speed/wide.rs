//! Thirty-five puzzles of the kinds that people bring, each to be settled on two threads.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use polyfold::Turning::{self, Fixed, Rotate, RotateAndFlip};
use polyfold::{Control, Count, Goal, Grid, Pack, Piece, Status};

use crate::puzzles::{Fallible, rectangle};
use crate::shapes::{Rows, block, board, drawn, jigsaw, polyominoes};
use crate::table::{Table, print_ratio};

const SLOWEST_COMPARED: usize = 10;
/// A search that takes this many yardsticks is stopped, and so fails its row.
const PATIENCE: u32 = 10;

type Pieces = Vec<(Rows, Count)>;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Answer {
    Impossible,
    Filled,
    AllPlaced,
    /// The most cells that can be covered.
    Most(usize),
}

struct Case {
    name: &'static str,
    board: Rows,
    pieces: Pieces,
    turning: Turning,
    answer: Answer,
}

pub fn rows(table: &Table) -> Fallible<()> {
    let cases = [impossible(), tilings(), sets(), jigsaws(), packings(), best_fills()].into_iter().flatten();
    let mut times = Vec::new();
    for case in cases {
        let name = format!("Wide: {}", case.name);
        if table.wants(&name) {
            let time = case.time(2, table)?;
            table.print(&name, time);
            times.push((case, time));
        }
    }
    if times.is_empty() {
        return Ok(());
    }
    table.print(&format!("Wide: these {} together", times.len()), times.iter().map(|(_, time)| time).sum());
    times.sort_by_key(|&(_, time)| Reverse(time));
    let (mut on_one, mut on_two) = (Duration::ZERO, Duration::ZERO);
    for (case, time) in times.iter().take(SLOWEST_COMPARED) {
        let alone = case.time(1, table)?;
        print_ratio(&format!("{}: one thread takes", case.name), Some(alone), Some(*time));
        on_one += alone;
        on_two += *time;
    }
    print_ratio("the slowest together: one thread takes", Some(on_one), Some(on_two));
    Ok(())
}

impl Case {
    fn time(&self, threads: usize, table: &Table) -> Fallible<Duration> {
        let (goal, solved) = match self.answer {
            Answer::Impossible | Answer::Filled => (Goal::Fill, Answer::Filled),
            Answer::AllPlaced => (Goal::PlaceAll, Answer::AllPlaced),
            Answer::Most(_) => (Goal::Most, self.answer),
        };
        let pieces = self.pieces.iter().map(|(rows, count)| Piece::new(Grid::from_rows(rows)?, *count));
        let pack =
            Pack::new(Grid::from_rows(&self.board)?, pieces.collect::<Result<_, _>>()?, self.turning, goal);
        let start = Instant::now();
        let packing =
            pack.solve(&Control::new().with_threads(threads).with_time_limit(PATIENCE * table.yardstick))?;
        let time = start.elapsed();
        let answer = match packing.status() {
            Status::Solved if goal == Goal::Most => Some(Answer::Most(packing.covered())),
            Status::Solved => Some(solved),
            Status::Impossible => Some(Answer::Impossible),
            _ => None,
        };
        if answer != Some(self.answer) {
            return Err(format!("{}: got {answer:?}, expected {:?}", self.name, self.answer).into());
        }
        Ok(time)
    }

    fn turned(self, turning: Turning) -> Self {
        Self { turning, ..self }
    }
}

fn case(name: &'static str, board: Rows, pieces: Pieces, answer: Answer) -> Case {
    Case { name, board, pieces, turning: RotateAndFlip, answer }
}

fn any(shapes: &[&str]) -> Pieces {
    shapes.iter().map(|shape| (drawn(shape), Count::Unlimited)).collect()
}

fn each(shapes: impl IntoIterator<Item = Rows>, count: Count) -> Pieces {
    shapes.into_iter().map(|shape| (shape, count)).collect()
}

fn squares(sides: impl IntoIterator<Item = usize>) -> Pieces {
    each(sides.into_iter().map(|side| block(side, side)), Count::Exactly(1))
}

fn impossible() -> Vec<Case> {
    let no = |name: &'static str, board: Rows, pieces: Pieces| case(name, board, pieces, Answer::Impossible);
    let with_a_square = vec![(block(1, 4), Count::Exactly(99)), (block(2, 2), Count::Exactly(1))];
    // Each room has cells of one colour to spare, and the door lets only one domino through.
    let rooms = board(26, 26, |row, col| match col {
        13 => row != 8,
        0 | 25 => [2, 4, 6].contains(&row) || (row, col) == (10, 25),
        _ => false,
    });
    let partridge = (1..=7).map(|side| (block(side, side), Count::Exactly(side as u32))).collect();
    vec![
        no("bars of 3 in 23×23 less a corner", board(23, 23, |row, col| row + col == 0), any(&["###"])),
        no("bars of 4 in 22×26", rectangle(22, 26), any(&["####"])),
        no("bars of 8 in 28×30", rectangle(28, 30), any(&["########"])),
        no("T tetrominoes in 18×22", rectangle(18, 22), any(&["###/.#."])),
        no("L tetrominoes in 22×22", rectangle(22, 22), any(&["###/#.."])),
        no("99 bars and a square in 20×20", rectangle(20, 20), with_a_square),
        no("squares of 2 and 3 in 29×31", rectangle(29, 31), any(&["##/##", "###/###/###"])),
        no("dominoes in two rooms with one door", rooms, any(&["##"])),
        no("n squares of side n, up to 7, in 28×28", rectangle(28, 28), partridge),
    ]
}

fn tilings() -> Vec<Case> {
    let mut rng = fastrand::Rng::with_seed(1);
    let lifted: Vec<(i32, i32)> = (0..90).map(|_| (rng.i32(0..64), rng.i32(0..32))).collect();
    let with_holes = board(64, 64, |row, col| lifted.contains(&(row, col / 2)));
    vec![
        case("dominoes in 64×64 with holes", with_holes, any(&["##"]), Answer::Filled),
        case(
            "L trominoes in 70×70 less a cell",
            board(70, 70, |row, col| (row, col) == (31, 47)),
            any(&["##/#."]),
            Answer::Filled,
        ),
        case("Y pentominoes in 25×25", rectangle(25, 25), any(&["####/.#.."]), Answer::Filled),
        case("P pentominoes in 45×45", rectangle(45, 45), any(&["##/##/#."]), Answer::Filled),
        case("L pentominoes in 25×27", rectangle(25, 27), any(&["####/#..."]), Answer::Filled),
    ]
}

fn sets() -> Vec<Case> {
    let set =
        |size: usize, turning: Turning, copies: u32| each(polyominoes(size, turning), Count::Exactly(copies));
    let round_a_hole = board(25, 30, |row, col| (row, col) == (12, 14));
    let mut heptominoes = set(7, RotateAndFlip, 1);
    heptominoes.retain(|(rows, _)| *rows != drawn("###/#.#/##."));
    vec![
        case("the one-sided hexominoes in 15×24", rectangle(15, 24), set(6, Rotate, 1), Answer::Filled)
            .turned(Rotate),
        case("107 heptominoes in 25×30 less a cell", round_a_hole, heptominoes, Answer::Filled),
        case("20 sets of pentominoes in 30×40", rectangle(30, 40), set(5, RotateAndFlip, 20), Answer::Filled),
        case("4 sets of tetrominoes in 8×14", rectangle(8, 14), set(4, Rotate, 4), Answer::Filled)
            .turned(Rotate),
        case("20 sets of tetrominoes in 20×28", rectangle(20, 28), set(4, Rotate, 20), Answer::Filled)
            .turned(Rotate),
    ]
}

fn jigsaws() -> Vec<Case> {
    let cuts = [
        ("a jigsaw of 14×14", 14, (6, 9), RotateAndFlip),
        ("a jigsaw of 20×20", 20, (5, 7), Rotate),
        ("a jigsaw of 36×36", 36, (4, 6), RotateAndFlip),
        ("a jigsaw of 28×28 that may not be turned", 28, (4, 6), Fixed),
        ("a jigsaw of 26×26 in large pieces", 26, (22, 36), RotateAndFlip),
    ];
    let cut = |(name, side, sizes, turning): (&'static str, i32, (u32, u32), Turning)| {
        let pieces =
            jigsaw(side, sizes, turning).into_iter().map(|(shape, copies)| (shape, Count::Exactly(copies)));
        case(name, board(side, side, |_, _| false), pieces.collect(), Answer::Filled).turned(turning)
    };
    cuts.map(cut).into()
}

fn packings() -> Vec<Case> {
    let parcels = |copies: u32| {
        let shapes = ["###/#../###", "#.#/###/#.#", "###/##./##.", "##./###/.##", "#../##./.##"];
        each(shapes.map(drawn), Count::Exactly(copies))
    };
    vec![
        case(
            "nine squares in 61×69",
            rectangle(61, 69),
            squares([2, 5, 7, 9, 16, 25, 28, 33, 36]),
            Answer::Filled,
        ),
        case("the squares 1 to 15 in 23×55", rectangle(23, 55), squares(1..=15), Answer::AllPlaced),
        case("250 parcels in 48×48", rectangle(48, 48), parcels(50), Answer::AllPlaced),
        case("200 parcels in 39×40", rectangle(39, 40), parcels(40), Answer::AllPlaced),
        case("20 parcels in 12×13", rectangle(12, 13), parcels(4), Answer::AllPlaced),
    ]
}

/// The answers are those that this solver has proved; the rows guard against their changing.
fn best_fills() -> Vec<Case> {
    let sides = [(2, 2), (2, 3), (2, 5), (3, 3), (3, 4), (3, 5), (4, 4), (4, 5), (5, 5)];
    let boxes = each(sides.map(|(rows, cols)| block(rows, cols)), Count::AtMost(3));
    let bag = board(16, 19, |row, col| (7 * row + 11 * col * col) % 41 == 3);
    let island = board(21, 23, |row, col| 5 * (row - 10) * (row - 10) + 4 * (col - 11) * (col - 11) > 470);
    vec![
        case("most X pentominoes in 17×17", rectangle(17, 17), any(&[".#./###/.#."]), Answer::Most(225)),
        case("most W pentominoes in 12×12", rectangle(12, 12), any(&["#../##./.##"]), Answer::Most(130)),
        case("most bars of 6 in 27×27", rectangle(27, 27), any(&["######"]), Answer::Most(720)),
        case(
            "most 3×7 boxes on a pallet of 26×19",
            rectangle(26, 19),
            vec![(block(3, 7), Count::Unlimited)],
            Answer::Most(462),
        ),
        case("most boxes in a bag with holes", bag, boxes, Answer::Most(295)),
        case(
            "most of an island in T and P pentominoes",
            island,
            any(&["###/.#./.#.", "##/##/#."]),
            Answer::Most(330),
        ),
    ]
}

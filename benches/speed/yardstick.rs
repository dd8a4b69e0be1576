//! The unit of time: the `dlx` crate listing all solutions of the pentominoes in 6×10, on one thread.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use dlx::choose::{mrv_chooser, no_tiebreak, prefer_any};
use dlx::{OptOrder, Solver, Uint};

use crate::puzzles::Fallible;

const PENTOMINOES: &str = ".##/##./.#. ##### ####/#... ##../.### ##/##/#. ###/.#./.#. #.#/### #../#../### #../##./.## .#./###/.#. ####/.#.. ##./.#./.##";
const ROWS: i32 = 6;
const COLS: i32 = 10;

pub fn measure() -> Fallible<Duration> {
    let mut options: BTreeSet<Vec<Uint>> = BTreeSet::new();
    for (piece, shape) in (0..).zip(PENTOMINOES.split(' ')) {
        let filled = |(row, marks): (i32, &'static str)| {
            (0..).zip(marks.chars()).filter(|(_, mark)| *mark == '#').map(move |(col, _)| (row, col))
        };
        let mut cells: Vec<(i32, i32)> = (0..).zip(shape.split('/')).flat_map(filled).collect();
        for turn in 0..8 {
            for cell in cells.iter_mut() {
                *cell = if turn == 4 { (cell.1, cell.0) } else { (cell.1, -cell.0) };
            }
            for (down, across) in
                (-5..ROWS + 5).flat_map(|down| (-5..COLS + 5).map(move |across| (down, across)))
            {
                let moved = cells.iter().map(|&(row, col)| (row + down, col + across));
                if moved.clone().all(|(row, col)| (0..ROWS).contains(&row) && (0..COLS).contains(&col)) {
                    let items: BTreeSet<Uint> =
                        moved.map(|(row, col)| (12 + row * COLS + col) as Uint).chain([piece]).collect();
                    options.insert(items.into_iter().collect());
                }
            }
        }
    }
    let mut problem = dlx::x::make_problem(72, 0, &Vec::from_iter(options), OptOrder::Seq);
    let (mut solver, mut chooser) = (Solver::new(&mut problem), mrv_chooser(prefer_any(), no_tiebreak()));
    let start = Instant::now();
    let solutions = std::iter::from_fn(|| solver.next_solution(&mut chooser).then_some(())).count();
    if solutions == 9356 {
        Ok(start.elapsed())
    } else {
        Err(format!("dlx found {solutions} solutions").into())
    }
}

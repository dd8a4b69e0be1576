//! Mistakes in Fit programs, each as a model of the answers that such a program gives.

use super::mistake::Mistake;
use crate::geometry::{Bounds, Cell, Grid, Mark, Shape, Turn};
use crate::judge::cases::{Case, shapes_of};
use crate::judge::trials::Trial;

const QUESTIONS: usize = 300;
const MOST_SIDE: usize = 6;
/// Sets of turns have a bit for each of `Turn::ALL`.
const ROTATIONS: u8 = 0b1111;
const NO_TURN: u8 = 0b1;

pub(super) fn questions(suite: &[Case]) -> Vec<Case> {
    let small: Vec<&Case> = suite.iter().filter(|case| case.side() <= MOST_SIDE).collect();
    small.iter().step_by((small.len() / QUESTIONS).max(1)).take(QUESTIONS).map(|&case| case.clone()).collect()
}

pub(super) fn matching(answers: &[Trial]) -> Option<Mistake> {
    let mut seen: Vec<(Matches, usize)> = Vec::new();
    for trial in answers {
        seen.push((Matches::of(&trial.case, [false; 2]), trial.run.answer.as_ref()?.parse().ok()?));
    }
    let always = |model: &dyn Fn(&Matches) -> usize| seen.iter().all(|(matches, got)| model(matches) == *got);
    let right = |matches: &Matches| matches.filled(ROTATIONS, |cells| cells);
    // With such turns a piece may fit some of another's holes only, and the answer then depends on the program's order.
    let turns_by = |turns: u8| {
        let agrees = |(matches, got): &(Matches, usize)| matches.filled(turns, |cells| cells) == *got;
        agrees(&seen[0]) && seen.iter().all(|answer| agrees(answer) || answer.0.depends_on_order(turns))
    };
    let joins_corners = |joined: [bool; 2]| {
        answers.iter().zip(&seen).all(|(trial, (_, got))| right(&Matches::of(&trial.case, joined)) == *got)
    };
    let is_at_least = |floor: &dyn Fn(&Matches) -> usize| {
        seen.iter().all(|(matches, got)| (floor(matches)..=right(matches)).contains(got))
    };
    let excess = seen[0].1.saturating_sub(right(&seen[0].0));

    Some(if always(&|matches| matches.filled(ROTATIONS, |_| 1)) {
        Mistake::CountsPieces
    } else if always(&|matches| matches.each_hole(|pieces| pieces.min(1))) {
        Mistake::UsesAPieceTwice
    } else if always(&Matches::each_piece_once) {
        Mistake::FillsAHoleTwice
    } else if always(&|matches| matches.each_hole(|pieces| pieces)) {
        Mistake::CountsEveryMatch
    } else if turns_by(NO_TURN) {
        Mistake::NeverTurns
    } else if (1..ROTATIONS).any(turns_by) {
        Mistake::MissesATurn
    } else if (ROTATIONS + 1..=u8::MAX).any(turns_by) {
        Mistake::Flips
    } else if [[true, true], [true, false], [false, true]].into_iter().any(joins_corners) {
        Mistake::JoinsCorners
    } else if always(&Matches::by_size_alone) {
        Mistake::ComparesSizes
    } else if always(&|matches| right(matches) + excess) {
        Mistake::StartsAboveZero
    } else if answers
        .iter()
        .all(|trial| trial.fault().is_none() || trial.case.grids().iter().any(has_neighbour_in_a_box))
    {
        Mistake::TakesInNeighbours
    } else if is_at_least(&Matches::filled_with_any_three_turns) {
        Mistake::MissesATurn
    } else if is_at_least(&|matches| matches.filled(NO_TURN, |cells| cells)) {
        Mistake::FailsWhenTurned
    } else {
        return None;
    })
}

/// Which pieces go into which holes, and by which turns.
struct Matches {
    hole_sizes: Vec<usize>,
    piece_sizes: Vec<usize>,
    /// By hole, then by piece.
    turns: Vec<Vec<u8>>,
}

impl Matches {
    /// `joins_corners` is for the board, then the table.
    fn of(case: &Case, joins_corners: [bool; 2]) -> Self {
        let [holes, pieces] = [0, 1].map(|grid| shapes(&case.grids()[grid], joins_corners[grid]));
        let turns_between = |piece: &Shape, hole: &Shape| -> u8 {
            let fits =
                |&index: &usize| piece.size() == hole.size() && piece.turned(Turn::ALL[index]) == *hole;
            (0..Turn::ALL.len()).filter(fits).map(|index| 1 << index).sum()
        };
        Self {
            hole_sizes: holes.iter().map(Shape::size).collect(),
            piece_sizes: pieces.iter().map(Shape::size).collect(),
            turns: holes
                .iter()
                .map(|hole| pieces.iter().map(|piece| turns_between(piece, hole)).collect())
                .collect(),
        }
    }

    /// Each hole takes the first free piece that `fits` it, and scores by its size.
    fn greedy(&self, fits: impl Fn(usize, usize) -> bool, score: impl Fn(usize) -> usize) -> usize {
        let mut free: Vec<usize> = (0..self.piece_sizes.len()).collect();
        let mut total = 0;
        for (hole, &cells) in self.hole_sizes.iter().enumerate() {
            if let Some(place) = free.iter().position(|&piece| fits(hole, piece)) {
                free.remove(place);
                total += score(cells);
            }
        }
        total
    }

    fn filled(&self, allowed: u8, score: impl Fn(usize) -> usize) -> usize {
        self.greedy(|hole, piece| self.turns[hole][piece] & allowed != 0, score)
    }

    /// Also by a program that compares the least of each shape's turns: a piece that needs no turn, or that two turns fit.
    fn filled_with_any_three_turns(&self) -> usize {
        let is_sure = |turns: u8| turns & NO_TURN != 0 || (turns & ROTATIONS).count_ones() > 1;
        self.greedy(|hole, piece| is_sure(self.turns[hole][piece]), |cells| cells)
    }

    fn by_size_alone(&self) -> usize {
        self.greedy(|hole, piece| self.hole_sizes[hole] == self.piece_sizes[piece], |cells| cells)
    }

    /// `times` says how often a hole is counted, given how many pieces fit it.
    fn each_hole(&self, times: impl Fn(usize) -> usize) -> usize {
        let fitting = |turns: &[u8]| turns.iter().filter(|&&turns| turns & ROTATIONS != 0).count();
        self.turns.iter().zip(&self.hole_sizes).map(|(turns, cells)| cells * times(fitting(turns))).sum()
    }

    fn each_piece_once(&self) -> usize {
        let has_a_hole = |&piece: &usize| self.turns.iter().any(|turns| turns[piece] & ROTATIONS != 0);
        (0..self.piece_sizes.len()).filter(has_a_hole).map(|piece| self.piece_sizes[piece]).sum()
    }

    /// Whether two holes share some of their pieces, but not all.
    fn depends_on_order(&self, allowed: u8) -> bool {
        self.turns.iter().any(|first| {
            self.turns.iter().any(|second| {
                let mut fits = first.iter().zip(second).map(|(a, b)| (a & allowed != 0, b & allowed != 0));
                fits.clone().any(|(a, b)| a && b) && fits.any(|(a, b)| a != b)
            })
        })
    }
}

fn shapes(grid: &Grid, joins_corners: bool) -> Vec<Shape> {
    let are_near = |a: Cell, b: Cell| (a.row - b.row).abs() <= 1 && (a.col - b.col).abs() <= 1;
    let mut groups: Vec<Vec<Cell>> = Vec::new();
    for cells in shapes_of(grid).iter() {
        let touches = |group: &mut Vec<Cell>| {
            joins_corners && group.iter().any(|&a| cells.iter().any(|&b| are_near(a, b)))
        };
        let joined = groups.extract_if(.., touches).flatten().chain(cells.iter().copied()).collect();
        groups.push(joined);
    }
    groups.iter().map(|cells| Shape::of(cells)).collect()
}

fn has_neighbour_in_a_box(grid: &Grid) -> bool {
    shapes_of(grid).iter().any(|cells| {
        let in_box =
            Bounds::of(cells.iter().copied()).cells().filter(|&cell| grid.get(cell) == Some(Mark::Filled));
        in_box.count() > cells.len()
    })
}

//! New worksheets about the cube.

use std::collections::BTreeSet;

use crate::fold::{Flaw, Fold, Net, NetChecker, QuestionKind, SolvedNet, Verdict};
use crate::geometry::{Grid, Mark, Shape, Turn, Turning};
use crate::puzzle::asking::{Asker, Difficulty};
use crate::puzzle::chance::Chance;

/// As on the judge's grids.
const GRID_SIDE: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Worksheet {
    /// With none, all are "yes or no".
    pub kinds: BTreeSet<QuestionKind>,
    /// At least 1.
    pub questions: usize,
    pub difficulty: Difficulty,
}

/// Deals every shape once before any comes again.
struct Deck(Vec<Shape>);

impl Deck {
    fn new(squares: usize, chance: &mut Chance, suits: impl Fn(&Shape, &Verdict) -> bool) -> Self {
        let mut checker = NetChecker::new(squares == 5);
        let mut shapes = Shape::polyominoes(squares, Turning::RotateAndFlip);
        shapes.retain(|shape| {
            checker.verdict(&Grid::around(shape.cells(), 0)).is_ok_and(|verdict| suits(shape, &verdict))
        });
        chance.shuffle(&mut shapes);
        Self(shapes)
    }

    fn deal(&mut self, chance: &mut Chance) -> Shape {
        self.0.rotate_left(1);
        self.0[0].turned(*chance.pick(&Turn::ALL))
    }
}

impl Worksheet {
    /// The kinds share the questions evenly and come in their order. Half of "yes or no" are yes.
    pub fn generate(&self, seed: u64) -> Fold {
        let chance = &mut Chance::new(seed);
        let mut nets = Deck::new(6, chance, |shape, verdict| verdict.folds() && self.suits(shape));
        let mut one_short = Deck::new(5, chance, |shape, verdict| verdict.folds() && self.suits(shape));
        let mut not_nets = Deck::new(6, chance, |shape, verdict| self.suits_as_a_no(shape, verdict));
        let kinds = self.kinds_in_order();
        let first_answer = chance.below(2);
        let yes_or_no = kinds.iter().filter(|&&kind| kind == QuestionKind::YesOrNo).count();
        let mut answers: Vec<bool> = (0..yes_or_no).map(|index| index % 2 == first_answer).collect();
        chance.shuffle(&mut answers);

        let mut checker = NetChecker::default();
        let mut sheet = Vec::new();
        for kind in kinds {
            let net = match kind {
                QuestionKind::YesOrNo => {
                    let deck = if answers.pop() == Some(true) { &mut nets } else { &mut not_nets };
                    let shape = deck.deal(chance);
                    let mut grid = Grid::of_mark(GRID_SIDE, GRID_SIDE, Mark::Empty);
                    chance.scatter(&mut grid, &shape, Mark::Filled);
                    Some(Net::from(grid))
                }
                _ => {
                    let deck = if kind == QuestionKind::MissingSquare { &mut one_short } else { &mut nets };
                    let net = Net::from(Grid::around(deck.deal(chance).cells(), 1));
                    let mut asker =
                        Asker { difficulty: self.difficulty, of_edges: sheet.len() % 2 == 0, chance };
                    SolvedNet::new(net, &mut checker).ok().and_then(|solved| asker.ask(&solved, kind))
                }
            };
            sheet.extend(net);
        }
        Fold::of_nets(sheet)
    }

    fn kinds_in_order(&self) -> Vec<QuestionKind> {
        if self.kinds.is_empty() {
            return vec![QuestionKind::YesOrNo; self.questions];
        }
        let mut kinds: Vec<QuestionKind> = self.kinds.iter().copied().cycle().take(self.questions).collect();
        kinds.sort_unstable();
        kinds
    }

    /// A row of four squares is easy to fold in the head: it goes round the cube.
    fn suits(&self, shape: &Shape) -> bool {
        match self.difficulty {
            Difficulty::Easy => longest_row(shape) + 2 >= shape.size(),
            Difficulty::Medium => true,
            Difficulty::Hard => longest_row(shape) < 4,
        }
    }

    /// A 2×2 block gives the answer away, and so does a row of five.
    fn suits_as_a_no(&self, shape: &Shape, verdict: &Verdict) -> bool {
        let clashes = matches!(verdict.flaw, Some(Flaw::Clash(_)));
        match self.difficulty {
            Difficulty::Easy => !verdict.folds() && longest_row(shape) >= 4,
            Difficulty::Medium => clashes,
            Difficulty::Hard => clashes && longest_row(shape) < 4,
        }
    }
}

/// Across or down.
fn longest_row(shape: &Shape) -> usize {
    let across = |shape: &Shape| {
        shape.cells().chunk_by(|a, b| a.row == b.row && a.col + 1 == b.col).map(<[_]>::len).max()
    };
    across(shape).max(across(&shape.turned(Turn::CLOCKWISE))).unwrap_or_default()
}

#[cfg(test)]
mod tests;

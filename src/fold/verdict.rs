//! Yes, with every box, or no, with the reason.

use super::net::Net;
use super::surface::{Pose, Surface};
use super::{Folding, Sides};
use crate::geometry::{Bounds, Cell, Grid, Mark, Regions};
use crate::limits::{NET_SQUARES, TooLarge};
use crate::words::{counted, grouped, listed};

/// Whether one net folds, and how or why not.
#[derive(Clone, Debug)]
pub struct Verdict {
    foldings: Vec<Folding>,
    pub(crate) flaw: Option<Flaw>,
    /// For a "no": the attempt that got furthest, if there was a box to try.
    attempt: Option<Folding>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    NothingDrawn,
    /// `strays` are the squares outside the largest part.
    SeparateParts {
        parts: usize,
        strays: Vec<Cell>,
    },
    NoSuchBox {
        squares: usize,
    },
    RoundACorner([Cell; 4]),
    Clash([Cell; 2]),
    Torn([Cell; 2]),
}

impl Verdict {
    /// One folding for each box that the net makes, boxes ascending; none for a "no".
    pub fn foldings(&self) -> &[Folding] {
        &self.foldings
    }

    /// For a "no", a sentence for a person that says why.
    pub fn reason(&self) -> Option<String> {
        Some(match self.flaw.as_ref()? {
            Flaw::NothingDrawn => "Nothing is drawn.".to_owned(),
            Flaw::SeparateParts { parts, .. } => {
                format!("The squares are in {} separate parts; a net is one piece of paper.", grouped(parts))
            }
            Flaw::NoSuchBox { squares } => no_such_box(*squares),
            Flaw::RoundACorner([first, ..]) => self.of_attempt(&format!(
                "four squares lie round one corner (from {first}), where a box has three."
            )),
            Flaw::Clash([first, second]) => {
                let attempt = self.attempt.as_ref()?;
                let clashing = attempt.squares.iter().find(|square| square.cell == *second)?;
                let [shared, open] =
                    [clashing.frame, *attempt.gaps.first()?].map(|at| at.face().name().to_lowercase());
                let part = if attempt.sides == Sides::CUBE { "" } else { "one square of " };
                self.of_attempt(&format!(
                    "the squares at {first} and {second} both land on {part}the {shared} face, and {part}the {open} face stays open."
                ))
            }
            Flaw::Torn([first, second]) => {
                self.of_attempt(&format!("the paper would have to be cut between {first} and {second}."))
            }
        })
    }

    fn of_attempt(&self, clause: &str) -> String {
        match self.attempt.as_ref().filter(|attempt| attempt.sides != Sides::CUBE) {
            Some(attempt) => format!("It comes closest to {}, but {clause}", attempt.sides.in_words()),
            None => clause[..1].to_uppercase() + &clause[1..],
        }
    }

    pub(crate) fn folds(&self) -> bool {
        !self.foldings.is_empty()
    }

    /// The chosen box's folding, or for a "no" the attempt that got furthest.
    pub(crate) fn shown(&self, choice: usize) -> Option<&Folding> {
        self.foldings.get(choice).or(self.foldings.first()).or(self.attempt.as_ref())
    }

    pub(crate) fn headline(&self) -> String {
        let boxes: Vec<String> = self.foldings.iter().map(|folding| folding.sides.in_words()).collect();
        match &self.attempt {
            _ if self.folds() => format!("Yes: folds into {}", listed(&boxes, "and")),
            Some(attempt) if attempt.sides == Sides::CUBE => "No: does not fold into a cube".to_owned(),
            _ => "No: does not fold into a box".to_owned(),
        }
    }

    /// The squares that the reason speaks of.
    pub(crate) fn faulty_cells(&self) -> &[Cell] {
        match &self.flaw {
            Some(Flaw::SeparateParts { strays, .. }) => strays,
            Some(Flaw::RoundACorner(block)) => block,
            Some(Flaw::Clash(pair) | Flaw::Torn(pair)) => pair,
            _ => &[],
        }
    }

    fn no(flaw: Flaw) -> Self {
        Self { foldings: Vec::new(), flaw: Some(flaw), attempt: None }
    }
}

fn no_such_box(squares: usize) -> String {
    let describe =
        |area: usize| Some(format!("{} ({})", grouped(area), Sides::with_area(area).first()?.in_words()));
    let nearest = [(1..squares).rev().find_map(describe), (squares..).find_map(describe)];
    let nearest: Vec<String> = nearest.into_iter().flatten().collect();
    let subject = if nearest.len() == 1 { "size that does is" } else { "sizes that do are" };
    format!("No box has {}. The nearest {subject} {}.", counted(squares, "square"), listed(&nearest, "and"))
}

/// Decides nets. It keeps the boxes of the last size, since a file's nets are mostly of one size.
#[derive(Default)]
pub(crate) struct Judge {
    area: usize,
    surfaces: Vec<Surface>,
}

impl Judge {
    pub fn verdict(&mut self, grid: &Grid) -> Result<Verdict, TooLarge> {
        NET_SQUARES.check(grid.count(Mark::Filled))?;
        let cells: Vec<Cell> = grid.cells(Mark::Filled).collect();
        if cells.is_empty() {
            return Ok(Verdict::no(Flaw::NothingDrawn));
        }
        let net = Net::new(&cells);
        if net.cells.len() < cells.len() {
            return Ok(Verdict::no(separate_parts(grid, cells)));
        }
        if self.area != cells.len() {
            self.area = cells.len();
            self.surfaces = Sides::with_area(self.area).into_iter().map(Surface::new).collect();
        }
        let attempts: Vec<_> =
            self.surfaces.iter().map(|surface| (net.best_start(surface), surface)).collect();
        let perfect = attempts.iter().filter(|((reach, _), _)| reach.is_perfect());
        let foldings: Vec<Folding> = perfect
            .map(|&((_, start), surface)| {
                Folding::new(&net, grid.bounds(), surface, &net.poses(surface, start), &[])
            })
            .collect();
        Ok(match attempts.iter().max_by_key(|((reach, _), _)| reach) {
            None => Verdict::no(Flaw::NoSuchBox { squares: cells.len() }),
            Some(_) if !foldings.is_empty() => Verdict { foldings, flaw: None, attempt: None },
            Some(&((_, start), surface)) => failed_attempt(&net, grid.bounds(), surface, start),
        })
    }
}

fn separate_parts(grid: &Grid, mut strays: Vec<Cell>) -> Flaw {
    let parts = Regions::of(grid, Mark::Filled);
    let largest = (0..parts.len()).rev().max_by_key(|&part| parts.cells(part).len());
    strays.retain(|&cell| parts.at(cell) != largest);
    Flaw::SeparateParts { parts: parts.len(), strays }
}

fn failed_attempt(net: &Net, grid: Bounds, surface: &Surface, start: Pose) -> Verdict {
    let poses = net.poses(surface, start);
    let at_corners = (0..poses.len()).filter(|&square| surface.has_corner_below_right(poses[square]));
    let blocks: Vec<[usize; 4]> = at_corners.filter_map(|square| net.block_from(square)).collect();
    let attempt = Folding::new(net, grid, surface, &poses, &blocks);
    let cells = |[a, b]: [usize; 2]| [net.cells[a].min(net.cells[b]), net.cells[a].max(net.cells[b])];
    let tear = |square: usize| Some([square, net.torn_from(square, poses[square], &poses, surface)?]);
    let flaw = (blocks.first().map(|block| Flaw::RoundACorner(block.map(|square| net.cells[square]))))
        .or_else(|| attempt.clashes().first().map(|&pair| Flaw::Clash(cells(pair))))
        .or_else(|| (0..poses.len()).find_map(tear).map(|pair| Flaw::Torn(cells(pair))));
    Verdict { foldings: Vec::new(), flaw, attempt: Some(attempt) }
}

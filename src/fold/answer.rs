//! A net worked out: how it folds, and the answer to its question.

use super::cube_view::{CubeView, Miss};
use super::folding::Folding;
use super::frame::Face;
use super::marks::{Marks, Symbol};
use super::net::Net;
use super::outline::Outline;
use super::question::{Choice, Question};
use super::sides::Sides;
use super::verdict::{NetChecker, Verdict};
use crate::geometry::{Bounds, Cell, Grid};
use crate::limits::TooLarge;

/// Opposite faces of a die add up to this.
const DIE_SUM: u8 = 7;

#[derive(Clone, Debug)]
pub(crate) struct SolvedNet {
    pub net: Net,
    pub open: bool,
    /// The net's squares, in reading order.
    pub cells: Vec<Cell>,
    pub verdict: Verdict,
    /// Which of its boxes is meant, where it makes several.
    pub chosen_box: usize,
    pub outline: Outline,
    /// Where one more square would make a net of the closed cube. A place may lie just outside the grid.
    pub missing_places: Vec<Cell>,
    /// With such places: the five squares on the cube, with the gap that the sixth would close.
    one_short: Option<Folding>,
    /// All the choices that a right answer makes. Empty if the question does not suit the net.
    pub key: Vec<Choice>,
}

impl SolvedNet {
    pub fn new(net: Net, checker: &mut NetChecker) -> Result<Self, TooLarge> {
        let verdict = checker.verdict(&net.grid)?;
        let cells = net.cells();
        let outline = verdict.foldings().first().map_or_else(|| Outline::flat(&cells), Outline::of);
        let is_one_short = !checker.open && cells.len() + 1 == Sides::CUBE.area();
        let missing_places = if is_one_short { missing_places(&cells) } else { Vec::new() };
        let one_short = if is_one_short { without_a_face(&net.grid) } else { None };
        let open = checker.open;
        let unasked = Self {
            net,
            open,
            cells,
            verdict,
            chosen_box: 0,
            outline,
            missing_places,
            one_short,
            key: Vec::new(),
        };
        Ok(Self { key: unasked.key_to(&unasked.net.question), ..unasked })
    }

    /// Only "yes or no" is asked of a net that makes several boxes, so the key holds for each.
    pub fn with_box(&self, chosen_box: usize) -> Self {
        match self.verdict.foldings().get(chosen_box) {
            Some(folding) => Self { chosen_box, outline: Outline::of(folding), ..self.clone() },
            None => self.clone(),
        }
    }

    /// If it folds.
    pub fn folding(&self) -> Option<&Folding> {
        self.verdict.foldings().get(self.chosen_box)
    }

    /// The folding, or for a "no" the attempt that got furthest.
    pub fn shown(&self) -> Option<&Folding> {
        self.verdict.shown(self.chosen_box).or(self.one_short.as_ref())
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::of(self.cells.iter().copied())
    }

    /// The face, edge or corner that the question names.
    pub fn subject(&self) -> Option<Choice> {
        match self.net.question {
            Question::Opposite(cell) => self.folding()?.face_at(cell).map(Choice::Face),
            Question::Edge(ends) => self.outline.edge_between(ends).map(Choice::Edge),
            Question::Corner(point) => self.outline.corner_at(point).map(Choice::Corner),
            Question::YesOrNo | Question::MissingSquare | Question::Die | Question::WhichCube(_) => None,
        }
    }

    /// Empty if `question` has no answer on this net, or could be answered in two ways.
    pub fn key_to(&self, question: &Question) -> Vec<Choice> {
        let key = match question {
            Question::YesOrNo => Some(vec![if self.verdict.folds() { Choice::Yes } else { Choice::No }]),
            Question::MissingSquare => Some(self.missing_places.iter().copied().map(Choice::Place).collect()),
            _ if self.verdict.foldings().len() != 1 => None,
            Question::Opposite(cell) => self.opposite_face(*cell),
            Question::Edge(ends) => {
                let mate = self.outline.edge_between(*ends).and_then(|edge| self.outline.edges[edge].mate);
                mate.map(|mate| vec![Choice::Edge(mate)])
            }
            Question::Corner(point) => (self.outline.corner_at(*point))
                .map(|corner| self.outline.corners_meeting(corner).into_iter().map(Choice::Corner).collect()),
            Question::Die => self.cube().and_then(|cube| missing_pips(cube, &self.net.marks)),
            Question::WhichCube(cubes) => self.right_cube(cubes),
        };
        key.unwrap_or_default()
    }

    /// The folding, if it is of the closed cube.
    pub fn cube(&self) -> Option<&Folding> {
        self.folding().filter(|folding| folding.shape.sides == Sides::CUBE && !self.open)
    }

    /// For each of the question's drawn cubes, why it is wrong if it is.
    pub fn misses(&self) -> Vec<Option<Miss>> {
        let (Question::WhichCube(cubes), Some(cube)) = (&self.net.question, self.cube()) else {
            return Vec::new();
        };
        let views = CubeView::all(cube, &self.net.marks);
        cubes.iter().map(|drawn| drawn.miss(&views)).collect()
    }

    fn opposite_face(&self, cell: Cell) -> Option<Vec<Choice>> {
        let folding = self.folding()?;
        let opposite = folding.face_at(cell)?.opposite();
        folding.cells_on(opposite).next().map(|_| vec![Choice::Face(opposite)])
    }

    fn right_cube(&self, cubes: &[CubeView; 4]) -> Option<Vec<Choice>> {
        let views = CubeView::all(self.cube()?, &self.net.marks);
        let right = (0..cubes.len()).filter(|&index| cubes[index].miss(&views).is_none());
        let right: Vec<Choice> = right.map(Choice::Cube).collect();
        let are_near = cubes.iter().all(|cube| cube.takes_its_marks_from(&self.net.marks));
        (right.len() == 1 && are_near).then_some(right)
    }
}

fn missing_places(cells: &[Cell]) -> Vec<Cell> {
    let mut places: Vec<Cell> = cells.iter().flat_map(|cell| cell.neighbours()).collect();
    places.sort_unstable();
    places.dedup();
    let mut checker = NetChecker::default();
    places.retain(|&place| {
        let grid = Grid::around(&[cells, &[place]].concat(), 0);
        checker.verdict(&grid).is_ok_and(|verdict| verdict.folds())
    });
    places
}

/// The box with no lid that `grid` makes, with a gap for its lid.
fn without_a_face(grid: &Grid) -> Option<Folding> {
    let mut folding = NetChecker::new(true).verdict(grid).ok()?.foldings().first()?.clone();
    let wall = folding.squares.iter().find(|square| square.face == Face::Front)?.frame;
    let upward = (0..4).find(|&side| wall.toward(side) == -folding.upright.down)?;
    folding.gaps.push(wall.across(upward, true));
    Some(folding)
}

/// In reading order. `None` unless the pips given settle a whole die.
fn missing_pips(cube: &Folding, marks: &Marks) -> Option<Vec<Choice>> {
    let mut pips: Vec<(Cell, u8)> = Vec::new();
    for square in &cube.squares {
        let across = cube.cells_on(square.face.opposite()).next()?;
        let [here, there] = [square.cell, across].map(|cell| marks.get(&cell).map(|mark| &mark.symbol));
        let number = match (here, there) {
            (Some(Symbol::Pips(here)), None) => *here,
            (Some(Symbol::Pips(here)), Some(Symbol::Pips(there))) if here + there == DIE_SUM => *here,
            (None, Some(Symbol::Pips(there))) => DIE_SUM - there,
            _ => return None,
        };
        if pips.iter().any(|&(_, used)| used == number) {
            return None;
        }
        pips.push((square.cell, number));
    }
    pips.retain(|(cell, _)| !marks.contains_key(cell));
    pips.sort_unstable();
    Some(pips.into_iter().map(|(cell, number)| Choice::Pips(cell, number)).collect())
}

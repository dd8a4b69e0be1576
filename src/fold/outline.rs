//! The edges and corners round a net, and which of them meet on the box.

use rustc_hash::FxHashMap;

use super::folding::Folding;
use super::frame::{Axes, Vector};
use crate::geometry::Cell;

/// A point where grid lines cross, named by the cell that has it at its top left.
pub(crate) type GridPoint = Cell;

/// A line between two points. As `segment` makes it, the ends are in reading order.
pub(crate) type Segment = [GridPoint; 2];

pub(crate) fn segment(a: GridPoint, b: GridPoint) -> Segment {
    [a.min(b), a.max(b)]
}

/// Whether it runs along a grid line.
pub(crate) fn is_straight([a, b]: Segment) -> bool {
    a.row == b.row || a.col == b.col
}

/// Of one that is straight.
pub(crate) fn length_of([a, b]: Segment) -> usize {
    (a.row.abs_diff(b.row) + a.col.abs_diff(b.col)) as usize
}

/// Where each side of a square starts, from its top left corner.
const STARTS: [Cell; 4] = [Cell::new(0, 1), Cell::new(1, 1), Cell::new(1, 0), Cell::new(0, 0)];

/// A run of the outline that is straight on paper and on the box, and meets at most one other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stretch {
    pub from: GridPoint,
    pub to: GridPoint,
    /// Which way is out of the net, as in `Cell::STEPS`.
    pub side: usize,
    /// The edge that it is glued to, which runs the other way.
    pub mate: Option<usize>,
    /// Where its ends lie on the box.
    pub on_box: Option<[Vector; 2]>,
}

/// Anticlockwise from the top left, as school books letter a net. Corner `n` is where edge `n` starts.
#[derive(Clone, Debug, Default)]
pub(crate) struct Outline {
    pub edges: Vec<Stretch>,
}

impl Stretch {
    pub fn line(self) -> Segment {
        [self.from, self.to]
    }

    /// Which of the box's three directions it runs in.
    pub fn axis(self) -> Option<usize> {
        self.on_box.map(|[from, to]| (to - from).axis())
    }

    /// The square whose side it starts along.
    pub fn first_square(self) -> Cell {
        self.from - STARTS[self.side]
    }
}

impl Outline {
    /// Round sorted `cells` that make no box, so that each side of a square is an edge and none meet.
    pub fn flat(cells: &[Cell]) -> Self {
        Self { edges: walk(cells).into_iter().map(|(cell, side)| side_of(cell, side)).collect() }
    }

    pub fn of(folding: &Folding) -> Self {
        let frames: FxHashMap<Cell, Axes> =
            folding.squares.iter().map(|square| (square.cell, square.frame)).collect();
        let mut cells: Vec<Cell> = frames.keys().copied().collect();
        cells.sort_unstable();
        let on_box = |(cell, side): (Cell, usize)| {
            let frame = frames[&cell];
            let middle = frame.centre + frame.toward(side);
            let ends = [middle + frame.toward(side + 1), middle + frame.toward(side + 3)];
            Stretch { on_box: Some(ends), ..side_of(cell, side) }
        };
        let mut sides: Vec<Stretch> = walk(&cells).into_iter().map(on_box).collect();
        find_mates(&mut sides);
        let mut edges: Vec<Stretch> = Vec::new();
        for (index, side) in sides.iter().enumerate() {
            match edges.last_mut() {
                Some(edge) if continues(&sides, index) => {
                    edge.to = side.to;
                    edge.on_box = edge.on_box.zip(side.on_box).map(|([from, _], [_, to])| [from, to]);
                }
                _ => edges.push(*side),
            }
        }
        find_mates(&mut edges);
        Self { edges }
    }

    /// The pairs of edges that meet. A seam's number is its place here, from 1.
    pub fn seams(&self) -> Vec<[usize; 2]> {
        let pairs = self.edges.iter().enumerate().filter_map(|(index, edge)| Some([index, edge.mate?]));
        pairs.filter(|[index, mate]| index < mate).collect()
    }

    pub fn corner_at(&self, point: GridPoint) -> Option<usize> {
        self.edges.iter().position(|edge| edge.from == point)
    }

    pub fn edge_between(&self, [a, b]: [GridPoint; 2]) -> Option<usize> {
        self.edges.iter().position(|edge| edge.line() == [a, b] || edge.line() == [b, a])
    }

    /// The edges that lead from one end of `line` to the other, if they are in a line.
    pub fn edges_along(&self, line: Segment) -> Option<Vec<Stretch>> {
        let from_start = |[start, end]: Segment| {
            let first = self.corner_at(start)?;
            let round = self.edges[first..].iter().chain(&self.edges[..first]).copied();
            let mut run: Vec<Stretch> =
                round.take_while(|edge| edge.side == self.edges[first].side).collect();
            run.truncate(run.iter().position(|edge| edge.to == end)? + 1);
            Some(run)
        };
        from_start(line).or_else(|| from_start([line[1], line[0]]))
    }

    /// The corners at an edge's start and end.
    pub fn ends(&self, edge: usize) -> [usize; 2] {
        [edge, (edge + 1) % self.edges.len()]
    }

    /// The other corners that come to the same point of the box.
    pub fn corners_meeting(&self, corner: usize) -> Vec<usize> {
        let place = |corner: usize| self.edges[corner].on_box.map(|[from, _]| from);
        let meets =
            |other: &usize| *other != corner && place(corner).is_some() && place(*other) == place(corner);
        (0..self.edges.len()).filter(meets).collect()
    }
}

/// The outer sides of the squares, in order. Only the part that holds the first cell is walked round.
fn walk(cells: &[Cell]) -> Vec<(Cell, usize)> {
    const LEFT: usize = 3;
    let is_inside = |cell: Cell| cells.binary_search(&cell).is_ok();
    let Some(&first) = cells.first() else { return Vec::new() };
    let mut sides = vec![(first, LEFT)];
    loop {
        let (cell, side) = sides[sides.len() - 1];
        let heading = (side + 3) % 4;
        let ahead = cell + Cell::STEPS[heading];
        let next = if !is_inside(ahead) {
            (cell, heading)
        } else if is_inside(ahead + Cell::STEPS[side]) {
            (ahead + Cell::STEPS[side], (side + 1) % 4)
        } else {
            (ahead, side)
        };
        if next == sides[0] {
            return sides;
        }
        sides.push(next);
    }
}

fn side_of(cell: Cell, side: usize) -> Stretch {
    Stretch { from: cell + STARTS[side], to: cell + STARTS[(side + 3) % 4], side, mate: None, on_box: None }
}

fn find_mates(edges: &mut [Stretch]) {
    let by_ends: FxHashMap<[Vector; 2], usize> =
        edges.iter().enumerate().filter_map(|(index, edge)| Some((edge.on_box?, index))).collect();
    for edge in edges {
        edge.mate = edge.on_box.and_then(|[from, to]| by_ends.get(&[to, from]).copied());
    }
}

/// Whether a square's side goes straight on from the one before, and so does what it is glued to.
fn continues(sides: &[Stretch], index: usize) -> bool {
    let heading = |run: Stretch| (run.side, run.on_box.map(|[from, to]| to - from));
    let goes_on = |first: usize| heading(sides[first]) == heading(sides[first + 1]);
    goes_on(index - 1)
        && match (sides[index - 1].mate, sides[index].mate) {
            (Some(earlier), Some(later)) => later + 1 == earlier && goes_on(later),
            (None, None) => true,
            _ => false,
        }
}

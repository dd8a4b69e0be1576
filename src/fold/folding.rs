//! One way of laying a net on a box: its hinges, faces, seams and gaps.

use rustc_hash::{FxHashMap, FxHashSet};

use super::net::Net;
use super::surface::{Pose, Surface};
use super::{Frame, Sides, Vector};
use crate::geometry::{Bounds, Cell};

/// A net folded round a box.
#[derive(Clone, Debug)]
pub struct Folding {
    pub(crate) sides: Sides,
    /// The first is the front and stays still; every other follows the one it hangs on.
    pub(crate) squares: Vec<Square>,
    /// Places on the box that stay open, when the attempt fails.
    pub(crate) gaps: Vec<Frame>,
    grid: Bounds,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Square {
    pub cell: Cell,
    /// Where it ends up.
    pub frame: Frame,
    pub hinge: Option<Hinge>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hinge {
    pub parent: usize,
    /// The parent's side that holds this square.
    pub side: usize,
    pub bent: bool,
}

/// One side of a cell, numbered as in `Cell::STEPS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Edge {
    pub cell: Cell,
    pub side: usize,
}

impl Folding {
    /// The box's side lengths, ascending.
    pub fn sides(&self) -> [usize; 3] {
        self.sides.lengths()
    }

    /// The net's grid with a letter on each square and `.` elsewhere. U and D, L and R, F and B are opposite.
    pub fn faces(&self) -> Vec<String> {
        let mut rows = vec![vec!['.'; self.grid.cols as usize]; self.grid.rows as usize];
        for square in &self.squares {
            rows[square.cell.row as usize][square.cell.col as usize] = square.frame.face().letter();
        }
        rows.into_iter().map(String::from_iter).collect()
    }

    /// Hinges inside the `stiff` blocks stay flat, as paper cannot bend both ways at once.
    pub(super) fn new(
        net: &Net,
        grid: Bounds,
        surface: &Surface,
        poses: &[Pose],
        stiff: &[[usize; 4]],
    ) -> Self {
        let stiff_pairs = stiff.iter().flat_map(|&[a, b, c, d]| [(a, b), (a, c), (b, d), (c, d)]);
        let stiff_pairs: FxHashSet<(usize, usize)> = stiff_pairs.map(|(a, b)| (a.min(b), a.max(b))).collect();
        let mut squares = vec![Square { cell: net.cells[0], frame: Frame::FRONT, hinge: None }];
        for (square, &(parent, side)) in (1..).zip(&net.hinges) {
            let crosses_edge = surface.frame(poses[parent]).normal() != surface.frame(poses[square]).normal();
            let bent = crosses_edge && !stiff_pairs.contains(&(parent, square));
            let frame = squares[parent].frame.across(side, bent);
            squares.push(Square {
                cell: net.cells[square],
                frame,
                hinge: Some(Hinge { parent, side, bent }),
            });
        }
        let covered: FxHashSet<Vector> = squares.iter().map(|square| square.frame.centre).collect();
        let places = surface.places().map(|pose| surface.frame(poses[0]).view_of(surface.frame(pose)));
        let gaps = places.filter(|place| !covered.contains(&place.centre)).collect();
        Self { sides: surface.sides, squares, gaps, grid }
    }

    /// For each square that lands where an earlier one lies: that one, and itself.
    pub(crate) fn clashes(&self) -> Vec<[usize; 2]> {
        let mut first_at: FxHashMap<Vector, usize> = FxHashMap::default();
        let pairs = self.squares.iter().enumerate();
        let pairs =
            pairs.map(|(index, square)| [*first_at.entry(square.frame.centre).or_insert(index), index]);
        pairs.filter(|[first, later]| first != later).collect()
    }

    /// The pairs of cut edges that meet on the closed box, in reading order.
    pub(crate) fn seams(&self) -> Vec<[Edge; 2]> {
        let cells: FxHashSet<Cell> = self.squares.iter().map(|square| square.cell).collect();
        let mut unpaired: FxHashMap<Vector, Edge> = FxHashMap::default();
        let mut seams = Vec::new();
        for &Square { cell, frame, .. } in &self.squares {
            for side in (0..4).filter(|&side| !cells.contains(&(cell + Cell::STEPS[side]))) {
                let edge = Edge { cell, side };
                if let Some(other) = unpaired.insert(frame.centre + frame.toward(side), edge) {
                    seams.push([edge.min(other), edge.max(other)]);
                }
            }
        }
        seams.sort_unstable();
        seams
    }
}

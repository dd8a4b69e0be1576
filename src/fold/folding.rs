//! One way of laying a net on a box: its hinges, faces and gaps.

use rustc_hash::{FxHashMap, FxHashSet};

use super::frame::{Axes, Face, Vector};
use super::hinged::HingedNet;
use super::sides::{BoxShape, Sides};
use super::surface::{Surface, SurfacePose};
use crate::geometry::{Bounds, Cell};

/// A net folded round a box.
#[derive(Clone, Debug)]
pub struct Folding {
    pub(crate) shape: BoxShape,
    /// Whose view names the faces: the reader's, or for a box with no lid one that has the opening on top.
    pub(crate) upright: Axes,
    /// The first stays still, facing the reader; every other follows the one it hangs on.
    pub(crate) squares: Vec<Square>,
    /// Places on the box that stay open, when the attempt fails.
    pub(crate) gaps: Vec<Axes>,
    grid: Bounds,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Square {
    pub cell: Cell,
    /// Where it ends up.
    pub frame: Axes,
    pub face: Face,
    pub hinge: Option<Hinge>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hinge {
    pub parent: usize,
    /// The parent's side that holds this square.
    pub side: usize,
    pub bent: bool,
}

impl Folding {
    /// The box's side lengths, ascending.
    pub fn sides(&self) -> [usize; 3] {
        self.shape.sides.lengths()
    }

    /// The net's grid with a letter on each square and `.` elsewhere. U and D, L and R, F and B are opposite.
    pub fn faces(&self) -> Vec<String> {
        let mut rows = vec![vec!['.'; self.grid.cols as usize]; self.grid.rows as usize];
        for square in &self.squares {
            rows[square.cell.row as usize][square.cell.col as usize] = square.face.letter();
        }
        rows.into_iter().map(String::from_iter).collect()
    }

    /// Hinges inside the `stiff` blocks stay flat, as paper cannot bend both ways at once.
    pub(super) fn new(
        net: &HingedNet,
        grid: Bounds,
        surface: &Surface,
        poses: &[SurfacePose],
        stiff: &[[usize; 4]],
    ) -> Self {
        let stiff_pairs = stiff.iter().flat_map(|&[a, b, c, d]| [(a, b), (a, c), (b, d), (c, d)]);
        let stiff_pairs: FxHashSet<(usize, usize)> = stiff_pairs.map(|(a, b)| (a.min(b), a.max(b))).collect();
        let upright = surface.opening_from(poses[0]).map_or(Axes::FRONT, Axes::with_up);
        let squares = hung(net, upright, |parent, square| {
            let crosses_edge = surface.frame(poses[parent]).normal() != surface.frame(poses[square]).normal();
            crosses_edge && !stiff_pairs.contains(&(parent, square))
        });
        let covered: FxHashSet<Vector> = squares.iter().map(|square| square.frame.centre).collect();
        let places = surface.places().filter(|&pose| !surface.is_opening(pose));
        let places = places.map(|pose| surface.frame(poses[0]).view_of(surface.frame(pose)));
        let gaps = places.filter(|place| !covered.contains(&place.centre)).collect();
        Self { shape: surface.shape, upright, squares, gaps, grid }
    }

    /// Bent wherever two of the rectangles join, whatever comes of it.
    pub(super) fn creased(net: &HingedNet, grid: Bounds, rectangles: &[Bounds]) -> Self {
        let holder = |square: usize| rectangles.iter().position(|bounds| bounds.contains(net.cells[square]));
        let squares = hung(net, Axes::FRONT, |parent, square| holder(parent) != holder(square));
        let lengths = [0, 1, 2].map(|axis| {
            let along = squares.iter().filter(|square| square.frame.normal().axis() != axis);
            let centres = along.map(|square| square.frame.centre.0[axis]);
            centres.clone().max().zip(centres.min()).map_or(1, |(high, low)| (high - low) / 2 + 1)
        });
        // A side that no face reaches is like the one across from it.
        let is_bare = |face: Face| squares.iter().all(|square| square.face != face);
        let across = |frame: Axes| {
            let centre = frame.centre - frame.normal() * (2 * lengths[frame.normal().axis()]);
            Axes { centre, right: -frame.right, ..frame }
        };
        let facing_a_gap = squares.iter().filter(|square| is_bare(square.face.opposite()));
        let gaps = facing_a_gap.map(|square| across(square.frame)).collect();
        let shape = BoxShape::closed(Sides::new(lengths.map(|length| length as usize)));
        Self { shape, upright: Axes::FRONT, squares, gaps, grid }
    }

    pub(crate) fn face_at(&self, cell: Cell) -> Option<Face> {
        self.squares.iter().find(|square| square.cell == cell).map(|square| square.face)
    }

    pub(crate) fn cells_on(&self, face: Face) -> impl Iterator<Item = Cell> + '_ {
        self.squares.iter().filter(move |square| square.face == face).map(|square| square.cell)
    }

    /// The rectangle of paper that makes `face`, if no cut crosses it.
    pub(crate) fn whole_face(&self, face: Face) -> Option<Bounds> {
        let bounds = Bounds::of(self.cells_on(face));
        (bounds.area() > 0 && bounds.area() == self.cells_on(face).count()).then_some(bounds)
    }

    /// For each square that lands where an earlier one lies: that one, and itself.
    pub(crate) fn clashes(&self) -> Vec<[usize; 2]> {
        let mut first_at: FxHashMap<Vector, usize> = FxHashMap::default();
        let mut clashes = Vec::new();
        for (index, square) in self.squares.iter().enumerate() {
            let first = *first_at.entry(square.frame.centre).or_insert(index);
            if first != index {
                clashes.push([first, index]);
            }
        }
        clashes
    }
}

/// Each square where its hinges carry it. `is_bent` is asked about a parent and a square that hangs on it.
fn hung(net: &HingedNet, upright: Axes, is_bent: impl Fn(usize, usize) -> bool) -> Vec<Square> {
    let square_at = |cell: Cell, frame: Axes, hinge: Option<Hinge>| Square {
        cell,
        frame,
        face: upright.view_of(frame).face(),
        hinge,
    };
    let mut squares = vec![square_at(net.cells[0], Axes::FRONT, None)];
    for (square, &(parent, side)) in (1..).zip(&net.hinges) {
        let bent = is_bent(parent, square);
        let frame = squares[parent].frame.across(side, bent);
        squares.push(square_at(net.cells[square], frame, Some(Hinge { parent, side, bent })));
    }
    squares
}

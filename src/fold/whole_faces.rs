//! The nets of a box that are cut only along its edges. Each is a net of the cube, stretched.

use std::collections::{BTreeMap, BTreeSet};

use super::folding::Folding;
use super::sides::BoxShape;
use super::verdict::NetChecker;
use crate::geometry::{Bounds, Cell, Grid, Shape, Turning};

/// A net as the rectangles of its faces.
#[derive(Clone, Debug)]
pub(crate) struct WholeFaceNet {
    pub faces: Vec<Bounds>,
}

impl WholeFaceNet {
    /// With its top left corner at the origin. `lengths` are along the folding's x, y and z.
    pub fn stretched(cube: &Folding, lengths: [i32; 3]) -> Self {
        let mut faces: Vec<Bounds> = Vec::new();
        for square in &cube.squares {
            let rows = lengths[square.frame.down.axis()];
            let cols = lengths[square.frame.right.axis()];
            let first = square.hinge.map_or(Cell::default(), |hinge| {
                let parent = faces[hinge.parent];
                let shifts = [(-rows, 0), (0, parent.cols), (parent.rows, 0), (0, -cols)];
                parent.first + Cell::new(shifts[hinge.side].0, shifts[hinge.side].1)
            });
            faces.push(Bounds { first, rows, cols });
        }
        let corner = Bounds::of(faces.iter().map(|face| face.first)).first;
        Self { faces: faces.into_iter().map(|face| Bounds { first: face.first - corner, ..face }).collect() }
    }

    pub fn cells(&self) -> Vec<Cell> {
        self.faces.iter().flat_map(|face| face.cells()).collect()
    }

    /// The same for nets that are rotations or reflections of each other. The bends of the outline fix
    /// a shape, and they are the points where an odd number of rectangles have a corner.
    fn identity(&self) -> Shape {
        let mut bends = BTreeSet::new();
        for face in &self.faces {
            for (row, col) in [(0, 0), (0, face.cols), (face.rows, 0), (face.rows, face.cols)] {
                let corner = face.first + Cell::new(row, col);
                if !bends.remove(&corner) {
                    bends.insert(corner);
                }
            }
        }
        Shape::new(bends).canonical(Turning::RotateAndFlip)
    }
}

/// Each net once, up to rotation and reflection, those that take the least paper first. With `second`,
/// only those that make both boxes in this way.
pub(crate) fn whole_face_nets(shape: BoxShape, second: Option<BoxShape>) -> Vec<WholeFaceNet> {
    let mut nets = by_identity(shape);
    if let Some(second) = second {
        let of_second = by_identity(second);
        nets.retain(|identity, _| of_second.contains_key(identity));
    }
    let mut nets: Vec<(Shape, WholeFaceNet)> = nets.into_iter().collect();
    nets.sort_by_key(|(identity, _)| identity.bounds().area());
    nets.into_iter().map(|(_, net)| net).collect()
}

fn by_identity(shape: BoxShape) -> BTreeMap<Shape, WholeFaceNet> {
    const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let mut checker = NetChecker::new(shape.is_open());
    let mut nets = BTreeMap::new();
    for pattern in Shape::polyominoes(if shape.is_open() { 5 } else { 6 }, Turning::RotateAndFlip) {
        let Ok(verdict) = checker.verdict(&Grid::around(pattern.cells(), 0)) else { continue };
        let Some(cube) = verdict.foldings().first() else { continue };
        let upward = cube.upright.down.axis();
        for order in ORDERS {
            if shape.open_axis.is_none_or(|height| order[upward] == height) {
                let net = WholeFaceNet::stretched(cube, order.map(|side| shape.sides.lengths()[side] as i32));
                nets.entry(net.identity()).or_insert(net);
            }
        }
    }
    nets
}

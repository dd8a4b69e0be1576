//! From where the paper is seen.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Mat3, Quat, Vec2, Vec3};

use super::paper::in_space;
use crate::fold::{Choice, Frame, Question, SolvedNet};
use crate::picture::drawing::Point;
use crate::picture::viewpoint::Viewpoint;

/// The eye's distance, in radii of the paper.
const DISTANCE: f32 = 5.0;
/// Turn and tilt, looking at the flat net and at the closed box.
const FLAT_ANGLES: Vec2 = Vec2::new(-0.22, 0.3);
const CLOSED_ANGLES: Vec2 = Vec2::new(-0.6, 0.5);

/// The turn and tilt from which the net is seen.
pub(crate) fn viewing_angles(solved: &SolvedNet, viewpoint: Viewpoint) -> Vec2 {
    viewpoint.angles.unwrap_or_else(|| FLAT_ANGLES.lerp(closed_angles(solved), viewpoint.stage))
}

pub(super) struct Camera {
    pub turn: Quat,
    target: Vec3,
    distance: f32,
    /// The length on the page of a square's side at the target.
    pub scale: f32,
    middle: Point,
}

impl Camera {
    /// Has all of `corners` in view on a page of `size`.
    pub fn new(solved: &SolvedNet, viewpoint: Viewpoint, corners: &[Vec3], size: Point) -> Self {
        let low = corners.iter().copied().fold(Vec3::MAX, Vec3::min);
        let high = corners.iter().copied().fold(Vec3::MIN, Vec3::max);
        let target = low.midpoint(high);
        let radius = corners.iter().map(|corner| corner.distance(target)).fold(0.0, f32::max);
        let scale = size.min_element() / radius * (0.49 - 0.07 * viewpoint.stage) * viewpoint.zoom.exp();
        let upright = upright(solved);
        let axes =
            Mat3::from_cols(in_space(upright.right), -in_space(upright.down), in_space(upright.normal()));
        let set_upright = Quat::IDENTITY.slerp(Quat::from_mat3(&axes).inverse(), viewpoint.stage);
        let turn = rotation(viewing_angles(solved, viewpoint)) * set_upright;
        Self { turn, target, distance: DISTANCE * radius, scale, middle: size / 2.0 }
    }

    pub fn eye(&self) -> Vec3 {
        self.target + self.turn.inverse() * Vec3::Z * self.distance
    }

    pub fn project(&self, place: Vec3) -> Point {
        let seen = self.turn * (place - self.target);
        self.middle + Point::new(seen.x, -seen.y) * self.scale * self.distance / (self.distance - seen.z)
    }

    pub fn ray_through(&self, point: Point) -> Vec3 {
        let offset = (point - self.middle) / self.scale;
        self.turn.inverse() * Vec3::new(offset.x, -offset.y, -self.distance)
    }
}

fn rotation(angles: Vec2) -> Quat {
    Quat::from_rotation_x(angles.y) * Quat::from_rotation_y(angles.x)
}

/// The view from which the closed box is upright. It is that of the right cube, if four are drawn.
fn upright(solved: &SolvedNet) -> Frame {
    let Some(folding) = solved.shown() else { return Frame::FRONT };
    let as_drawn = match &solved.net.question {
        Question::WhichCube(cubes) => cubes.iter().find_map(|cube| cube.front_on(folding, &solved.net.marks)),
        _ => None,
    };
    as_drawn.unwrap_or(folding.upright)
}

/// The box stays upright, and is turned to show as much as it can of what matters.
fn closed_angles(solved: &SolvedNet) -> Vec2 {
    let upright = upright(solved);
    let normals: Vec<Vec3> =
        places_to_show(solved).into_iter().map(|place| in_space(upright.view_of(place).normal())).collect();
    let shows = |angles: Vec2| -> Vec<bool> {
        normals.iter().map(|&normal| (rotation(angles) * normal).z > 0.0).collect()
    };
    let mut best = CLOSED_ANGLES;
    for tilt in [CLOSED_ANGLES.y, -CLOSED_ANGLES.y] {
        for turn in [0.0, FRAC_PI_2, -FRAC_PI_2, PI] {
            let angles = Vec2::new(CLOSED_ANGLES.x + turn, tilt);
            if shows(angles) > shows(best) {
                best = angles;
            }
        }
    }
    best
}

/// The most important first: an overlap and a gap, or the squares that a question and its answer name.
fn places_to_show(solved: &SolvedNet) -> Vec<Frame> {
    let Some(folding) = solved.shown() else { return Vec::new() };
    let mut places =
        Vec::from_iter(folding.clashes().first().map(|&[square, _]| folding.squares[square].frame));
    places.extend(folding.gaps.first());
    for choice in solved.key.iter().copied().chain(solved.subject()) {
        let cell = match choice {
            Choice::Face(face) => folding.cells_on(face).next(),
            Choice::Edge(index) | Choice::Corner(index) => Some(solved.outline.edges[index].first_square()),
            Choice::Pips(cell, _) => Some(cell),
            Choice::Yes | Choice::No | Choice::Place(_) | Choice::Cube(_) => None,
        };
        places.extend(
            folding.squares.iter().find(|square| Some(square.cell) == cell).map(|square| square.frame),
        );
    }
    places
}

//! Orders panels from back to front, so that painting them in turn hides the right parts.

use glam::{Vec2, Vec3};

use super::paper::Panel;

/// Up to this many panels are cut where they cross, which is always right. More are only sorted by
/// distance, which is right once they lie on a box.
const MOST_CUT_PANELS: usize = 64;
const THIN: f32 = 1e-3;

/// A convex part of a panel, in the panel's own coordinates.
pub(super) struct Fragment {
    pub panel: usize,
    pub corners: Vec<Vec2>,
}

pub(super) fn back_to_front(panels: &[Panel], eye: Vec3) -> Vec<Fragment> {
    let mut fragments: Vec<Fragment> =
        (0..panels.len()).map(|panel| Fragment { panel, corners: Panel::CORNERS.to_vec() }).collect();
    if panels.len() <= MOST_CUT_PANELS {
        return partitioned(fragments, panels, eye);
    }
    let distance = |fragment: &Fragment| panels[fragment.panel].centre.distance_squared(eye);
    fragments.sort_by(|a, b| distance(b).total_cmp(&distance(a)));
    fragments
}

/// Binary space partitioning: all that is behind one panel's plane, what lies in it, all that is in front.
fn partitioned(fragments: Vec<Fragment>, panels: &[Panel], eye: Vec3) -> Vec<Fragment> {
    let heights = |fragment: &Fragment, plane: Panel| -> Vec<f32> {
        let toward_eye = plane.normal() * (eye - plane.centre).dot(plane.normal()).signum();
        fragment
            .corners
            .iter()
            .map(|&corner| (panels[fragment.panel].point(corner) - plane.centre).dot(toward_eye))
            .collect()
    };
    let sides = |heights: &[f32]| {
        [heights.iter().any(|&height| height < -THIN), heights.iter().any(|&height| height > THIN)]
    };
    let cuts = |plane: &Panel| {
        fragments.iter().filter(|fragment| sides(&heights(fragment, *plane)) == [true; 2]).count()
    };
    let Some(plane) = fragments.iter().take(8).map(|fragment| panels[fragment.panel]).min_by_key(cuts) else {
        return fragments;
    };
    let (mut behind, mut within, mut in_front) = (Vec::new(), Vec::new(), Vec::new());
    for fragment in fragments {
        let heights = heights(&fragment, plane);
        match sides(&heights) {
            [false, false] => within.push(fragment),
            [true, false] => behind.push(fragment),
            [false, true] => in_front.push(fragment),
            [true, true] => {
                behind.push(fragment.part(&heights, -1.0));
                in_front.push(fragment.part(&heights, 1.0));
            }
        }
    }
    let mut ordered = partitioned(behind, panels, eye);
    ordered.extend(within.into_iter().chain(partitioned(in_front, panels, eye)));
    ordered
}

impl Fragment {
    /// What lies on the side of a plane where heights have `sign`.
    fn part(&self, heights: &[f32], sign: f32) -> Self {
        let mut corners = Vec::new();
        for index in 0..self.corners.len() {
            let next = (index + 1) % self.corners.len();
            let (here, there) = (heights[index] * sign, heights[next] * sign);
            corners.extend((here >= -THIN).then_some(self.corners[index]));
            if here.min(there) < -THIN && here.max(there) > THIN {
                corners.push(self.corners[index].lerp(self.corners[next], here / (here - there)));
            }
        }
        Self { panel: self.panel, corners }
    }

    pub fn edges(&self) -> impl Iterator<Item = [Vec2; 2]> + '_ {
        (0..self.corners.len())
            .map(|index| [self.corners[index], self.corners[(index + 1) % self.corners.len()]])
    }

    /// The edges that are the panel's own, not cuts.
    pub fn outer_edges(&self) -> impl Iterator<Item = [Vec2; 2]> + '_ {
        self.edges().filter(|[from, to]| ((*from + *to) / 2.0).abs().max_element() > 1.0 - THIN)
    }

    pub fn contains(&self, point: Vec2) -> bool {
        self.edges().all(|[from, to]| (to - from).perp_dot(point - from) >= 0.0)
    }
}

impl Panel {
    /// Where the ray from `eye` along `direction` meets this panel's plane: how far along, and the point.
    pub fn meets(self, eye: Vec3, direction: Vec3) -> (f32, Vec2) {
        let along = (self.centre - eye).dot(self.normal()) / direction.dot(self.normal());
        let offset = eye + direction * along - self.centre;
        (along, Vec2::new(offset.dot(self.right), offset.dot(self.down)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Grid, Shape, Turning};

    #[test]
    fn the_last_fragment_painted_along_any_ray_is_the_nearest() {
        let mut rng = fastrand::Rng::with_seed(3);
        let mut spread = || Vec3::new(rng.f32(), rng.f32(), rng.f32()) * 2.0 - 1.0;
        for shape in Shape::polyominoes(6, Turning::RotateAndFlip) {
            let verdict = crate::fold::Judge::default().verdict(&Grid::around(shape.cells(), 0)).unwrap();
            for tenth in 0..=10 {
                let (panels, eye) = (
                    super::super::paper::panels(verdict.shown(0).unwrap(), tenth as f32 / 10.0),
                    spread().normalize() * 20.0,
                );
                let fragments = back_to_front(&panels, eye);
                for direction in (0..40).map(|_| spread() * 3.0 - eye) {
                    let hits = fragments
                        .iter()
                        .map(|fragment| (fragment, panels[fragment.panel].meets(eye, direction)));
                    let distances: Vec<f32> = hits
                        .filter(|(fragment, (_, at))| fragment.contains(*at))
                        .map(|(_, (along, _))| along)
                        .collect();
                    assert!(distances.is_sorted_by(|a, b| a + 1e-3 >= *b));
                }
            }
        }
    }
}

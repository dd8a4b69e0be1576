//! Where the paper is at any stage of its folding. The unit is half a square's side, as in the solver.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3};

use crate::fold::{Folding, Frame, Square, Vector};

/// A square in space.
#[derive(Clone, Copy, Debug)]
pub(super) struct Panel {
    pub centre: Vec3,
    pub right: Vec3,
    pub down: Vec3,
}

pub(super) fn in_space(vector: Vector) -> Vec3 {
    Vec3::from(vector.0.map(|part| part as f32))
}

impl Panel {
    /// In the panel's own coordinates, clockwise from the top left.
    pub const CORNERS: [Vec2; 4] =
        [Vec2::new(-1.0, -1.0), Vec2::new(1.0, -1.0), Vec2::new(1.0, 1.0), Vec2::new(-1.0, 1.0)];

    pub fn of(frame: Frame) -> Self {
        Self { centre: in_space(frame.centre), right: in_space(frame.right), down: in_space(frame.down) }
    }

    pub fn normal(self) -> Vec3 {
        self.down.cross(self.right)
    }

    pub fn point(self, local: Vec2) -> Vec3 {
        self.centre + self.right * local.x + self.down * local.y
    }

    /// The square hinged on `side`, bent away from the drawn side by `angle`.
    fn across(self, side: usize, angle: f32) -> Self {
        let step = [-self.down, self.right, self.down, -self.right][side];
        let onward = step * angle.cos() - self.normal() * angle.sin();
        let (centre, sense) = (self.centre + step + onward, [-1.0, 1.0, 1.0, -1.0][side]);
        if side.is_multiple_of(2) {
            Self { centre, down: onward * sense, ..self }
        } else {
            Self { centre, right: onward * sense, ..self }
        }
    }
}

/// One panel for each square, from flat at `stage` 0 to closed at 1.
pub(super) fn panels(folding: &Folding, stage: f32) -> Vec<Panel> {
    let mut panels: Vec<Panel> = Vec::with_capacity(folding.squares.len());
    for &Square { frame, hinge, .. } in &folding.squares {
        panels.push(hinge.map_or(Panel::of(frame), |hinge| {
            panels[hinge.parent].across(hinge.side, if hinge.bent { stage * FRAC_PI_2 } else { 0.0 })
        }));
    }
    panels
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::examples;
    use crate::geometry::Cell;
    use crate::puzzle::{Kind, Puzzle};

    fn verdicts() -> Vec<crate::fold::Verdict> {
        let of_example = |example: &crate::puzzle::Document| match &example.puzzle {
            Puzzle::Fold(fold) => fold.solve().flatten().collect::<Vec<_>>(),
            _ => unreachable!(),
        };
        examples::of_kind(Kind::Fold).flat_map(of_example).collect()
    }

    #[test]
    fn joined_edges_stay_together_at_every_stage() {
        for verdict in verdicts() {
            for (folding, stage) in (0..2)
                .filter_map(|choice| verdict.shown(choice))
                .flat_map(|folding| (0..=10).map(move |tenth| (folding, tenth as f32 / 10.0)))
            {
                let placed: Vec<(Cell, Panel)> =
                    folding.squares.iter().map(|square| square.cell).zip(panels(folding, stage)).collect();
                for ((cell, panel), (next, other)) in
                    placed.iter().flat_map(|first| placed.iter().map(move |second| (first, second)))
                {
                    let Some(side) = cell.neighbours().iter().position(|near| near == next) else { continue };
                    for end in 0..2 {
                        let (here, there) =
                            (Panel::CORNERS[(side + end) % 4], Panel::CORNERS[(side + 3 - end) % 4]);
                        assert!(
                            panel.point(here).distance(other.point(there)) < 1e-4,
                            "{cell} and {next} part at stage {stage}"
                        );
                    }
                }
            }
        }
    }

    #[test]
    fn the_closed_net_lies_exactly_on_the_box() {
        for folding in verdicts().iter().flat_map(|verdict| verdict.foldings()) {
            let corners: Vec<Vec3> = panels(folding, 1.0)
                .iter()
                .flat_map(|panel| Panel::CORNERS.map(|corner| panel.point(corner)))
                .collect();
            let [low, high] =
                [Vec3::min, Vec3::max].map(|pick| corners.iter().copied().reduce(pick).unwrap().round());
            let mut sides = (high - low).to_array().map(|length| length as usize / 2);
            sides.sort_unstable();
            assert_eq!(sides, folding.sides());
            assert!(folding.clashes().is_empty() && folding.squares.len() == folding.sides.area());
            for (panel, square) in panels(folding, 1.0).into_iter().zip(&folding.squares) {
                assert!(panel.centre.distance(in_space(square.frame.centre)) < 1e-4);
                let is_inside = |point: Vec3| point.cmpgt(low).all() && point.cmplt(high).all();
                assert!(
                    is_inside(panel.centre - panel.normal() * 0.01)
                        && !is_inside(panel.centre + panel.normal() * 0.01)
                );
            }
        }
    }
}

//! Painting panels in perspective.

use std::sync::Arc;

use eframe::egui::{self, Color32, Galley, Mesh, Painter, Pos2, Rect, Stroke, vec2};
use glam::{Quat, Vec2, Vec3};

use super::Markings;
use super::depth::Fragment;
use super::paper::Panel;
use crate::app::theme::{Colours, INK, bold};
use crate::geometry::Cell;

const PAPER_BACK: Color32 = Color32::from_rgb(0xD8, 0xD6, 0xD0);

pub(super) struct Camera {
    pub turn: Quat,
    pub target: Vec3,
    pub distance: f32,
    /// Points on screen for a unit at the target.
    pub scale: f32,
    pub middle: Pos2,
}

impl Camera {
    pub fn eye(&self) -> Vec3 {
        self.target + self.turn.inverse() * Vec3::Z * self.distance
    }

    pub fn project(&self, point: Vec3) -> Pos2 {
        let seen = self.turn * (point - self.target);
        self.middle + vec2(seen.x, -seen.y) * self.scale * self.distance / (self.distance - seen.z)
    }

    pub fn ray_through(&self, position: Pos2) -> Vec3 {
        let offset = (position - self.middle) / self.scale;
        self.turn.inverse() * Vec3::new(offset.x, -offset.y, -self.distance)
    }
}

pub(super) struct Brush<'a> {
    pub painter: Painter,
    pub camera: &'a Camera,
    pub colours: &'static Colours,
}

impl Brush<'_> {
    fn fill(&self, fragment: &Fragment, panel: Panel, colour: Color32) {
        let mut mesh = Mesh::default();
        fragment
            .corners
            .iter()
            .for_each(|&corner| mesh.colored_vertex(self.camera.project(panel.point(corner)), colour));
        (2..fragment.corners.len() as u32).for_each(|corner| mesh.add_triangle(0, corner - 1, corner));
        self.painter.add(mesh);
    }

    fn edges<'a>(
        &'a self,
        fragment: &'a Fragment,
        panel: Panel,
        inset: f32,
    ) -> impl Iterator<Item = [Pos2; 2]> + 'a {
        fragment
            .outer_edges()
            .map(move |ends| ends.map(|end| self.camera.project(panel.point(end * (1.0 - inset)))))
    }

    pub fn square(
        &self,
        fragment: &Fragment,
        panel: Panel,
        cell: Cell,
        markings: &Markings,
        pointed_at: Option<Cell>,
    ) {
        let side = 2.0 * self.camera.scale;
        let is_outside = (self.camera.eye() - panel.centre).dot(panel.normal()) > 0.0;
        let facing = self.camera.turn * panel.normal() * if is_outside { 1.0 } else { -1.0 };
        let shade = 0.22 * (1.0 - facing.dot(Vec3::new(-0.3, 0.5, 0.81))).min(1.0);
        let paper = if is_outside || markings.is_faulty(cell) {
            markings.colour(cell)
        } else {
            markings.colour(cell).lerp_to_gamma(PAPER_BACK, 0.65)
        };
        self.fill(
            fragment,
            panel,
            paper.lerp_to_gamma(Color32::BLACK, shade + if is_outside { 0.0 } else { 0.24 }),
        );
        let crease = Stroke::new((side / 50.0).clamp(0.4, 1.4), INK);
        self.edges(fragment, panel, 0.0).for_each(|ends| _ = self.painter.line_segment(ends, crease));
        if markings.is_lit(cell, pointed_at) {
            self.fill(fragment, panel, Color32::from_white_alpha(70));
            let width = (side / 25.0).clamp(1.0, 3.5);
            self.edges(fragment, panel, width / side)
                .for_each(|ends| _ = self.painter.line_segment(ends, Stroke::new(width, INK)));
        }
        if markings.is_faulty(cell) {
            let seen = if is_outside { panel } else { Panel { right: -panel.right, ..panel } };
            self.label(fragment, seen, if side >= 44.0 { "Clash" } else { "×" }, INK);
        } else if is_outside {
            self.label(fragment, panel, &markings.label(cell, side), INK);
        }
    }

    pub fn gap(&self, fragment: &Fragment, panel: Panel, strength: f32) {
        let colour = self.colours.bad.gamma_multiply(strength);
        self.fill(fragment, panel, colour.gamma_multiply(0.08));
        self.edges(fragment, panel, 0.04).for_each(|ends| {
            self.painter.extend(egui::Shape::dashed_line(&ends, Stroke::new(2.5, colour), 7.0, 5.0))
        });
        if self.camera.scale >= 22.0
            && fragment.contains(Vec2::ZERO)
            && (self.camera.eye() - panel.centre).dot(panel.normal()) > 0.0
        {
            let galley = self.painter.layout_no_wrap(
                "open".to_owned(),
                bold(13.0),
                self.colours.card.gamma_multiply(strength),
            );
            let rect =
                Rect::from_center_size(self.camera.project(panel.point(Vec2::new(0.0, 0.0))), galley.size());
            self.painter.rect_filled(rect.expand2(vec2(7.0, 3.0)), 9, colour);
            self.painter.galley(rect.min, galley, colour);
        }
    }

    /// Lays the text's own triangles on the paper, so that it turns with it.
    fn label(&self, fragment: &Fragment, panel: Panel, text: &str, colour: Color32) {
        let height = if text.chars().count() > 1 { 0.42 } else { 0.8 };
        let size = (height * self.camera.scale / 4.0).ceil().min(16.0) * 4.0;
        let galley = self.painter.layout_no_wrap(text.to_owned(), bold(size), colour);
        let to_paper =
            |at: Pos2| Vec2::new(at.x - galley.size().x / 2.0, at.y - galley.size().y / 2.0) * height / size;
        let is_whole = [
            galley.rect.left_top(),
            galley.rect.right_top(),
            galley.rect.left_bottom(),
            galley.rect.right_bottom(),
        ]
        .into_iter()
        .all(|corner| fragment.contains(to_paper(corner)));
        let is_edge_on = (self.camera.eye() - panel.centre).normalize().dot(panel.normal()).abs() < 0.25;
        if self.camera.scale < 11.0 || !is_whole || is_edge_on {
            return;
        }
        let mut bent = Galley::clone(&galley);
        for placed in &mut bent.rows {
            let (offset, visuals) =
                (std::mem::take(&mut placed.pos).to_vec2(), &mut Arc::make_mut(&mut placed.row).visuals);
            for vertex in &mut visuals.mesh.vertices {
                vertex.pos = self.camera.project(panel.point(to_paper(vertex.pos + offset)));
            }
            visuals.mesh_bounds = visuals.mesh.calc_bounds();
            bent.mesh_bounds = visuals.mesh_bounds;
        }
        self.painter.galley(Pos2::ZERO, Arc::new(bent), colour);
    }
}

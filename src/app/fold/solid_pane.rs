//! The 3D view.

use std::f32::consts::FRAC_PI_2;

use eframe::egui::{
    self, Align, Align2, CursorIcon, Id, Rect, Response, RichText, Role, Sense, Slider, Ui, WidgetInfo, vec2,
};
use glam::{Quat, Vec2, Vec3};

use super::brush::{Brush, Camera};
use super::depth::back_to_front;
use super::paper::{self, Panel, in_space};
use super::{FoldView, Markings};
use crate::app::theme::{Colours, regular};
use crate::app::widgets::controls::{button, dropdown, row, segmented};
use crate::app::widgets::pane::{cut_footer, pane};
use crate::fold::Folding;
use crate::geometry::Cell;

const FOLD_SECONDS: f32 = 2.2;
/// The eye's distance, in radii of the paper.
const DISTANCE: f32 = 5.0;
/// Turn and tilt, looking at the flat net and at the closed box.
const FLAT_VIEW: Vec2 = Vec2::new(-0.22, 0.3);
const CLOSED_VIEW: Vec2 = Vec2::new(-0.6, 0.5);

#[derive(Default)]
pub(super) struct Solid {
    /// From 0, flat, to 1, closed.
    stage: f32,
    is_playing: bool,
    /// Once the person has dragged it, it no longer turns by itself.
    view: Option<Vec2>,
    /// The logarithm of the magnification.
    zoom: f32,
}

impl FoldView {
    /// Returns the square pointed at.
    pub(super) fn solid_pane(&mut self, ui: &mut Ui, rect: Rect) -> Option<Cell> {
        let boxes: Vec<String> = self
            .verdict()
            .into_iter()
            .flat_map(|verdict| verdict.foldings())
            .map(|folding| folding.sides.to_string())
            .collect();
        let facts =
            if self.folding().is_some() && boxes.len() < 2 { "drag to turn, wheel to zoom" } else { "" };
        let mut area = pane(ui, rect, "Folded", facts, |ui| {
            let choices: Vec<(usize, &str)> = boxes.iter().map(String::as_str).enumerate().collect();
            let chosen = match choices.len() {
                0 | 1 => None,
                2 | 3 => segmented(ui, self.choice, &choices),
                _ => dropdown(ui, choices[self.choice].1, self.choice, &choices),
            };
            if let Some(choice) = chosen {
                (self.choice, self.markings) = (choice, None);
                ui.ctx().request_repaint();
            }
        });
        let footer = cut_footer(&mut area);
        let shown =
            self.verdict.result().and_then(|verdict| verdict.shown(self.choice)).zip(self.markings.as_ref());
        let Some((folding, markings)) = shown else {
            let words = match self.verdict() {
                _ if self.is_hidden(self.selected) => "Answer first; then it folds here.",
                Some(_) => "There is no box to fold this round.",
                None => "",
            };
            ui.painter().text(
                area.center(),
                Align2::CENTER_CENTER,
                words,
                regular(14.0),
                Colours::of(ui).muted,
            );
            return None;
        };
        row(ui, footer, Align::Min, |ui| self.solid.controls(ui));
        self.solid.show(ui, area, folding, markings, self.pointed_at)
    }
}

impl Solid {
    pub fn play(&mut self) {
        (self.stage, self.is_playing) = (0.0, true);
    }

    fn controls(&mut self, ui: &mut Ui) {
        if ui.add(button(if self.is_playing { "Pause" } else { "Play" }).min_size(vec2(64.0, 30.0))).clicked()
        {
            (self.stage, self.is_playing) = (self.stage.fract(), !self.is_playing);
        }
        ui.label(RichText::new("Flat").weak());
        let colours = Colours::of(ui);
        ui.spacing_mut().slider_width = ui.available_width() - 54.0;
        ui.spacing_mut().interact_size.y = 20.0;
        (ui.visuals_mut().selection.bg_fill, ui.visuals_mut().widgets.inactive.bg_fill) =
            (colours.accent, colours.border);
        let slider = Slider::new(&mut self.stage, 0.0..=1.0)
            .show_value(false)
            .trailing_fill(true)
            .handle_shape(egui::style::HandleShape::Circle);
        self.is_playing &= !ui.add(slider).accessible_name("Stage of the fold").changed();
        ui.label(RichText::new("Closed").weak());
        if self.is_playing {
            // Slower at both ends, as hands would be.
            let pace = 0.35 + 4.5 * self.stage * (1.0 - self.stage);
            self.stage =
                (self.stage + pace * ui.input(|input| input.stable_dt).min(0.1) / FOLD_SECONDS).min(1.0);
            self.is_playing = self.stage < 1.0;
            ui.ctx().request_repaint();
        }
    }

    fn show(
        &mut self,
        ui: &Ui,
        area: Rect,
        folding: &Folding,
        markings: &Markings,
        pointed_at: Option<Cell>,
    ) -> Option<Cell> {
        let response = ui
            .interact(area, Id::unique("solid"), Sense::CLICK | Sense::DRAG)
            .on_hover_cursor(CursorIcon::Grab);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "The folding paper"));
        let mut panels = paper::panels(folding, self.stage);
        let camera = self.camera(ui, &response, folding, &panels);
        let gap_strength = (self.stage * 4.0 - 3.0).max(0.0);
        panels.extend(folding.gaps.iter().filter(|_| gap_strength > 0.0).map(|&gap| Panel::of(gap)));
        let fragments = back_to_front(&panels, camera.eye());
        let brush = Brush { painter: ui.painter_at(area), camera: &camera, colours: Colours::of(ui) };
        for fragment in &fragments {
            match folding.squares.get(fragment.panel) {
                Some(square) => {
                    brush.square(fragment, panels[fragment.panel], square.cell, markings, pointed_at)
                }
                None => brush.gap(fragment, panels[fragment.panel], gap_strength),
            }
        }
        let ray = camera.ray_through(response.hover_pos().filter(|_| !response.dragged())?);
        let hits = fragments
            .iter()
            .rev()
            .filter(|fragment| fragment.contains(panels[fragment.panel].meets(camera.eye(), ray).1));
        hits.filter_map(|fragment| folding.squares.get(fragment.panel)).map(|square| square.cell).next()
    }

    fn camera(&mut self, ui: &Ui, response: &Response, folding: &Folding, panels: &[Panel]) -> Camera {
        let mut view = self.view.unwrap_or_else(|| FLAT_VIEW.lerp(closed_view(folding), self.stage));
        if response.dragged() {
            view += Vec2::new(response.drag_delta().x, response.drag_delta().y) / 110.0;
            view.y = view.y.clamp(-FRAC_PI_2, FRAC_PI_2);
            self.view = Some(view);
        }
        if response.hovered() {
            self.zoom = (self.zoom
                + ui.input(|input| input.smooth_scroll_delta.y / 300.0 + input.zoom_delta().ln()))
            .clamp(-1.0, 2.5);
        }
        if response.double_clicked() {
            (self.view, self.zoom) = (None, 0.0);
        }
        let corners = || panels.iter().flat_map(|panel| Panel::CORNERS.map(|corner| panel.point(corner)));
        let target = (corners().fold(Vec3::MAX, Vec3::min) + corners().fold(Vec3::MIN, Vec3::max)) / 2.0;
        let radius = corners().map(|corner| corner.distance(target)).fold(0.0, f32::max);
        let scale = response.rect.size().min_elem() / radius * (0.49 - 0.06 * self.stage) * self.zoom.exp();
        let turn = Quat::from_rotation_x(view.y) * Quat::from_rotation_y(view.x);
        Camera { turn, target, distance: DISTANCE * radius, scale, middle: response.rect.center() }
    }
}

/// A failed net is seen from where its gap and its clash both show.
fn closed_view(folding: &Folding) -> Vec2 {
    let Some(gap) = folding.gaps.first().map(|gap| in_space(gap.normal())) else { return CLOSED_VIEW };
    let clash = folding
        .clashes()
        .first()
        .map_or(Vec3::Z, |&[square, _]| in_space(folding.squares[square].frame.normal()));
    // The inside of an opposite face is seen through the gap.
    let wanted = if clash.dot(gap).abs() > 0.5 { gap * 2.2 } else { gap + clash };
    let eye = (wanted + Vec3::splat(0.6) * (1.0 - wanted.abs().min(Vec3::ONE))).normalize();
    Vec2::new(-eye.x.atan2(eye.z), eye.y.asin())
}

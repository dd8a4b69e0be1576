//! Buttons that a child cannot miss.

use eframe::egui::{Color32, Event, Id, Key, Rect, Response, Sense, Ui, vec2};

use crate::app::fold::full_screen::{is_pressed, large_type};
use crate::app::theme::{Colours, GAP, bold};
use crate::app::widgets::{centred_text, tile};

/// With a `fill`, the label is white.
pub(super) fn large_button(ui: &Ui, rect: Rect, label: &str, fill: Option<Color32>) -> Response {
    let response = tile(ui, rect, Id::unique(("large button", label)), Sense::click(), label, None);
    if let Some(fill) = fill {
        ui.painter().rect_filled(rect, 8, fill.gamma_multiply(if response.hovered() { 0.88 } else { 1.0 }));
    }
    let ink = if fill.is_some() { Color32::WHITE } else { Colours::of(ui).text };
    let size = large_type(ui.ctx()).min(rect.height() * 0.42).floor();
    centred_text(ui, rect.shrink(4.0), label, bold(size), ink);
    response
}

/// Enter or Space. A key that is held down counts once, so that no page flies by.
pub(super) fn goes_on(ui: &Ui) -> bool {
    let is_held =
        ui.input(|input| input.events.iter().any(|event| matches!(event, Event::Key { repeat: true, .. })));
    (is_pressed(ui.ctx(), Key::Enter) || is_pressed(ui.ctx(), Key::Space)) && !is_held
}

/// Cuts a row for large buttons off the bottom of `area`.
pub(super) fn cut_button_row(ui: &Ui, area: &mut Rect) -> Rect {
    let row = area.with_min_y(area.bottom() - large_type(ui.ctx()) * 2.4);
    area.max.y = row.top() - GAP;
    row
}

/// Places for `count` buttons, in rows that are as even as may be, in the middle of `area`.
pub(super) fn button_grid(area: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let columns = if count <= 2 { count } else { count.isqrt().max(2) };
    let counts = vec2(columns as f32, count.div_ceil(columns.max(1)) as f32);
    let mut step = (area.size() + vec2(GAP, GAP)) / counts;
    step.y = step.y.min(step.x * 0.7);
    let first = area.center() - (step * counts - vec2(GAP, GAP)) / 2.0;
    let corners =
        (0..count).map(move |index| first + step * vec2((index % columns) as f32, (index / columns) as f32));
    corners.map(move |corner| Rect::from_min_size(corner, step - vec2(GAP, GAP)))
}

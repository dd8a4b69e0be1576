//! A puzzle to choose: its thumbnail above a caption.

use eframe::egui::{Align2, Id, Rect, Sense, Ui, vec2};

use crate::app::kinds;
use crate::app::theme::{Colours, regular};
use crate::app::widgets::controls::fitted;
use crate::app::widgets::tiles::tile;
use crate::puzzle::Puzzle;

pub(super) const TILE_WIDTH: f32 = 165.0;
pub(super) const TILE_HEIGHT: f32 = 136.0;
/// A larger puzzle would be slow to draw, and only a blur.
const MOST_CELLS_DRAWN: usize = 12_000;

/// True if it was clicked. The one that Enter would choose is `is_default`.
pub(super) fn puzzle_tile(
    ui: &Ui,
    rect: Rect,
    place: usize,
    puzzle: &Puzzle,
    caption: &str,
    is_default: bool,
) -> bool {
    let colours = Colours::of(ui);
    let edge = is_default.then_some(colours.accent);
    let response = tile(ui, rect, Id::unique(("puzzle tile", place)), Sense::click(), caption, edge);
    if puzzle.cells() <= MOST_CELLS_DRAWN {
        let picture = Rect::from_min_max(rect.min + vec2(10.0, 10.0), rect.max - vec2(10.0, 42.0));
        kinds::paint_thumbnail(ui, picture, puzzle);
    }
    let caption = fitted(ui, caption, regular(12.5), colours.text, rect.width() - 16.0, 2);
    let place = Align2::CENTER_CENTER.anchor_size(rect.center_bottom() - vec2(0.0, 21.0), caption.size());
    ui.painter().galley(place.min, caption, colours.text);
    response.clicked()
}

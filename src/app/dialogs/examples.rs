//! The gallery of examples.

use eframe::egui::{Align2, Context, Id, Rect, RichText, Sense, Ui, vec2};

use super::reply::{Dialog, Reply};
use crate::app::storage::Preferences;
use crate::app::theme::{Colours, regular};
use crate::app::widgets::controls::{fitted, segmented};
use crate::app::widgets::dialog::{Buttons, form};
use crate::app::widgets::tiles::{tile, tile_rows};
use crate::app::workspace::short_title;
use crate::app::{examples, kinds};
use crate::language::{Localized, tr};
use crate::puzzle::{Document, Kind};

const TILE_WIDTH: f32 = 165.0;
const TILE_HEIGHT: f32 = 136.0;

pub(in crate::app) struct ExamplesDialog {
    pub kind: Kind,
}

impl Dialog for ExamplesDialog {
    fn show(&mut self, ctx: &Context, _: &mut Preferences) -> Option<Reply> {
        let mut chosen = None;
        let closed = form(ctx, &tr!(command_examples), 860.0, &Buttons::close(), |ui| {
            ui.horizontal(|ui| {
                kind_switch(ui, &mut self.kind);
                ui.label(RichText::new(kinds::question(self.kind)).weak());
            });
            let shown: Vec<&Document> = examples::of_kind(self.kind).collect();
            let columns = (ui.available_width() / TILE_WIDTH).max(1.0) as usize;
            ui.allocate_ui(
                vec2(ui.available_width(), (ctx.content_rect().height() - 220.0).min(424.0)),
                |ui| {
                    tile_rows(ui, shown.len(), columns, TILE_HEIGHT, |ui, place, rect| {
                        if example_tile(ui, rect, place, shown[place]) {
                            chosen = Some(shown[place]);
                        }
                    });
                },
            );
            true
        });
        chosen.map(Reply::OpenExample).or(closed.map(|_| Reply::Dismissed))
    }
}

pub(super) fn kind_switch(ui: &mut Ui, kind: &mut Kind) {
    *kind = segmented(ui, *kind, &Kind::ALL.map(|kind| (kind, kind.localized()))).unwrap_or(*kind);
}

/// True if it was clicked.
fn example_tile(ui: &Ui, rect: Rect, place: usize, example: &Document) -> bool {
    let (title, colour) = (short_title(example), Colours::of(ui).text);
    let response = tile(ui, rect, Id::unique(("example", place)), Sense::click(), &title, None);
    let picture = Rect::from_min_max(rect.min + vec2(10.0, 10.0), rect.max - vec2(10.0, 42.0));
    kinds::paint_thumbnail(ui, picture, &example.puzzle);
    let caption = fitted(ui, &title, regular(12.5), colour, rect.width() - 16.0, 2);
    let place = Align2::CENTER_CENTER.anchor_size(rect.center_bottom() - vec2(0.0, 21.0), caption.size());
    ui.painter().galley(place.min, caption, colour);
    response.clicked()
}

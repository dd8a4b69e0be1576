//! The gallery of examples.

use eframe::egui::{Context, RichText, Ui, vec2};

use super::puzzle_tile::{TILE_HEIGHT, TILE_WIDTH, puzzle_tile};
use super::reply::{Dialog, Reply};
use crate::app::storage::Preferences;
use crate::app::widgets::controls::segmented;
use crate::app::widgets::dialog::{Buttons, form};
use crate::app::widgets::tiles::tile_rows;
use crate::app::workspace::short_title;
use crate::app::{examples, kinds};
use crate::language::{Localized, tr};
use crate::puzzle::{Document, Kind};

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
                        let example = shown[place];
                        if puzzle_tile(ui, rect, place, &example.puzzle, &short_title(example), false) {
                            chosen = Some(example);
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

//! Choosing one of the several puzzles in a file.

use eframe::egui::{Button, Context, RichText, ScrollArea, vec2};

use super::reply::{Dialog, Reply};
use crate::app::storage::{Origin, Preferences};
use crate::app::theme::CONTROL_HEIGHT;
use crate::app::widgets::dialog::{Buttons, form};
use crate::app::workspace::{Answer, short_title};
use crate::language::{Localized, tr};
use crate::puzzle::Document;
use crate::words::grouped;

pub(super) struct WhichPuzzle {
    pub documents: Vec<Document>,
    pub origin: Origin,
}

impl Dialog for WhichPuzzle {
    fn show(&mut self, ctx: &Context, _: &mut Preferences) -> Option<Reply> {
        let mut chosen = None;
        let closed = form(ctx, &tr!(ask_puzzle), 440.0, &Buttons::close(), |ui| {
            ui.label(RichText::new(tr!(ask_puzzle_detail, puzzles = self.documents.len())).weak());
            ScrollArea::vertical().max_height(280.0).show_rows(
                ui,
                CONTROL_HEIGHT,
                self.documents.len(),
                |ui, rows| {
                    for place in rows {
                        let document = &self.documents[place];
                        let label = format!(
                            "{}.  {} {}",
                            grouped(place + 1),
                            document.puzzle.localized(),
                            short_title(document)
                        );
                        let entry = Button::new(label.trim_end()).right_text("").truncate();
                        if ui.add(entry.min_size(vec2(ui.available_width(), CONTROL_HEIGHT))).clicked() {
                            chosen = Some(place);
                        }
                    }
                },
            );
            true
        });
        match chosen {
            Some(place) => Some(Answer::Open(self.documents.swap_remove(place), self.origin.clone()).into()),
            None => closed.map(|_| Reply::Dismissed),
        }
    }
}

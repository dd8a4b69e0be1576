//! Copying, pasting and dropping.

use eframe::egui::{ColorImage, Event};

use super::Shell;
use super::files::Incoming;
use crate::app::task::Task;
use crate::app::view::Side;
use crate::app::widgets::status::sentence;
use crate::format;
use crate::picture::{self, PictureError};
use crate::puzzle::Puzzle;

impl Shell {
    pub(super) fn read_clipboard_and_drops(&mut self) {
        let (events, dropped) =
            self.ctx.input(|input| (input.events.clone(), input.raw.dropped_files.clone()));
        dropped.iter().for_each(|file| self.open(file.path()));
        for event in events.into_iter().filter(|_| !self.ctx.text_edit_focused()).collect::<Vec<_>>() {
            match event {
                Event::Copy => self.copy_text(),
                Event::Paste(text) => self.paste(text),
                Event::PasteImage(_) => self.complain(
                    "Cannot paste that",
                    "The clipboard holds a picture. Polyfold reads grids as text.".to_owned(),
                ),
                _ => {}
            }
        }
    }

    fn paste(&mut self, text: String) {
        let Some(grid) = format::lone_grid(&text) else {
            return self.read(Incoming { bytes: text.into_bytes(), path: None }, None);
        };
        let is_on_right = self.ctx.pointer_latest_pos().is_some_and(|pointer| pointer.x > self.divide);
        match self.with_view(|view, desk| {
            view.paste(grid, if is_on_right { Side::Right } else { Side::Left }, desk)
        }) {
            Ok(what) => self.announce(format!("Pasted {what}")),
            Err(error) => self.complain("Cannot paste that", sentence(&error.to_string())),
        }
    }

    pub(super) fn copy_text(&mut self) {
        let document = self.tab().editor.document();
        let (text, what) = match &document.puzzle {
            Puzzle::Fit(fit) => (Ok(format::judges_lists(fit)), "the board and the table as two lists"),
            Puzzle::Fold(fold) => (Ok(format::judges_rows(fold)), "the nets as rows of 0 and 1"),
            Puzzle::Pack(_) => (document.to_ron(), "the puzzle as RON"),
        };
        match text {
            Ok(text) => {
                self.ctx.copy_text(text);
                self.announce(format!("Copied {what}"));
            }
            Err(error) => self.complain("Cannot copy it", sentence(&format!("the puzzle is {error}"))),
        }
    }

    pub(super) fn copy_picture(&mut self) {
        let (document, options, ctx) = (
            self.tab().editor.document().clone(),
            self.with_view(|view, _| view.picture_options()),
            self.ctx.clone(),
        );
        self.errand = Task::try_start(&self.ctx, move |_| {
            let pixels = picture::pixels(&picture::pages(&document, &options)?[0])?;
            ctx.copy_image(ColorImage::from_rgba_unmultiplied(pixels.size, &pixels.rgba));
            Ok::<String, PictureError>("Copied the picture".to_owned())
        });
    }
}

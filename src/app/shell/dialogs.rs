//! The shell's questions and messages.

use std::path::PathBuf;

use eframe::egui::{Button, Context, RichText, ScrollArea, Ui, vec2};

use super::export::ExportDialog;
use super::file_dialog::Purpose;
use super::files::{Incoming, Intent};
use super::new_puzzle::{ExamplesDialog, RandomDialog};
use super::tab::{Tab, document_name, file_name};
use super::{Shell, help};
use crate::app::storage::{Abandoned, Origin};
use crate::app::theme::CONTROL_HEIGHT;
use crate::app::widgets::controls::{dialog, dialog_buttons, text_field};
use crate::puzzle::{Document, Kind};
use crate::words::{counted, grouped, shortened};

pub(super) enum Dialog {
    Error { title: &'static str, text: String },
    Unsaved { kind: Kind, then: Intent },
    Overwrite { path: PathBuf, purpose: Purpose, has_changed: bool },
    Path { text: String, purpose: Purpose },
    WhichKind(Incoming),
    WhichPuzzle(Vec<Document>, Origin),
    Restore(Abandoned),
    Title(String),
    Random(RandomDialog),
    Examples(ExamplesDialog),
    Export(ExportDialog),
    Help,
    About,
}

/// How a dialog ended.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Answer {
    /// The place of the button or the entry that was chosen.
    Chose(usize),
    Cancelled,
}

/// A dialog with `buttons` below its `contents`, of which the second cancels.
pub(super) fn question(
    ctx: &Context,
    title: &str,
    width: f32,
    buttons: &[&str],
    contents: impl FnOnce(&mut Ui) -> bool,
) -> Option<Answer> {
    let (clicked, dismissed) = dialog(ctx, title, width, |ui| {
        let main_enabled = contents(ui);
        dialog_buttons(ui, buttons, main_enabled)
    });
    match clicked {
        Some(1) => Some(Answer::Cancelled),
        clicked => clicked.map(Answer::Chose).or(dismissed.then_some(Answer::Cancelled)),
    }
}

/// A dialog that ends when `entries` returns the one clicked. Its only button cancels.
pub(super) fn choice(
    ctx: &Context,
    title: &str,
    width: f32,
    cancel: &str,
    entries: impl FnOnce(&mut Ui) -> Option<usize>,
) -> Option<Answer> {
    let mut chosen = None;
    let closed = question(ctx, title, width, &[cancel], |ui| {
        chosen = entries(ui);
        true
    });
    chosen.map(Answer::Chose).or(closed.map(|_| Answer::Cancelled))
}

fn message(ctx: &Context, title: &str, text: &str, buttons: &[&str]) -> Option<Answer> {
    question(ctx, title, 440.0, buttons, |ui| {
        ui.label(text);
        true
    })
}

impl Shell {
    pub(super) fn show_dialog(&mut self) {
        let Some(mut shown) = self.dialogs.pop() else { return };
        match self.present(&mut shown) {
            None => return self.dialogs.push(shown),
            Some(Answer::Chose(choice)) => self.conclude(shown, choice),
            // Work that was not restored in full stays on offer.
            Some(Answer::Cancelled) => self.restoring = None,
        }
        self.ctx.request_repaint();
    }

    fn present(&self, shown: &mut Dialog) -> Option<Answer> {
        let ctx = &self.ctx;
        match shown {
            Dialog::Error { title, text } => message(ctx, title, text, &["OK"]),
            Dialog::Unsaved { kind, .. } => {
                let text = format!(
                    "“{}” in the {} tab has changes that are not saved.",
                    self.tabs[*kind as usize].name(),
                    kind.name()
                );
                message(ctx, "Save your changes?", &text, &["Save", "Cancel", "Discard"])
            }
            Dialog::Overwrite { path, has_changed: true, .. } => {
                let text = format!(
                    "{} has changed on disk since it was opened. Saving over it loses those changes.",
                    file_name(path)
                );
                message(ctx, "The file has changed", &text, &["Save As…", "Cancel", "Overwrite"])
            }
            Dialog::Overwrite { path, .. } => message(
                ctx,
                "Replace the file?",
                &format!("{} already exists.", path.display()),
                &["Replace", "Cancel"],
            ),
            Dialog::Path { text, purpose } => question(
                ctx,
                &format!("{} a file", purpose.verb()),
                520.0,
                &[purpose.verb(), "Cancel"],
                |ui| {
                    ui.label(
                        RichText::new("This system has no file dialog, so type the file's path.").weak(),
                    );
                    text_field(ui, "Path", text);
                    !text.trim().is_empty()
                },
            ),
            Dialog::WhichKind(_) => {
                let text = "There are two grids, each with one shape of six squares. They could be either.";
                message(
                    ctx,
                    "Two nets, or a board and a table?",
                    text,
                    &["Two nets", "Cancel", "Board and table"],
                )
            }
            Dialog::WhichPuzzle(documents, _) => which_puzzle(ctx, documents),
            Dialog::Restore(abandoned) => {
                let names = abandoned.work.iter().map(|work| {
                    format!(
                        "\n•  {}: {}",
                        work.document.puzzle.kind().name(),
                        document_name(&work.document, &work.origin)
                    )
                });
                let text = format!("Polyfold ended before this was saved:\n{}", names.collect::<String>());
                message(ctx, "Restore your unsaved work?", &text, &["Restore", "Later", "Discard"])
            }
            Dialog::Title(title) => question(ctx, "Title", 420.0, &["Done", "Cancel"], |ui| {
                ui.label(RichText::new("It is saved in the file and heads every export.").weak());
                text_field(ui, "Title text", title);
                true
            }),
            Dialog::Random(random) => random.show(ctx),
            Dialog::Examples(examples) => examples.show(ctx),
            Dialog::Export(export) => export.show(ctx),
            Dialog::Help => help::shortcuts(ctx),
            Dialog::About => {
                message(ctx, concat!("Polyfold ", env!("CARGO_PKG_VERSION")), help::ABOUT, &["Close"])
            }
        }
    }

    fn conclude(&mut self, shown: Dialog, choice: usize) {
        let is_main = choice == 0;
        match shown {
            Dialog::Unsaved { kind, then } if is_main => self.save(kind, Some(then)),
            Dialog::Unsaved { then, .. } => self.step(then),
            Dialog::Overwrite { purpose, has_changed: true, .. } if is_main => self.choose_path(purpose),
            Dialog::Overwrite { path, purpose, .. } => self.use_path(&path, purpose),
            Dialog::Path { text, purpose } => self.path_chosen(typed_path(&text), purpose, false),
            Dialog::WhichKind(incoming) => {
                self.read(incoming, Some(if is_main { Kind::Fold } else { Kind::Fit }))
            }
            Dialog::WhichPuzzle(mut documents, origin) => self.take_in(documents.swap_remove(choice), origin),
            Dialog::Restore(abandoned) if is_main => self.restore(abandoned),
            Dialog::Restore(abandoned) => self.recovery.release(abandoned),
            Dialog::Title(title) => {
                let editor = &mut self.tab_mut().editor;
                editor.set_document(Document {
                    title: title.trim().to_owned(),
                    puzzle: editor.document().puzzle.clone(),
                });
            }
            Dialog::Random(random) => self.proceed(Intent::replace_with(Tab::fresh(random.document()))),
            Dialog::Examples(examples) => examples
                .chosen(choice)
                .into_iter()
                .for_each(|example| self.proceed(Intent::replace_with(Tab::fresh(example)))),
            Dialog::Export(export) => {
                export.into_purpose().into_iter().for_each(|purpose| self.choose_path(purpose))
            }
            Dialog::Error { .. } | Dialog::Help | Dialog::About => {}
        }
    }
}

fn typed_path(text: &str) -> PathBuf {
    let in_home = text.trim().strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    in_home.unwrap_or_else(|| text.trim().into())
}

fn which_puzzle(ctx: &Context, documents: &[Document]) -> Option<Answer> {
    choice(ctx, "Which puzzle?", 440.0, "Cancel", |ui| {
        ui.label(RichText::new(format!("There are {}.", counted(documents.len(), "puzzle"))).weak());
        let mut chosen = None;
        ScrollArea::vertical().max_height(280.0).show_rows(
            ui,
            CONTROL_HEIGHT,
            documents.len(),
            |ui, rows| {
                for (index, document) in rows.map(|index| (index, &documents[index])) {
                    let label = format!(
                        "{}.  {} {}",
                        grouped(index + 1),
                        document.puzzle.summary(),
                        shortened(&document.title, 40)
                    );
                    if ui
                        .add(
                            Button::new(label.trim_end())
                                .right_text("")
                                .truncate()
                                .min_size(vec2(ui.available_width(), CONTROL_HEIGHT)),
                        )
                        .clicked()
                    {
                        chosen = Some(index);
                    }
                }
            },
        );
        chosen
    })
}

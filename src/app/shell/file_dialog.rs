//! Asking for a path: with the system's dialog, or in a field of our own where there is none.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::time::{Duration, Instant};

use rfd::{AsyncFileDialog, FileHandle};

use super::Shell;
use super::dialogs::Dialog;
use super::files::Intent;
use super::tab::file_name;
use crate::app::task::Task;
use crate::app::widgets::controls::dialog;
use crate::format::write_atomically;
use crate::picture::{FileType, Page};
use crate::puzzle::Kind;

/// A system without a file dialog answers as if it had been cancelled, only faster than a person can.
const QUICKEST_CANCEL: Duration = Duration::from_millis(350);

pub(super) enum Purpose {
    Open,
    Save { kind: Kind, then: Option<Intent> },
    Export { pages: Vec<Page>, file_type: FileType, is_solved: bool },
}

impl Purpose {
    pub fn verb(&self) -> &'static str {
        match self {
            Self::Open => "Open",
            Self::Save { .. } => "Save",
            Self::Export { .. } => "Export",
        }
    }

    /// Of the file to be written.
    fn extension(&self) -> Option<&'static str> {
        match self {
            Self::Open => None,
            Self::Save { .. } => Some("ron"),
            Self::Export { file_type, .. } => Some(file_type.extension()),
        }
    }
}

enum Reply {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

#[derive(Default)]
pub(super) struct FileDialog {
    waiting: Option<(Purpose, Task<Reply>)>,
    is_bypassed: bool,
}

impl FileDialog {
    pub fn is_open(&self) -> bool {
        self.waiting.is_some()
    }
}

impl Shell {
    #[cfg(test)]
    pub fn without_system_dialogs(mut self) -> Self {
        self.file_dialog.is_bypassed = true;
        self
    }

    /// A folder to start in, and the name to offer.
    fn suggestion(&self, purpose: &Purpose) -> (PathBuf, String) {
        let near = self.tab().origin.path().or(self.preferences.recent.first().map(PathBuf::as_path));
        let folder = near
            .and_then(Path::parent)
            .filter(|folder| folder.is_dir())
            .map_or_else(|| std::env::current_dir().unwrap_or_default(), Path::to_owned);
        // An answer key must not offer to replace its worksheet.
        let suffix = if matches!(purpose, Purpose::Export { is_solved: true, .. }) { "-solved" } else { "" };
        let name =
            purpose.extension().map(|extension| format!("{}{suffix}.{extension}", self.tab().file_stem()));
        (folder, name.unwrap_or_default())
    }

    pub(super) fn choose_path(&mut self, purpose: Purpose) {
        if self.file_dialog.is_bypassed {
            return self.ask_for_path(purpose);
        }
        let (folder, name) = self.suggestion(&purpose);
        let (dialog, opened) =
            (AsyncFileDialog::new().set_title(purpose.verb()).set_directory(folder), Instant::now());
        // Some systems need the dialog made on this thread; waiting for it here would freeze the window.
        let choice: Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>> = match purpose.extension() {
            None => Box::pin(dialog.pick_file()),
            Some(extension) => Box::pin(
                dialog.add_filter(extension.to_uppercase(), &[extension]).set_file_name(name).save_file(),
            ),
        };
        let reply = Task::start(&self.ctx, move |_| match pollster::block_on(choice) {
            Some(file) => Reply::Chosen(file.path().to_owned()),
            None if opened.elapsed() < QUICKEST_CANCEL => Reply::NoDialog,
            None => Reply::Cancelled,
        });
        self.file_dialog.waiting = Some((purpose, reply));
    }

    fn ask_for_path(&mut self, purpose: Purpose) {
        let (folder, name) = self.suggestion(&purpose);
        self.dialogs.push(Dialog::Path { text: folder.join(name).to_string_lossy().into_owned(), purpose });
    }

    pub(super) fn poll_file_dialog(&mut self) {
        let Some((purpose, mut task)) = self.file_dialog.waiting.take() else { return };
        match task.take() {
            None if task.is_running() => {
                // The way out if the system's dialog never appears.
                let (wants_field, _) = dialog(&self.ctx, "Choose a file in the other window", 340.0, |ui| {
                    ui.button("Type a path instead").clicked()
                });
                if wants_field {
                    self.ask_for_path(purpose)
                } else {
                    self.file_dialog.waiting = Some((purpose, task))
                }
                return;
            }
            None | Some(Reply::NoDialog) => self.ask_for_path(purpose),
            Some(Reply::Chosen(path)) => self.path_chosen(path, purpose, true),
            Some(Reply::Cancelled) => {}
        }
        self.ctx.request_repaint();
    }

    /// The system's dialog has asked before replacing `path` as typed, but adds no ending to it.
    pub(super) fn path_chosen(&mut self, typed: PathBuf, purpose: Purpose, was_confirmed: bool) {
        let mut path = std::path::absolute(&typed).unwrap_or_else(|_| typed.clone());
        let missing = purpose
            .extension()
            .filter(|wanted| !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(wanted)));
        missing.into_iter().for_each(|extension| _ = path.add_extension(extension));
        if purpose.extension().is_some() && path.exists() && (missing.is_some() || !was_confirmed) {
            self.dialogs.push(Dialog::Overwrite { path, purpose, has_changed: false });
        } else {
            self.use_path(&path, purpose);
        }
    }

    pub(super) fn use_path(&mut self, path: &Path, purpose: Purpose) {
        match purpose {
            Purpose::Open => self.open(path),
            Purpose::Save { kind, then } => self.save_to(path, kind, then),
            Purpose::Export { pages, file_type, .. } => {
                let path = path.to_owned();
                self.announce(format!("Exporting {}…", file_name(&path)));
                self.errand = Task::try_start(&self.ctx, move |_| {
                    let bytes = file_type.render(&pages).map_err(|error| error.to_string())?;
                    write_atomically(&path, &bytes)
                        .map_err(|error| format!("could not write {}: {error}", path.display()))?;
                    Ok::<String, String>(format!("Exported {}", file_name(&path)))
                });
            }
        }
    }
}

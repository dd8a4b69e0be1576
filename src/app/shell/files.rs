//! Opening, saving, replacing and quitting, in such a way that no work is lost unasked.

use std::path::{Path, PathBuf};

use eframe::egui::ViewportCommand;

use super::Shell;
use super::dialogs::Dialog;
use super::file_dialog::Purpose;
use super::tab::{Tab, file_name};
use crate::app::storage::{Abandoned, Origin, fingerprint};
use crate::app::widgets::status::sentence;
use crate::format;
use crate::puzzle::{Document, Kind};

/// Something to do once the unsaved work in its way has been saved or given up.
pub(super) enum Intent {
    /// The last is next.
    Replace(Vec<Tab>),
    /// The tabs before `next` have been dealt with.
    Quit { next: usize },
}

impl Intent {
    pub fn replace_with(tab: Tab) -> Self {
        Self::Replace(vec![tab])
    }
}

/// The contents of a file, or of the clipboard.
pub(super) struct Incoming {
    pub bytes: Vec<u8>,
    pub path: Option<PathBuf>,
}

impl Shell {
    pub fn open(&mut self, path: &Path) {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        match format::load(&path) {
            Ok(bytes) => self.read(Incoming { bytes, path: Some(path) }, None),
            Err(error) => self.complain("Cannot open the file", format!("{}: {error}.", path.display())),
        }
    }

    pub(super) fn read(&mut self, incoming: Incoming, kind: Option<Kind>) {
        let mut contents = match (format::read_contents(&incoming.bytes, kind), &incoming.path) {
            (Ok(contents), _) => contents,
            (Err(error), _) if error.is_ambiguous() => return self.dialogs.push(Dialog::WhichKind(incoming)),
            (Err(error), Some(path)) => {
                return self.complain("Cannot open the file", format!("{}: {error}.", file_name(path)));
            }
            (Err(error), None) => return self.complain("Cannot paste that", sentence(&error.to_string())),
        };
        let origin = match incoming.path {
            Some(path) if contents.is_native => Origin::File(path, fingerprint(&incoming.bytes)),
            Some(path) => Origin::Imported(path),
            None => Origin::Nowhere,
        };
        if contents.documents.len() > 1 {
            self.dialogs.push(Dialog::WhichPuzzle(contents.documents, origin));
        } else if let Some(document) = contents.documents.pop() {
            self.take_in(document, origin);
        }
    }

    /// A paste is an edit, which Undo takes back. A file replaces the document and its history.
    pub(super) fn take_in(&mut self, document: Document, origin: Origin) {
        let summary = document.puzzle.summary();
        if origin == Origin::Nowhere {
            self.current = document.puzzle.kind();
            self.tab_mut().editor.set_document(document);
            self.announce(format!("Pasted {summary}"));
        } else {
            self.proceed(Intent::replace_with(Tab::new(document, origin, true)));
        }
    }

    pub(super) fn restore(&mut self, abandoned: Abandoned) {
        let tabs = abandoned
            .work
            .iter()
            .map(|work| Tab::new(Document::clone(&work.document), work.origin.clone(), false))
            .collect();
        self.restoring = Some(abandoned);
        self.proceed(Intent::Replace(tabs));
    }

    /// Goes on with `intent`, stopping to ask at the first tab that has unsaved work.
    pub(super) fn proceed(&mut self, intent: Intent) {
        let kind = match &intent {
            Intent::Replace(tabs) => tabs.last().map(Tab::kind),
            Intent::Quit { next } => Kind::ALL.get(*next).copied(),
        };
        match (kind, intent) {
            (Some(kind), then) if self.tabs[kind as usize].editor.is_unsaved() => {
                self.current = kind;
                self.dialogs.push(Dialog::Unsaved { kind, then });
            }
            (Some(_), intent) => self.step(intent),
            (None, Intent::Replace(_)) => {
                self.keep_unsaved_work();
                self.restoring.take().into_iter().for_each(|abandoned| self.recovery.release(abandoned));
            }
            (None, Intent::Quit { .. }) => {
                self.may_close = true;
                self.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    /// As `proceed`, when the next tab's work is saved or given up.
    pub(super) fn step(&mut self, mut intent: Intent) {
        match &mut intent {
            Intent::Quit { next } => *next += 1,
            Intent::Replace(tabs) => tabs.pop().into_iter().for_each(|tab| self.install(tab)),
        }
        self.proceed(intent);
    }

    fn install(&mut self, tab: Tab) {
        (self.current, self.notice) = (tab.kind(), None);
        if let Some(path) = tab.origin.path() {
            self.preferences.note_recent(path);
            self.announce(format!("Read {}", tab.editor.document().puzzle.summary()));
        }
        *self.tab_mut() = tab;
        self.ctx.request_repaint();
    }

    pub(super) fn save(&mut self, kind: Kind, then: Option<Intent>) {
        let purpose = Purpose::Save { kind, then };
        let Origin::File(path, expected) = self.tabs[kind as usize].origin.clone() else {
            return self.choose_path(purpose);
        };
        // A file that has gone is simply written again.
        if format::load(&path).map_or(path.is_file(), |bytes| fingerprint(&bytes) != expected) {
            self.dialogs.push(Dialog::Overwrite { path, purpose, has_changed: true });
        } else {
            self.use_path(&path, purpose);
        }
    }

    pub(super) fn save_to(&mut self, path: &Path, kind: Kind, then: Option<Intent>) {
        let tab = &mut self.tabs[kind as usize];
        if matches!(&tab.origin, Origin::Imported(source) if source.canonicalize().is_ok_and(|source| path.canonicalize().is_ok_and(|path| path == source)))
        {
            return self.complain(
                "Choose another name",
                format!(
                    "{} is the file this puzzle was imported from, so it is not saved over.",
                    file_name(path)
                ),
            );
        }
        let text = tab.editor.document().to_ron().map_err(std::io::Error::other);
        match text.and_then(|text| format::write_atomically(path, text.as_bytes()).map(|()| text)) {
            Ok(text) => {
                tab.editor.mark_saved();
                tab.origin = Origin::File(path.to_owned(), fingerprint(text.as_bytes()));
                self.preferences.note_recent(path);
                self.announce(format!("Saved {}", file_name(path)));
                then.into_iter().for_each(|intent| self.step(intent));
            }
            Err(error) => {
                let comfort =
                    "Nothing on disk was changed and the puzzle is still open; Save As can put it elsewhere.";
                self.complain(
                    "The puzzle was not saved",
                    format!("{}: {error}.\n\n{comfort}", path.display()),
                );
            }
        }
    }
}

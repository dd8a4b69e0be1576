use std::path::Path;

use crate::app::command::Tool;
use crate::app::editor::Editor;
use crate::app::examples;
use crate::app::fit::FitView;
use crate::app::fold::FoldView;
use crate::app::pack::PackView;
use crate::app::storage::{Origin, Unsaved};
use crate::app::view::View;
use crate::puzzle::{Document, Kind, Puzzle};
use crate::words::shortened;

/// A document with its history, its view and its file.
pub(in crate::app) struct Tab {
    pub editor: Editor,
    pub view: Box<dyn View>,
    pub tool: Tool,
    pub origin: Origin,
}

impl Tab {
    /// `is_saved` if nothing would be lost by closing it now.
    pub fn new(document: Document, origin: Origin, is_saved: bool) -> Self {
        let (view, is_in_play): (Box<dyn View>, bool) = match &document.puzzle {
            Puzzle::Fit(fit) => (Box::new(FitView::new(fit)), !fit.played.is_empty()),
            Puzzle::Fold(fold) => (Box::new(FoldView::new(fold)), false),
            Puzzle::Pack(pack) => (Box::new(PackView::new(pack)), !pack.played.is_empty()),
        };
        Self {
            editor: Editor::new(document, is_saved),
            view,
            tool: if is_in_play { Tool::Move } else { Tool::Draw },
            origin,
        }
    }

    /// For a document that can be had again, such as an example.
    pub fn fresh(document: Document) -> Self {
        Self::new(document, Origin::Nowhere, true)
    }

    pub fn unsaved(document: Document) -> Self {
        Self::new(document, Origin::Nowhere, false)
    }

    pub fn first_example(kind: Kind) -> Self {
        Self::fresh(examples::of_kind(kind).next().cloned().unwrap_or_else(|| Document::blank(kind)))
    }

    pub fn kind(&self) -> Kind {
        self.editor.document().puzzle.kind()
    }

    pub fn name(&self) -> String {
        document_name(self.editor.document(), &self.origin)
    }

    /// A name to offer for a new file, without its ending.
    pub fn file_stem(&self) -> String {
        let title = self.editor.document().title.replace('×', "x");
        let words: Vec<&str> =
            title.split(|next: char| !next.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        match self.origin.path().and_then(Path::file_stem) {
            Some(stem) => stem.to_string_lossy().into_owned(),
            None if words.is_empty() => "puzzle".to_owned(),
            None => words.join("-").to_lowercase().chars().take(60).collect(),
        }
    }

    pub fn unsaved_work(&self) -> Option<Unsaved> {
        self.editor
            .is_unsaved()
            .then(|| Unsaved { document: self.editor.document().clone(), origin: self.origin.clone() })
    }
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().replace(char::is_control, " ")
}

pub(super) fn document_name(document: &Document, origin: &Origin) -> String {
    match origin.path() {
        Some(path) => file_name(path),
        None if document.title.is_empty() => "Untitled".to_owned(),
        None => shortened(&document.title, 60).replace(char::is_control, " "),
    }
}

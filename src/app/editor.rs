//! A document with its undo history. Every edit in every tab goes through here.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::puzzle::{Document, Puzzle};

/// The oldest steps are forgotten beyond this: about a hundred on the largest grids.
const HISTORY_BYTES: usize = 400 << 20;

pub(super) struct Editor {
    current: Arc<Document>,
    saved: Option<Arc<Document>>,
    /// Each with the memory that it alone holds.
    undo: VecDeque<(Arc<Document>, usize)>,
    redo: Vec<Arc<Document>>,
    revision: u64,
    gesture: Gesture,
}

#[derive(Clone, Copy, PartialEq)]
enum Gesture {
    None,
    Begun,
    HasEdited,
}

impl Editor {
    pub fn new(document: Document, is_saved: bool) -> Self {
        let current = Arc::new(document);
        let saved = is_saved.then(|| current.clone());
        Self { current, saved, undo: VecDeque::new(), redo: Vec::new(), revision: 1, gesture: Gesture::None }
    }

    pub fn document(&self) -> &Arc<Document> {
        &self.current
    }

    /// Changes whenever the document does, and is never 0.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_unsaved(&self) -> bool {
        !self.saved.as_ref().is_some_and(|saved| Arc::ptr_eq(saved, &self.current))
    }

    pub fn mark_saved(&mut self) {
        self.saved = Some(self.current.clone());
    }

    /// All the edits of one gesture, such as a drag, are one step of the history.
    pub fn set_gesture(&mut self, is_under_way: bool) {
        self.gesture = match self.gesture {
            _ if !is_under_way => Gesture::None,
            Gesture::None => Gesture::Begun,
            gesture => gesture,
        };
    }

    pub fn set_puzzle(&mut self, puzzle: impl Into<Puzzle>) {
        self.set_document(Document { title: self.current.title.clone(), puzzle: puzzle.into() });
    }

    pub fn set_document(&mut self, mut document: Document) {
        document.puzzle.drop_invalid_placements();
        if document == *self.current {
            return;
        }
        let before = self.replace(Arc::new(document));
        self.redo.clear();
        if self.gesture != Gesture::HasEdited {
            self.remember(before);
        }
        if self.gesture == Gesture::Begun {
            self.gesture = Gesture::HasEdited;
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some((earlier, _)) = self.undo.pop_back() {
            let later = self.replace(earlier);
            self.redo.push(later);
            self.gesture = Gesture::None;
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.redo.pop() {
            let earlier = self.replace(later);
            self.remember(earlier);
        }
    }

    fn replace(&mut self, document: Arc<Document>) -> Arc<Document> {
        self.revision += 1;
        std::mem::replace(&mut self.current, document)
    }

    fn remember(&mut self, earlier: Arc<Document>) {
        let bytes = earlier.puzzle.bytes_beyond(&self.current.puzzle);
        let mut total = bytes + self.undo.iter().map(|(_, bytes)| bytes).sum::<usize>();
        while total > HISTORY_BYTES
            && let Some((_, freed)) = self.undo.pop_front()
        {
            total -= freed;
        }
        self.undo.push_back((earlier, bytes));
    }
}

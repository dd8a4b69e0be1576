//! Reading puzzles in every form people have them in, and saving them safely.

mod burrtools;
mod decode;
mod disk;
mod error;
mod native;
mod rules;
mod syntax;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use disk::{SaveRefusal, load, read_limited, write_atomically};
pub use error::ReadError;
pub(crate) use error::{Cause, Note, Role, Unusable};
pub(crate) use rules::from_grids;
pub(crate) use text::{judges_lists, judges_rows};

use crate::geometry::Grid;
use crate::limits::{FILE_CELLS, LIST_ENTRIES, TooLarge};
use crate::puzzle::{Document, Kind};

/// Reads every puzzle in a RON file, a BurrTools file or plain text, going by the content.
pub fn read(bytes: &[u8]) -> Result<Vec<Document>, ReadError> {
    Ok(read_contents(bytes, None)?.documents)
}

/// As [`read`], but plain text is taken as that kind without guessing. Other files say what they are.
pub fn read_as(bytes: &[u8], kind: Kind) -> Result<Vec<Document>, ReadError> {
    Ok(read_contents(bytes, Some(kind))?.documents)
}

pub(crate) struct Contents {
    /// Never empty.
    pub documents: Vec<Document>,
    /// Whether it was a Polyfold file, which may be saved over.
    pub is_native: bool,
    /// To be told to whoever opened the file.
    pub notes: Vec<Note>,
}

pub(crate) fn read_contents(bytes: &[u8], kind: Option<Kind>) -> Result<Contents, ReadError> {
    let text = decode::decode(bytes)?;
    let is_native = native::recognises(&text);
    let (documents, notes) = if is_native {
        (vec![native::read(&text)?], Vec::new())
    } else if burrtools::recognises(&text) {
        burrtools::read(&text)?
    } else {
        (text::read(&text, kind)?, Vec::new())
    };
    Ok(Contents { documents, is_native, notes })
}

/// The grid in a plain text that holds exactly one.
pub(crate) fn lone_grid(text: &str) -> Option<Grid> {
    let text = decode::decode(text.as_bytes()).ok()?;
    (!native::recognises(&text) && !burrtools::recognises(&text)).then(|| text::lone_grid(&text))?
}

/// Keeps count of a file's grids, since a short text can stand for many large ones.
#[derive(Default)]
struct Budget {
    grids: usize,
    cells: usize,
}

impl Budget {
    fn spend(&mut self, cells: usize) -> Result<(), TooLarge> {
        self.grids += 1;
        self.cells += cells;
        LIST_ENTRIES.check(self.grids).and(FILE_CELLS.check(self.cells))
    }
}

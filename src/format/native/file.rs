//! What every file has, whatever its kind of puzzle.

use serde::Deserialize;

use super::writer::{Writer, quoted};
use super::{fit, fold, pack};
use crate::format::error::Cause;
use crate::limits::{FILE_BYTES, TooLarge};
use crate::puzzle::{self, Document};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    #[serde(rename = "version")]
    _version: u64,
    #[serde(default)]
    title: String,
    puzzle: Puzzle,
}

#[derive(Deserialize)]
enum Puzzle {
    Fit(fit::Fit),
    Fold(fold::Fold),
    Pack(pack::Pack),
}

impl File {
    pub fn into_document(self) -> Result<Document, Cause> {
        let puzzle = match self.puzzle {
            Puzzle::Fit(fit) => fit.into_model()?.into(),
            Puzzle::Fold(fold) => fold.into_model()?.into(),
            Puzzle::Pack(pack) => pack.into_model()?.into(),
        };
        Ok(Document { title: self.title, puzzle })
    }
}

impl Document {
    /// The text of a puzzle file. One that would be too large to read back is refused.
    pub fn to_ron(&self) -> Result<String, TooLarge> {
        let mut out = Writer::indented(1);
        if !self.title.is_empty() {
            out.line(&format!("title: {},", quoted(&self.title)));
        }
        match &self.puzzle {
            puzzle::Puzzle::Fit(model) => out.nested("puzzle: Fit(", "),", |out| fit::write(out, model)),
            puzzle::Puzzle::Fold(model) => out.nested("puzzle: Fold(", "),", |out| fold::write(out, model)),
            puzzle::Puzzle::Pack(model) => out.nested("puzzle: Pack(", "),", |out| pack::write(out, model)),
        }
        // The version comes first in the file, but is known only once the fields are written.
        let text = format!("(\n    version: {},\n{})\n", out.version(), out.text());
        FILE_BYTES.check(text.len())?;
        Ok(text)
    }
}

//! Reading the files named on the command line.

use std::io;
use std::path::Path;

use clap::{Args, ValueEnum};

use crate::format::{self, ReadError};
use crate::puzzle::{Document, Kind};
use crate::scan::{self, ScanError};

#[derive(Args)]
pub(super) struct Reading {
    /// Say what a plain-text input holds
    #[arg(long = "as", value_name = "KIND")]
    kind: Option<TextKind>,
}

#[derive(Clone, Copy, ValueEnum)]
enum TextKind {
    Fit,
    Fold,
    Pack,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum InputError {
    #[error(transparent)]
    Disk(#[from] io::Error),
    #[error(transparent)]
    Content(#[from] ReadError),
    #[error(transparent)]
    Picture(#[from] ScanError),
}

impl Reading {
    /// `-` is standard input.
    pub fn documents(&self, path: &Path) -> Result<Vec<Document>, InputError> {
        let bytes =
            if path == Path::new("-") { format::read_limited(io::stdin())? } else { format::load(path)? };
        let kind = self.kind.map(|kind| match kind {
            TextKind::Fit => Kind::Fit,
            TextKind::Fold => Kind::Fold,
            TextKind::Pack => Kind::Pack,
        });
        if scan::recognises(&bytes) {
            return Ok(scan::read(&bytes, kind)?);
        }
        Ok(format::read_contents(&bytes, kind)?.documents)
    }
}

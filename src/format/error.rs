use std::fmt;

use crate::invalid::Invalid;
use crate::limits::TooLarge;

/// Why an input could not be read. It displays as the place, where there is one, and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: Option<usize>,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("it is empty")]
    Empty,
    #[error(
        "it is not text; Polyfold reads RON files, BurrTools files and grids in plain text, but no pictures, workbooks or other binary files"
    )]
    Binary,
    #[error("it is packed with gzip, but damaged: {0}")]
    Gzip(String),
    #[error("it was made by a newer version of Polyfold (format version {0}); update Polyfold to open it")]
    Newer(u64),
    #[error("there is no format version 0; write `version: 1`")]
    VersionZero,
    #[error("{0}")]
    Syntax(String),
    #[error("entry {} of `{list}` {cause}", index + 1)]
    Placement { list: &'static str, index: usize, cause: &'static str },
    #[error("no grid was found; a grid is nested lists, or rows of 0 and 1 or of # and .")]
    NoGrid,
    #[error("{0:?} is not a cell; a cell is 0 or 1, or # or .")]
    StrayCell(String),
    #[error("a bracket that opens here is never closed; the text may be cut off")]
    Unclosed,
    #[error("a bracket closes here that was never opened")]
    Unopened,
    #[error("the text has grids both as nested lists and as bare rows; write them all one way")]
    MixedForms,
    #[error("this grid is named neither board nor table, although others are")]
    Unnamed,
    #[error(
        "Fit needs a table for each board, but the boards number {boards} and the tables {tables}; if these are nets, use --as fold"
    )]
    Unpaired { boards: usize, tables: usize },
    #[error(
        "these two grids could be a board and a table, or two nets; say which with --as fit or --as fold"
    )]
    Ambiguous,
    #[error("plain text holds Fit or Fold puzzles, not Pack")]
    PackFromText,
    #[error("this BurrTools file {0}")]
    BurrTools(String),
    #[error("in the {0}, {1}")]
    Within(&'static str, Box<Cause>),
    #[error(transparent)]
    Invalid(#[from] Invalid),
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
}

impl Cause {
    pub fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }
}

impl ReadError {
    /// The line of the input, counted from 1, if the cause lies in one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Whether the text could be Fit as well as Fold, so that [`read_as`](crate::read_as) has to say which.
    pub fn is_ambiguous(&self) -> bool {
        self.cause == Cause::Ambiguous
    }

    pub(super) fn new(cause: impl Into<Cause>) -> Self {
        Self { line: None, cause: cause.into() }
    }

    pub(super) fn within(self, grid: &'static str) -> Self {
        match self.cause {
            Cause::TooLarge(_) => self,
            cause => Self { cause: Cause::Within(grid, Box::new(cause)), ..self },
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "line {line}: {}", self.cause),
            None => self.cause.fmt(out),
        }
    }
}

impl std::error::Error for ReadError {}

/// Puts the line on a cause.
pub(super) trait AtLine<T> {
    fn at_line(self, line: usize) -> Result<T, ReadError>;
}

impl<T, E: Into<Cause>> AtLine<T> for Result<T, E> {
    fn at_line(self, line: usize) -> Result<T, ReadError> {
        self.map_err(|cause| cause.into().at(line))
    }
}

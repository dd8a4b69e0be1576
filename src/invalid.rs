//! Why some values do not make a puzzle.

use crate::limits::TooLarge;

/// Why a grid, a piece or a puzzle could not be built. Rows and columns here count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
pub enum Invalid {
    #[error("a grid needs at least one row and one column")]
    EmptyGrid,
    #[error("row {row} has {found} cells, but row 1 has {expected}")]
    UnevenRow { row: usize, found: usize, expected: usize },
    #[error("row {row}, column {column} holds {mark:?}; a cell is # or . (or 1 or 0)")]
    StrayMark { row: usize, column: usize, mark: char },
    #[error("row {row}, column {column} holds '?', which only a Pack board may have")]
    OptionalCell { row: usize, column: usize },
    #[error("a piece needs at least one filled cell")]
    EmptyPiece,
    #[error("the count Between({least}, {most}) has its larger number first")]
    BackwardCount { least: u32, most: u32 },
    #[error("a Fold puzzle needs at least one net")]
    NoNets,
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
}

/// What is wrong with one entry in a list of placed pieces or of labels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadEntry {
    #[error("names a piece that is not in the list")]
    NoSuchPiece,
    #[error("covers a cell that is blocked, taken or off the board")]
    CellNotFree,
    #[error("does not have its piece's shape")]
    WrongShape,
    #[error("is one more of its piece than the count allows")]
    TooMany,
    #[error("is not an unused piece in a free hole that it fills")]
    FillsNoHole,
    #[error("is off the board, or on a cell that has a label")]
    MisplacedLabel,
    #[error("gives a piece that cannot lie where it says")]
    BadCard,
    #[error("names a net that is not in the list")]
    NoSuchNet,
    #[error("is not on a square of its net, or is on one that has a mark")]
    MisplacedMark,
    #[error("is no mark: text is 1 to 3 characters without spaces, pips are 1 to 6, and a turn is 0 to 3")]
    BadMark,
    #[error("is about a net that has a question already")]
    SecondQuestion,
    #[error("does not have exactly one answer on its net")]
    Unanswerable,
}

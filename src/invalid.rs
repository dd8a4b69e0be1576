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

//! Every stated limit, and the error that names one.

use crate::words::grouped;

/// An input is past one of the stated limits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("too large: the limit is {} {}", grouped(.0.most), .0.unit)]
pub struct TooLarge(Limit);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limit {
    pub most: usize,
    unit: &'static str,
}

impl Limit {
    pub fn check(self, amount: usize) -> Result<(), TooLarge> {
        if amount <= self.most { Ok(()) } else { Err(TooLarge(self)) }
    }
}

const fn limit(most: usize, unit: &'static str) -> Limit {
    Limit { most, unit }
}

pub(crate) const GRID_SIDE: Limit = limit(2_000, "rows and 2,000 columns in a grid");
pub(crate) const FILE_BYTES: Limit = limit(64 << 20, "bytes (64 MB) in a file, packed or unpacked");
pub(crate) const FILE_LINES: Limit = limit(4_000_000, "lines of plain text");
pub(crate) const FILE_CELLS: Limit = limit(64 << 20, "cells in all the grids of a file");
pub(crate) const LIST_ENTRIES: Limit = limit(1_000_000, "grids, pieces, labels or XML tags in a file");
pub(crate) const NESTING: Limit = limit(128, "levels of nesting");
pub(crate) const XML_ATTRIBUTES: Limit = limit(64, "attributes in an XML tag");
pub(crate) const NET_SQUARES: Limit = limit(2_000, "squares in a net");
pub(crate) const LISTED_NET_SQUARES: Limit = limit(128, "squares on a box whose nets are listed");
pub(crate) const PACK_CELLS: Limit = limit(10_000, "open and optional cells on a Pack board");
pub(crate) const PACK_SHAPES: Limit = limit(1_500, "piece shapes");
pub(crate) const PIECE_CELLS: Limit = limit(1_000_000, "cells in all the pieces together");
pub(crate) const PLACEMENTS: Limit = limit(5_000_000, "placements of pieces on the board");
pub(crate) const PLACEMENT_CELLS: Limit = limit(60_000_000, "cells in all the placements of pieces together");
pub(crate) const PICTURE_PARTS: Limit = limit(2_000, "nets or loose pieces in a picture");

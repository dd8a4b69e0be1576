//! Every stated limit, and the error that names one.

use crate::words::grouped;

/// An input is past one of the stated limits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("too large: the limit is {} {}", grouped(.0.most), .0.unit.in_english())]
pub struct TooLarge(pub(crate) Limit);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limit {
    pub most: usize,
    pub unit: Unit,
}

/// What a limit counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    GridSide,
    FileBytes,
    FileLines,
    FileCells,
    ListEntries,
    Nesting,
    XmlAttributes,
    NetSquares,
    ListedNetSquares,
    PackCells,
    PackShapes,
    PieceCells,
    Placements,
    PlacementCells,
    PictureParts,
    PicturePixels,
}

pub(crate) const GRID_SIDE: Limit = limit(2_000, Unit::GridSide);
pub(crate) const FILE_BYTES: Limit = limit(64 << 20, Unit::FileBytes);
pub(crate) const FILE_LINES: Limit = limit(4_000_000, Unit::FileLines);
pub(crate) const FILE_CELLS: Limit = limit(64 << 20, Unit::FileCells);
pub(crate) const LIST_ENTRIES: Limit = limit(1_000_000, Unit::ListEntries);
pub(crate) const NESTING: Limit = limit(128, Unit::Nesting);
pub(crate) const XML_ATTRIBUTES: Limit = limit(64, Unit::XmlAttributes);
pub(crate) const NET_SQUARES: Limit = limit(2_000, Unit::NetSquares);
pub(crate) const LISTED_NET_SQUARES: Limit = limit(128, Unit::ListedNetSquares);
pub(crate) const PACK_CELLS: Limit = limit(10_000, Unit::PackCells);
pub(crate) const PACK_SHAPES: Limit = limit(1_500, Unit::PackShapes);
pub(crate) const PIECE_CELLS: Limit = limit(1_000_000, Unit::PieceCells);
pub(crate) const PLACEMENTS: Limit = limit(5_000_000, Unit::Placements);
pub(crate) const PLACEMENT_CELLS: Limit = limit(60_000_000, Unit::PlacementCells);
pub(crate) const PICTURE_PARTS: Limit = limit(2_000, Unit::PictureParts);
pub(crate) const PICTURE_PIXELS: Limit = limit(70_000_000, Unit::PicturePixels);

const fn limit(most: usize, unit: Unit) -> Limit {
    Limit { most, unit }
}

impl Limit {
    pub fn check(self, amount: usize) -> Result<(), TooLarge> {
        if amount <= self.most { Ok(()) } else { Err(TooLarge(self)) }
    }
}

impl Unit {
    fn in_english(self) -> &'static str {
        match self {
            Self::GridSide => "rows and 2,000 columns in a grid",
            Self::FileBytes => "bytes (64 MB) in a file, packed or unpacked",
            Self::FileLines => "lines of plain text",
            Self::FileCells => "cells in all the grids of a file",
            Self::ListEntries => "grids, pieces, labels or XML tags in a file",
            Self::Nesting => "levels of nesting",
            Self::XmlAttributes => "attributes in an XML tag",
            Self::NetSquares => "squares in a net",
            Self::ListedNetSquares => "squares on a box whose nets are listed",
            Self::PackCells => "open and optional cells on a Pack board",
            Self::PackShapes => "piece shapes",
            Self::PieceCells => "cells in all the pieces together",
            Self::Placements => "placements of pieces on the board",
            Self::PlacementCells => "cells in all the placements of pieces together",
            Self::PictureParts => "nets or loose pieces in a picture",
            Self::PicturePixels => "pixels in a picture",
        }
    }
}

//! The colours of pieces and faces, the same in the window and in every export.

use crate::fold::Face;
use crate::pack::{Pack, PackPlacement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub [u8; 3]);

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8])
    }
}

pub(crate) const WHITE: Colour = Colour::hex(0xFFFFFF);
/// Reads on every piece and face colour.
pub(crate) const INK: Colour = Colour::hex(0x1B1F27);
pub(crate) const MUTED: Colour = Colour::hex(0x636B7A);
pub(crate) const GRID_LINE: Colour = Colour::hex(0xDDE0E6);
pub(crate) const WALL: Colour = Colour::hex(0x464B57);
/// A square that has no face or piece to take its colour from.
pub(crate) const PLAIN: Colour = Colour::hex(0xB4BBC8);
pub(crate) const FAULT: Colour = Colour::hex(0xF0675F);

pub(crate) const PIECES: [Colour; 12] = [
    Colour::hex(0x4F9DEB),
    Colour::hex(0xF3A23E),
    Colour::hex(0x46B893),
    Colour::hex(0xEA7461),
    Colour::hex(0xA887DC),
    Colour::hex(0xE9CF4F),
    Colour::hex(0xE690BD),
    Colour::hex(0x6BC6DA),
    Colour::hex(0x9EC04E),
    Colour::hex(0xC4926B),
    Colour::hex(0x8493E3),
    Colour::hex(0x9FB0B5),
];

pub(crate) fn piece(index: usize) -> Colour {
    PIECES[index % PIECES.len()]
}

/// Which of the piece colours the `order`th piece on a Pack board has. Copies of a puzzle's only piece
/// take turns, or the board would be a sea of one colour.
pub(crate) fn placed_hue(pack: &Pack, order: usize, placement: &PackPlacement) -> usize {
    if pack.pieces.len() == 1 { order } else { placement.piece }
}

/// Opposite faces share a hue.
pub(crate) fn face(face: Face) -> Colour {
    const PALE: [Colour; 3] = [Colour::hex(0xA6CDF5), Colour::hex(0xF9D09C), Colour::hex(0x9EDBC7)];
    if matches!(face, Face::Front | Face::Left | Face::Top) { PIECES[face.axis()] } else { PALE[face.axis()] }
}

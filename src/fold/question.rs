//! What can be asked about a net.

use super::cube_view::CubeView;
use super::frame::Face;
use super::outline::GridPoint;
use crate::geometry::Cell;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Question {
    /// Does it fold?
    #[default]
    YesOrNo,
    /// Which face is opposite the one that has this square?
    Opposite(Cell),
    /// Which edge meets the one between these points?
    Edge([GridPoint; 2]),
    /// Which corners meet this one?
    Corner(GridPoint),
    /// Where can one more square go, to make a net of the cube?
    MissingSquare,
    /// How many pips go on each blank square, if opposite faces add up to 7?
    Die,
    /// Which of these does it make?
    WhichCube(Box<[CubeView; 4]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum QuestionKind {
    YesOrNo,
    Opposite,
    /// Of edges or of corners.
    Meeting,
    MissingSquare,
    Die,
    WhichCube,
}

/// One thing that can be given as an answer, or as part of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Yes,
    No,
    Face(Face),
    /// By its place in the net's `Outline`, as is a corner.
    Edge(usize),
    Corner(usize),
    /// An empty cell.
    Place(Cell),
    Pips(Cell, u8),
    Cube(usize),
}

impl Question {
    pub fn kind(&self) -> QuestionKind {
        match self {
            Self::YesOrNo => QuestionKind::YesOrNo,
            Self::Opposite(_) => QuestionKind::Opposite,
            Self::Edge(_) | Self::Corner(_) => QuestionKind::Meeting,
            Self::MissingSquare => QuestionKind::MissingSquare,
            Self::Die => QuestionKind::Die,
            Self::WhichCube(_) => QuestionKind::WhichCube,
        }
    }
}

impl QuestionKind {
    pub const ALL: [Self; 6] =
        [Self::YesOrNo, Self::Opposite, Self::Meeting, Self::MissingSquare, Self::Die, Self::WhichCube];
}

//! Format version 1. These types are the file's, apart from the model's, so that the model can
//! change while released files keep opening.

use serde::Deserialize;

use super::fields::{List, Position, Rows};
use crate::fit::{Fit, FitPlacement};
use crate::fold::Fold;
use crate::format::error::Cause;
use crate::geometry::{self, Cell};
use crate::invalid::Invalid;
use crate::pack::{self, Pack, PackPlacement};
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
#[serde(deny_unknown_fields)]
enum Puzzle {
    Fit {
        board: Rows,
        table: Rows,
        #[serde(default = "Turning::in_fit")]
        turning: Turning,
        #[serde(default)]
        played: List<Move>,
    },
    Fold {
        nets: List<Rows>,
    },
    Pack {
        board: Rows<true>,
        pieces: List<CheckedPiece>,
        #[serde(default)]
        turning: Turning,
        #[serde(default)]
        goal: Goal,
        #[serde(default)]
        labels: List<Label>,
        #[serde(default)]
        given: List<Placement>,
        #[serde(default)]
        played: List<Placement>,
    },
}

#[derive(Default, Deserialize)]
enum Turning {
    Fixed,
    Rotate,
    #[default]
    RotateAndFlip,
}

#[derive(Default, Deserialize)]
enum Goal {
    #[default]
    Fill,
    PlaceAll,
    Most,
}

#[derive(Deserialize)]
enum Count {
    Exactly(u32),
    AtMost(u32),
    Between(u32, u32),
    Unlimited,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Piece {
    #[serde(default)]
    name: String,
    shape: Rows,
    #[serde(default = "Count::one")]
    count: Count,
}

#[derive(Deserialize)]
#[serde(try_from = "Piece")]
struct CheckedPiece(pack::Piece);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Label {
    cell: Position,
    text: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Move {
    from: Vec<Position>,
    to: Vec<Position>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Placement {
    piece: usize,
    cells: Vec<Position>,
}

impl File {
    pub fn into_document(self) -> Result<Document, Cause> {
        Ok(Document { title: self.title, puzzle: self.puzzle.into_model()? })
    }
}

impl Puzzle {
    fn into_model(self) -> Result<puzzle::Puzzle, Cause> {
        match self {
            Self::Fit { board, table, turning, played } => {
                let mut fit = Fit::new(board.0, table.0, turning.into_model())?;
                fit.played = played
                    .0
                    .into_iter()
                    .map(|played| FitPlacement { from: sorted(played.from), to: sorted(played.to) })
                    .collect();
                let cause = "is not an unused piece in a free hole that it fills";
                fit.drop_invalid_played()
                    .map_or(Ok(fit.into()), |index| Err(Cause::Placement { list: "played", index, cause }))
            }
            Self::Fold { nets } => Ok(Fold::new(nets.0.into_iter().map(|net| net.0).collect())?.into()),
            Self::Pack { board, pieces, turning, goal, labels, given, played } => {
                let pieces = pieces.0.into_iter().map(|piece| piece.0).collect();
                let mut pack = Pack::new(board.0, pieces, turning.into_model(), goal.into_model());
                for (index, Label { cell, text }) in labels.0.into_iter().enumerate() {
                    if pack.board.get(cell.0).is_none() || pack.labels.insert(cell.0, text).is_some() {
                        return Err(Cause::Placement {
                            list: "labels",
                            index,
                            cause: "is off the board, or on a cell that has a label",
                        });
                    }
                }
                let placement = |placement: Placement| PackPlacement {
                    piece: placement.piece,
                    cells: sorted(placement.cells),
                };
                [pack.given, pack.played] =
                    [given, played].map(|list| list.0.into_iter().map(placement).collect());
                match pack.drop_invalid_placements() {
                    Some(pack::Trouble { list, index, cause }) => {
                        Err(Cause::Placement { list, index, cause })
                    }
                    None => Ok(pack.into()),
                }
            }
        }
    }
}

fn sorted(positions: Vec<Position>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = positions.into_iter().map(|position| position.0).collect();
    cells.sort_unstable();
    cells
}

impl Turning {
    fn in_fit() -> Self {
        Self::Rotate
    }

    fn into_model(self) -> geometry::Turning {
        match self {
            Self::Fixed => geometry::Turning::Fixed,
            Self::Rotate => geometry::Turning::Rotate,
            Self::RotateAndFlip => geometry::Turning::RotateAndFlip,
        }
    }
}

impl Goal {
    fn into_model(self) -> pack::Goal {
        match self {
            Self::Fill => pack::Goal::Fill,
            Self::PlaceAll => pack::Goal::PlaceAll,
            Self::Most => pack::Goal::Most,
        }
    }
}

impl Count {
    fn one() -> Self {
        Self::Exactly(1)
    }
}

impl TryFrom<Piece> for CheckedPiece {
    type Error = Invalid;

    fn try_from(piece: Piece) -> Result<Self, Invalid> {
        let count = match piece.count {
            Count::Exactly(count) => pack::Count::Exactly(count),
            Count::AtMost(most) => pack::Count::AtMost(most),
            Count::Between(least, most) => pack::Count::Between(least, most),
            Count::Unlimited => pack::Count::Unlimited,
        };
        Ok(Self(pack::Piece::new(piece.shape.0, count)?.named(piece.name)))
    }
}

//! What a list of grids with no names means, wherever the grids came from.

use super::error::{Cause, ReadError};
use crate::fit::Fit;
use crate::fold::Fold;
use crate::geometry::{Grid, Mark, Regions, Turning};
use crate::puzzle::{Document, Kind};

/// The puzzles that `grids` stand for, by the rules for plain text. There is at least one.
pub(crate) fn from_grids(grids: Vec<Grid>, kind: Option<Kind>) -> Result<Vec<Document>, ReadError> {
    let is_hexomino =
        |grid: &Grid| grid.count(Mark::Filled) == 6 && Regions::of(grid, Mark::Filled).len() == 1;
    let fit = |pair: &[Grid]| Fit::new(pair[0].clone(), pair[1].clone(), Turning::Rotate).map(Document::new);
    match (kind, grids.len()) {
        (_, 0) => Err(ReadError::new(Cause::NoGrid)),
        (Some(Kind::Pack), _) => Err(ReadError::new(Cause::NoBoardAndPieces)),
        (None, 2) if grids.iter().all(is_hexomino) => Err(ReadError::new(Cause::Ambiguous)),
        (Some(Kind::Fit), count) if count % 2 == 1 => {
            Err(ReadError::new(Cause::Unpaired { boards: count / 2 + 1, tables: count / 2 }))
        }
        (Some(Kind::Fit), _) | (None, 2) => {
            grids.chunks(2).map(|pair| fit(pair).map_err(ReadError::new)).collect()
        }
        _ => Ok(vec![Document::new(Fold::new(grids).map_err(ReadError::new)?)]),
    }
}

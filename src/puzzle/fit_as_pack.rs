//! A Fit puzzle as a Pack puzzle, where a hole may take several pieces.

use crate::fit::Fit;
use crate::geometry::{Mark, Shape};
use crate::limits::{PACK_CELLS, PIECE_CELLS, TooLarge};
use crate::pack::{Count, Goal, Pack, Piece};

impl Fit {
    pub(crate) fn to_pack(&self) -> Result<Pack, TooLarge> {
        PACK_CELLS.check(self.board.count(Mark::Empty))?;
        PIECE_CELLS.check(self.table.count(Mark::Filled))?;
        let on_table = self.pieces();
        let pieces = on_table.iter().map(|cells| Piece::from_shape(&Shape::of(cells), Count::AtMost(1)));
        Ok(Pack::new(self.board.clone(), pieces.collect(), self.turning, Goal::Most))
    }
}

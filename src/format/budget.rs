//! Keeps count of a file's grids, since a short text can stand for many large ones.

use crate::limits::{FILE_CELLS, LIST_ENTRIES, TooLarge};

#[derive(Default)]
pub(super) struct Budget {
    grids: usize,
    cells: usize,
}

impl Budget {
    /// For one more grid.
    pub fn spend(&mut self, cells: usize) -> Result<(), TooLarge> {
        self.grids += 1;
        self.cells += cells;
        LIST_ENTRIES.check(self.grids).and(FILE_CELLS.check(self.cells))
    }
}

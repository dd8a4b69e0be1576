//! Why a Pack puzzle has no solution, or was not searched.

use crate::language::{Localized, tr};
use crate::pack::{Impossibility, Obstacle, PackError, Pattern};

impl Localized for Impossibility {
    fn localized(&self) -> String {
        if self.flips_would_help {
            tr!(impossible_without_flips, reason = &self.obstacle)
        } else {
            self.obstacle.localized()
        }
    }
}

impl Localized for Obstacle {
    fn localized(&self) -> String {
        match self {
            Self::TooManyCells { pieces, board } => {
                tr!(impossible_too_many_cells, pieces = *pieces, board = *board)
            }
            Self::TooFewCells { pieces, board } => {
                tr!(impossible_too_few_cells, pieces = *pieces, board = *board)
            }
            Self::PieceFitsNowhere { name, .. } => tr!(impossible_piece_fits_nowhere, piece = name),
            Self::Uncoverable(cells) => tr!(impossible_cell_out_of_reach, place = &cells[0]),
            Self::WrongSize { region, is_whole_board: true } => {
                tr!(impossible_board_size, cells = region.len())
            }
            Self::WrongSize { region, .. } => {
                tr!(impossible_region_size, place = &region[0], cells = region.len())
            }
            Self::Colouring { pattern, dark, light } => {
                let (dark, light) = (dark.len(), *light);
                match pattern {
                    Pattern::Checkerboard => tr!(impossible_checkerboard, dark = dark, light = light),
                    Pattern::Rows => tr!(impossible_rows, dark = dark, light = light),
                    Pattern::Columns => tr!(impossible_columns, dark = dark, light = light),
                    Pattern::Blocks => tr!(impossible_blocks, dark = dark, light = light),
                }
            }
            Self::AllTried => tr!(impossible_all_tried),
        }
    }
}

impl Localized for PackError {
    fn localized(&self) -> String {
        match self {
            Self::TooLarge(error) => error.localized(),
            Self::NothingToCount => tr!(solve_nothing_to_count),
        }
    }
}

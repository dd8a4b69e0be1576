//! Points that are counted in cells: x runs along the columns, and y down the rows.

use glam::{Vec2, vec2};

use super::cell::Cell;

/// The top left one.
pub(crate) fn corner_of(cell: Cell) -> Vec2 {
    vec2(cell.col as f32, cell.row as f32)
}

pub(crate) fn centre_of(cell: Cell) -> Vec2 {
    corner_of(cell) + 0.5
}

pub(crate) fn cell_at(point: Vec2) -> Cell {
    Cell::new(point.y.floor() as i32, point.x.floor() as i32)
}

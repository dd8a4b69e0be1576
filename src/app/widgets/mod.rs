//! The parts that every view is built from.

pub(super) mod canvas;
pub(super) mod controls;
pub(super) mod grid;
pub(super) mod page;
pub(super) mod pane;
pub(super) mod piece;
pub(super) mod status;

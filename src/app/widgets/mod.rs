//! The parts that every view is built from.

pub(super) mod canvas;
pub(super) mod controls;
pub(super) mod dialog;
pub(super) mod grid;
pub(super) mod icons;
pub(super) mod pacing;
pub(super) mod page;
pub(super) mod pane;
pub(super) mod piece;
mod press;
pub(super) mod status;
mod stroke;
pub(super) mod thumbnails;
pub(super) mod tiles;
pub(super) mod trail;
mod zoom;

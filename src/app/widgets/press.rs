//! A press on a cell.

use eframe::egui::{Event, PointerButton, Pos2};

use super::canvas::Canvas;
use crate::geometry::Cell;

/// The left button or Space or Enter went down on a cell, or the right button or Backspace did.
#[derive(Clone, Copy)]
pub(in crate::app) struct Press {
    pub cell: Cell,
    pub is_secondary: bool,
    /// `None` from the keyboard.
    pub pointer: Option<Pos2>,
}

impl Press {
    /// With Shift it is the start of a pan, not a press.
    pub(super) fn of_pointer(event: &Event, canvas: &Canvas) -> Option<Self> {
        let &Event::PointerButton { pos, button, pressed: true, modifiers } = event else { return None };
        let is_secondary = button == PointerButton::Secondary;
        let press = Self { cell: canvas.cell_at(pos)?, is_secondary, pointer: Some(pos) };
        ((is_secondary || button == PointerButton::Primary) && !modifiers.shift).then_some(press)
    }
}

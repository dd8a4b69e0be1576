//! The cells that one press and drag passes over.

use eframe::egui::{Event, Ui};

use super::grid::{GridFrame, Press};
use crate::geometry::Cell;

#[derive(Default)]
pub(in crate::app) struct Trail {
    /// While the button is down: the latest cell, and whether it has left the first.
    held: Option<(Cell, bool)>,
}

#[derive(Clone, Copy)]
pub(in crate::app) enum Step {
    /// The right button or Backspace erases.
    Press {
        cell: Cell,
        erases: bool,
    },
    Enter(Cell),
    Release {
        was_drag: bool,
    },
}

impl Trail {
    /// What happened in this frame, in order. A key press is a press and a release.
    pub fn steps(&mut self, ui: &Ui, frame: &GridFrame) -> Vec<Step> {
        let mut steps = Vec::new();
        if let Some(press) = frame.pressed
            && press.pointer.is_none()
        {
            steps.push(Step::Press { cell: press.cell, erases: press.is_secondary });
            steps.push(Step::Release { was_drag: false });
        }
        // Every event counts, since a quick hand crosses many cells between two frames.
        for event in ui.input(|input| input.events.clone()) {
            if frame.pressed.is_some()
                && let Some(press) = Press::of_pointer(&event, &frame.canvas)
            {
                steps.push(Step::Press { cell: press.cell, erases: press.is_secondary });
                self.held = Some((press.cell, false));
            }
            if let Event::PointerMoved(position) | Event::PointerButton { pos: position, .. } = event
                && let Some((last, _)) = self.held
                && let Some(cell) = frame.canvas.cell_at(position)
                && cell != last
            {
                steps.extend(last.path_to(cell).into_iter().skip(1).map(Step::Enter));
                self.held = Some((cell, true));
            }
            if let Event::PointerButton { pressed: false, .. } = event
                && let Some((_, was_drag)) = self.held.take()
            {
                steps.push(Step::Release { was_drag });
            }
        }
        steps
    }
}

//! What the shell asks of the view of each kind of puzzle.

use eframe::egui::{Context, Rect, Ui};

use super::command::{Action, Command, Tool};
use super::editor::Editor;
use super::widgets::controls::{button, dropdown, segmented, with_tooltip};
use super::widgets::status::Status;
use crate::geometry::{Grid, Turning};
use crate::invalid::Invalid;
use crate::picture;
use crate::puzzle::Document;

/// A view's way to its document, and to the shell.
pub(super) struct Desk<'a> {
    pub ctx: &'a Context,
    pub editor: &'a mut Editor,
    pub tool: &'a mut Tool,
    /// Whether to say, as one plays, if the puzzle can still be finished.
    pub outlook: &'a mut bool,
    pub requests: &'a mut Vec<Request>,
}

/// Carried out when the frame has been laid out.
pub(super) enum Request {
    Command(Command),
    Open(Document),
    Error(&'static str, String),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Left,
    Right,
}

pub(super) trait View {
    /// Catches up with the document and with work that has finished. It comes before every other call.
    fn update(&mut self, desk: &mut Desk);

    fn tools(&self) -> &'static [Tool] {
        &[Tool::Draw, Tool::Move]
    }

    /// The rules in force, in the toolbar.
    fn rules(&mut self, ui: &mut Ui, desk: &mut Desk);

    /// The toolbar's buttons; the last is the main one.
    fn buttons(&self) -> Vec<Action>;

    fn panes(&mut self, ui: &mut Ui, panes: [Rect; 2], desk: &mut Desk);

    fn status(&self, desk: &Desk) -> Status;

    fn offers(&self, action: Action) -> bool;

    fn perform(&mut self, action: Action, desk: &mut Desk);

    /// Puts a pasted grid in one of the panes, and says what it became.
    fn paste(&mut self, grid: Grid, side: Side, desk: &mut Desk) -> Result<String, Invalid>;

    /// What makes a picture show what the window shows.
    fn picture_options(&self) -> picture::Options;
}

impl Desk<'_> {
    /// A button that asks for `action`.
    pub fn button(&mut self, ui: &mut Ui, action: Action, enabled: bool) {
        let command = Command::from(action);
        if with_tooltip(ui.add_enabled(enabled, button(command.label())), command).clicked() {
            self.requests.push(Request::Command(command));
        }
    }
}

/// The turning rule: all three choices side by side if `is_roomy`. Returns the one clicked.
pub(super) fn turning_control(ui: &mut Ui, turning: Turning, is_roomy: bool) -> Option<Turning> {
    let choices = [
        (Turning::Fixed, "No turning"),
        (Turning::Rotate, "Rotate"),
        (Turning::RotateAndFlip, "Rotate and flip"),
    ];
    if is_roomy {
        segmented(ui, turning, &choices)
    } else {
        dropdown(ui, choices[turning as usize].1, turning, &choices)
    }
}

//! One piece's card in the tray.

use eframe::egui::{
    Align2, Color32, CursorIcon, Id, Key, Popup, Pos2, Rect, Response, Sense, Ui, Vec2, vec2,
};

use crate::app::command::Action;
use crate::app::storage::Tool;
use crate::app::theme::{Colours, bold, regular};
use crate::app::widgets::controls::{fitted_line, small_button, with_tooltip};
use crate::app::widgets::grid::Press;
use crate::app::widgets::icons::{paint_flip, paint_turn};
use crate::app::widgets::page::paint_blocks;
use crate::app::widgets::piece::{Look, Pose, paint_piece};
use crate::app::widgets::tiles::tile;
use crate::geometry::{Cell, Shape, Turn, Turning, middle_cell};
use crate::language::{Localized, tr};
use crate::pack::Count;
use crate::picture::rounded::centre;

const MOST_ROUNDED_CELLS: usize = 400;

/// What was done to a card.
pub(super) enum Gesture {
    PickUp(Pose, Press),
    Turn(Turn),
    Edit,
    Remove,
    SetCount(Count),
}

pub(super) struct Card {
    pub piece: usize,
    pub name: String,
    /// As it has been turned.
    pub shape: Shape,
    pub colour: Color32,
    pub edge: Option<Color32>,
    pub count: Count,
    /// The copies that have left the tray.
    pub out: usize,
    pub tool: Tool,
    pub turning: Turning,
}

impl Card {
    /// `longest` is the size in cells of a box that most pieces fit in.
    pub fn show(
        &self,
        ui: &Ui,
        rect: Rect,
        longest: Vec2,
        is_hand_free: bool,
    ) -> (Response, Option<Gesture>) {
        let id = Id::unique(("piece", self.piece));
        let response =
            tile(ui, rect, id, Sense::click_and_drag(), &tr!(tray_card, piece = &self.name), self.edge);
        let picture = Rect::from_min_max(rect.min + vec2(9.0, 8.0), rect.max - vec2(9.0, 26.0));
        let pose =
            Pose::within(picture, self.shape.bounds(), (picture.size() / longest).min_elem().min(36.0));
        self.paint_shape(ui, pose);
        let corner = rect.right_bottom() - vec2(6.0, 14.0);
        let is_pointed_at = is_hand_free && ui.rect_contains_pointer(rect);
        let (used_width, gesture) = match self.tool {
            Tool::Move if is_pointed_at && self.turning != Turning::Fixed => {
                self.turn_buttons(ui, corner, id)
            }
            Tool::Move => (note(ui, corner, self.copies_left()), None),
            Tool::Draw => self.count_stepper(ui, corner, id),
        };
        let at = rect.left_bottom() + vec2(9.0, -14.0);
        let room = rect.width() - used_width - 15.0;
        fitted_line(ui, at, Align2::LEFT_CENTER, &self.name, bold(12.5), Colours::of(ui).text, room);
        let controls = rect.with_min_x(corner.x - used_width).with_min_y(rect.bottom() - 24.0);
        let is_on_controls = self.turning != Turning::Fixed && ui.rect_contains_pointer(controls);
        let gesture = match self.tool {
            _ if !is_hand_free => None,
            Tool::Move => gesture.or_else(|| self.gesture_in_move(ui, &response, pose, is_on_controls)),
            Tool::Draw => gesture.or_else(|| self.gesture_in_draw(ui, &response, pose)),
        };
        let cursor = if self.tool == Tool::Move { CursorIcon::Grab } else { CursorIcon::PointingHand };
        (response.on_hover_cursor(cursor), gesture)
    }

    fn paint_shape(&self, ui: &Ui, pose: Pose) {
        let cells = self.shape.cells();
        if cells.len() <= MOST_ROUNDED_CELLS {
            paint_piece(ui.painter(), cells, pose, Look::filled(self.colour), "");
        } else {
            paint_blocks(
                ui.painter(),
                cells.iter().copied().step_by(cells.len().div_ceil(10_000)),
                pose,
                self.colour,
            );
        }
    }

    fn copies_left(&self) -> String {
        match self.count.most() {
            Some(most) => tr!(tray_left, copies = (most as usize).saturating_sub(self.out)),
            None => self.count.localized(),
        }
    }

    /// Turn and Flip, ending at `right`. Returns their width, and what was clicked.
    fn turn_buttons(&self, ui: &Ui, right: Pos2, id: Id) -> (f32, Option<Gesture>) {
        const STEP: f32 = 20.0;
        let (mut width, mut gesture) = (0.0, None);
        for (action, turn) in [(Action::Flip, Turn::FLIP), (Action::Turn, Turn::CLOCKWISE)] {
            if !self.turning.turns().contains(&turn) {
                continue;
            }
            let middle = right - vec2(width + 8.0, 0.0);
            let response = small_button(ui, middle, id.with(turn.flip), "", &action.label());
            let paint = if turn.flip { paint_flip } else { paint_turn };
            paint(ui.painter(), middle, Colours::of(ui).text);
            if with_tooltip(response, action.into()).clicked() {
                gesture = Some(Gesture::Turn(turn));
            }
            width += STEP;
        }
        (width, gesture)
    }

    /// A press picks the piece up, and the right button turns it.
    fn gesture_in_move(
        &self,
        ui: &Ui,
        response: &Response,
        pose: Pose,
        is_on_controls: bool,
    ) -> Option<Gesture> {
        if response.has_focus()
            && ui.input(|input| input.key_pressed(Key::Enter) || input.key_pressed(Key::Space))
        {
            let press = Press { cell: middle_cell(self.shape.cells()), is_secondary: false, pointer: None };
            return Some(Gesture::PickUp(pose, press));
        }
        if is_on_controls || !response.contains_pointer() || Popup::is_any_open(ui.ctx()) {
            None
        } else if ui.input(|input| input.pointer.primary_pressed()) {
            self.pick_up(ui, pose)
        } else if self.turning != Turning::Fixed && ui.input(|input| input.pointer.secondary_pressed()) {
            Some(Gesture::Turn(Turn::CLOCKWISE))
        } else {
            None
        }
    }

    /// A click edits the piece, but a drag still picks it up.
    fn gesture_in_draw(&self, ui: &Ui, response: &Response, pose: Pose) -> Option<Gesture> {
        let cross = response.rect.right_top() + vec2(-12.0, 12.0);
        let is_crossed = ui.rect_contains_pointer(response.rect)
            && small_button(
                ui,
                cross,
                response.id.with("remove"),
                "×",
                &tr!(tray_remove, piece = &self.name),
            )
            .clicked();
        let is_deleted = response.has_focus()
            && ui.input(|input| input.key_pressed(Key::Delete) || input.key_pressed(Key::Backspace));
        if response.drag_started() {
            self.pick_up(ui, pose)
        } else if is_crossed || is_deleted {
            Some(Gesture::Remove)
        } else {
            response.clicked().then_some(Gesture::Edit)
        }
    }

    /// By its cell that is nearest where the button went down.
    fn pick_up(&self, ui: &Ui, pose: Pose) -> Option<Gesture> {
        let pointer = ui.input(|input| input.pointer.press_origin().or(input.pointer.interact_pos()))?;
        let distance = |cell: &Cell| pose.to_screen(centre(*cell)).distance_sq(pointer) as u32;
        let cell = self.shape.cells().iter().copied().min_by_key(distance)?;
        Some(Gesture::PickUp(pose, Press { cell, is_secondary: false, pointer: Some(pointer) }))
    }

    /// `− ×2 +`, ending at `right`. Returns its width, and the count after a click.
    fn count_stepper(&self, ui: &Ui, right: Pos2, id: Id) -> (f32, Option<Gesture>) {
        let Some(most) = self.count.most() else { return (note(ui, right, self.count.localized()), None) };
        let words = self.count.localized().replace(' ', "");
        let text = ui.painter().text(
            right - vec2(16.0, 0.0),
            Align2::RIGHT_CENTER,
            words,
            regular(12.0),
            Colours::of(ui).text,
        );
        let fewer = small_button(
            ui,
            text.left_center() - vec2(9.0, 0.0),
            id.with("fewer"),
            "−",
            &tr!(stepper_fewer, name = &self.name),
        );
        let more = small_button(
            ui,
            right - vec2(6.0, 0.0),
            id.with("more"),
            "+",
            &tr!(stepper_more, name = &self.name),
        );
        let most = if more.clicked() { most.saturating_add(1) } else { most.saturating_sub(1) };
        let stepped = match self.count {
            Count::Exactly(_) => Count::Exactly(most),
            Count::Between(least, _) => Count::Between(least.min(most), most),
            Count::AtMost(_) | Count::Unlimited => Count::AtMost(most),
        };
        (text.width() + 30.0, (fewer.clicked() || more.clicked()).then_some(Gesture::SetCount(stepped)))
    }
}

/// Small text that ends at `right`. Returns its width.
fn note(ui: &Ui, right: Pos2, text: String) -> f32 {
    let end = right - vec2(3.0, 0.0);
    ui.painter().text(end, Align2::RIGHT_CENTER, text, regular(12.0), Colours::of(ui).muted).width() + 3.0
}

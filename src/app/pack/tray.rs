//! The tray: a card for each piece.

use eframe::egui::{
    Align, Align2, CursorIcon, Id, Key, Popup, Pos2, Rect, Response, Sense, Ui, UiBuilder, Vec2, vec2,
};

use super::PackView;
use super::piece_editor::PieceEditor;
use super::sets::set_menu;
use crate::app::command::Tool;
use crate::app::theme::{Colours, bold, piece_colour, regular};
use crate::app::view::Desk;
use crate::app::widgets::controls::{button, fitted_line, row, small_button, tile, tile_rows};
use crate::app::widgets::grid::{GridFrame, Press};
use crate::app::widgets::page::paint_blocks;
use crate::app::widgets::pane::{cut_footer, pane};
use crate::app::widgets::piece::{Look, Pose, paint_piece};
use crate::geometry::{Cell, middle_cell};
use crate::pack::{Advice, Count};
use crate::picture::rounded::centre;
use crate::words::{counted, grouped};

const SMALLEST_CARD: Vec2 = vec2(82.0, 78.0);
const LARGEST_CARD_HEIGHT: f32 = 170.0;
const CARD_GAP: f32 = 6.0;
/// Pieces up to this long are drawn at one scale, so that they can be compared.
const LONGEST_COMPARED: i32 = 7;
const MOST_ROUNDED_CELLS: usize = 400;

/// What was done to a card.
enum Gesture {
    PickUp(Pose, Press),
    Edit,
    Remove,
    SetCount(Count),
}

impl PackView {
    /// Returns the piece whose card is pointed at.
    pub(super) fn tray_pane(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        board: &GridFrame,
        is_empty_handed: bool,
        desk: &mut Desk,
    ) -> Option<usize> {
        let mut area = pane(ui, rect, "Pieces", &self.tray_facts(), |_| ());
        let footer = cut_footer(&mut area);
        if self.pack.pieces.is_empty() {
            ui.painter().text(
                area.center(),
                Align2::CENTER_CENTER,
                "Draw a piece, add a set, or paste pieces here.",
                regular(14.0),
                Colours::of(ui).muted,
            );
        }
        let (columns, height) = card_layout(area.size(), self.pack.pieces.len());
        let sides = self
            .facts
            .shapes
            .iter()
            .take(200)
            .map(|shape| shape.bounds())
            .map(|bounds| [bounds.cols, bounds.rows]);
        let longest = sides
            .fold([2, 2], |most, sides| [0, 1].map(|axis| most[axis].max(sides[axis]).min(LONGEST_COMPARED)));
        let (mut gesture, mut pointed_at) = (None, None);
        let mut cards = ui.new_child(UiBuilder::new().max_rect(area));
        cards.spacing_mut().item_spacing = Vec2::splat(CARD_GAP);
        let focus_card = self.focus_card.take();
        tile_rows(&mut cards, self.pack.pieces.len(), columns, height, |ui, piece, rect| {
            let (response, done) =
                self.card(ui, piece, rect, vec2(longest[0] as f32, longest[1] as f32), *desk.tool);
            if focus_card == Some(piece) {
                response.request_focus();
            }
            pointed_at = (response.contains_pointer() && is_empty_handed).then_some(piece).or(pointed_at);
            gesture = done.map(|done| (piece, done)).or(gesture.take());
        });
        match gesture.filter(|_| is_empty_handed) {
            None => {}
            Some((piece, Gesture::PickUp(pose, press))) => {
                self.pick_up_from_tray(ui, piece, (pose, press), board, desk)
            }
            Some((piece, Gesture::Edit)) => {
                self.piece_editor = Some(PieceEditor::of(piece, &self.pack.pieces[piece]))
            }
            Some((piece, Gesture::Remove)) => self.edit(desk, |pack| pack.remove_piece(piece)),
            Some((piece, Gesture::SetCount(count))) => {
                self.edit(desk, |pack| pack.pieces[piece].count = count)
            }
        }
        row(ui, footer, Align::Min, |ui| self.tray_footer(ui, desk));
        pointed_at
    }

    fn tray_facts(&self) -> String {
        let cells = match self.facts.piece_cells {
            (least, Some(most)) if least == most => counted(most, "cell"),
            (least, Some(most)) => format!("{} to {}", grouped(least), counted(most, "cell")),
            (least, None) => format!("{} or more cells", grouped(least)),
        };
        let is_exact = self.facts.piece_cells.1 == Some(self.facts.piece_cells.0);
        let copies: u64 = self.pack.pieces.iter().map(|piece| u64::from(piece.count.least())).sum();
        format!(
            "{}, {cells}",
            if is_exact { counted(copies, "piece") } else { counted(self.pack.pieces.len(), "shape") }
        )
    }

    fn tray_footer(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if ui.add(button("Draw a piece")).clicked() {
            self.piece_editor = Some(PieceEditor::new());
        }
        if let Some((pieces, turning)) = set_menu(ui) {
            self.edit(desk, |pack| {
                pack.turning = if pack.pieces.is_empty() { turning } else { pack.turning };
                pack.pieces.extend(pieces);
            });
        }
        if *desk.tool == Tool::Draw && !self.pack.pieces.is_empty() && ui.add(button("Remove all")).clicked()
        {
            self.edit(desk, |pack| pack.pieces.clear());
        }
    }

    /// `longest` is the size in cells of a box that most pieces fit in.
    fn card(
        &self,
        ui: &Ui,
        piece: usize,
        rect: Rect,
        longest: Vec2,
        tool: Tool,
    ) -> (Response, Option<Gesture>) {
        let (colours, name, shape) =
            (Colours::of(ui), self.pack.piece_name(piece), &self.facts.shapes[piece]);
        let edge = match self.hint() {
            Some(Advice::Place(hinted)) if hinted.piece == piece => Some(colours.accent),
            _ if self.impossibility().is_some_and(|impossibility| impossibility.piece() == Some(piece)) => {
                Some(colours.bad)
            }
            _ => (self.pointed_at == Some(piece)).then_some(colours.text),
        };
        let response = tile(
            ui,
            rect,
            Id::unique(("piece", piece)),
            Sense::click_and_drag(),
            &format!("Piece {name}"),
            edge,
        );
        let picture = Rect::from_min_max(rect.min + vec2(9.0, 8.0), rect.max - vec2(9.0, 26.0));
        let pose = Pose::within(picture, shape.bounds(), (picture.size() / longest).min_elem().min(36.0));
        let in_hand = self.hand.away().is_some_and(|home| home.piece == piece && home.played.is_none());
        let out = self.facts.copies_placed[piece] + usize::from(in_hand);
        let count = self.pack.pieces[piece].count;
        let colour = if count.allows(out + 1) {
            piece_colour(piece)
        } else {
            colours.faded(piece_colour(piece)).lerp_to_gamma(colours.floor, 0.3)
        };
        if shape.size() <= MOST_ROUNDED_CELLS {
            paint_piece(ui.painter(), shape.cells(), pose, Look::filled(colour), "");
        } else {
            paint_blocks(
                ui.painter(),
                shape.cells().iter().copied().step_by(shape.size().div_ceil(10_000)),
                pose,
                colour,
            );
        }

        let corner = rect.right_bottom() - vec2(6.0, 14.0);
        let mut gesture = self.pick_up_gesture(ui, &response, piece, pose, tool);
        let count_width = if tool == Tool::Move {
            let left = count
                .most()
                .map_or("any".to_owned(), |most| format!("{} left", (most as usize).saturating_sub(out)));
            ui.painter()
                .text(corner - vec2(3.0, 0.0), Align2::RIGHT_CENTER, left, regular(12.0), colours.muted)
                .width()
                + 3.0
        } else {
            let (width, stepped) = count_stepper(ui, corner, response.id, count, &name);
            let is_over = ui.rect_contains_pointer(rect);
            let removed = is_over
                && small_button(
                    ui,
                    rect.right_top() + vec2(-12.0, 12.0),
                    response.id.with("remove"),
                    "×",
                    &format!("Remove {name}"),
                )
                .clicked();
            let deleted = response.has_focus() && ui.input(|input| input.key_pressed(Key::Delete));
            gesture = gesture
                .or(stepped.map(Gesture::SetCount))
                .or((removed || deleted).then_some(Gesture::Remove))
                .or(response.clicked().then_some(Gesture::Edit));
            width
        };
        fitted_line(
            ui,
            rect.left_bottom() + vec2(9.0, -14.0),
            Align2::LEFT_CENTER,
            &name,
            bold(12.5),
            colours.text,
            rect.width() - count_width - 15.0,
        );
        (
            response.on_hover_cursor(if tool == Tool::Move {
                CursorIcon::Grab
            } else {
                CursorIcon::PointingHand
            }),
            gesture,
        )
    }

    /// With Move a press picks the piece up. With Draw a click edits it, but a drag still picks it up.
    fn pick_up_gesture(
        &self,
        ui: &Ui,
        response: &Response,
        piece: usize,
        pose: Pose,
        tool: Tool,
    ) -> Option<Gesture> {
        let cells = self.facts.shapes[piece].cells();
        let (went_down, origin, by_key) = ui.input(|input| {
            let by_key = input.key_pressed(Key::Enter) || input.key_pressed(Key::Space);
            (
                input.pointer.primary_pressed(),
                input.pointer.press_origin().or(input.pointer.interact_pos()),
                by_key,
            )
        });
        if tool == Tool::Move && by_key && response.has_focus() {
            return Some(Gesture::PickUp(
                pose,
                Press { cell: middle_cell(cells), is_secondary: false, pointer: None },
            ));
        }
        let takes = if tool == Tool::Move {
            went_down && response.contains_pointer() && !Popup::is_any_open(ui.ctx())
        } else {
            response.drag_started()
        };
        let pointer = origin.filter(|_| takes)?;
        let distance = |cell: &&Cell| pose.to_screen(centre(**cell)).distance_sq(pointer) as u32;
        Some(Gesture::PickUp(
            pose,
            Press { cell: *cells.iter().min_by_key(distance)?, is_secondary: false, pointer: Some(pointer) },
        ))
    }
}

/// The columns and the card height at which all the cards are largest, or else the smallest cards.
fn card_layout(room: Vec2, cards: usize) -> (usize, f32) {
    let most_columns = (((room.x + CARD_GAP) / (SMALLEST_CARD.x + CARD_GAP)) as usize).max(1);
    let size = |columns: usize| {
        (room + Vec2::splat(CARD_GAP)) / vec2(columns as f32, cards.div_ceil(columns).max(1) as f32)
            - Vec2::splat(CARD_GAP)
    };
    let roomiest = (3.min(most_columns)..=most_columns)
        .rev()
        .max_by_key(|&columns| size(columns).min_elem() as u32)
        .unwrap_or(1);
    let fitting = size(roomiest);
    if fitting.y < SMALLEST_CARD.y {
        (most_columns, SMALLEST_CARD.y + 6.0)
    } else {
        (roomiest, fitting.y.min(fitting.x * 1.15).min(LARGEST_CARD_HEIGHT).floor())
    }
}

/// `− × 2 +`, ending at `right`. Returns its width, and the count after a click.
fn count_stepper(ui: &Ui, right: Pos2, id: Id, count: Count, name: &str) -> (f32, Option<Count>) {
    let Some(most) = count.most() else {
        return (
            ui.painter()
                .text(
                    right - vec2(3.0, 0.0),
                    Align2::RIGHT_CENTER,
                    count.short_text(),
                    regular(12.0),
                    Colours::of(ui).muted,
                )
                .width(),
            None,
        );
    };
    let text = ui.painter().text(
        right - vec2(16.0, 0.0),
        Align2::RIGHT_CENTER,
        count.short_text().replace(' ', ""),
        regular(12.0),
        Colours::of(ui).text,
    );
    let fewer = small_button(
        ui,
        text.left_center() - vec2(9.0, 0.0),
        id.with("fewer"),
        "−",
        &format!("Fewer of {name}"),
    )
    .clicked();
    let more =
        small_button(ui, right - vec2(6.0, 0.0), id.with("more"), "+", &format!("More of {name}")).clicked();
    let most = if more { most.saturating_add(1) } else { most.saturating_sub(1) };
    let stepped = match count {
        Count::Exactly(_) => Count::Exactly(most),
        Count::Between(least, _) => Count::Between(least.min(most), most),
        _ => Count::AtMost(most),
    };
    (text.width() + 30.0, (fewer || more).then_some(stepped))
}

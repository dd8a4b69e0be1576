//! Moving pieces between the tray and the board.

use eframe::egui::{Rect, Ui};

use super::PackView;
use super::search::Search;
use crate::app::command::Tool;
use crate::app::hand::{Release, Resting};
use crate::app::view::Desk;
use crate::app::widgets::grid::{GridFrame, Press};
use crate::app::widgets::piece::Pose;
use crate::pack::{Misfit, PackPlacement};

impl PackView {
    pub(super) fn has_spare(&self, piece: usize) -> bool {
        self.pack.pieces[piece].count.allows(self.facts.copies_placed[piece] + 1)
    }

    pub(super) fn pick_up_from_board(&mut self, ui: &Ui, board: &GridFrame, desk: &mut Desk) {
        let Some(press) = board.pressed else { return };
        let is_pressed = |placement: &PackPlacement| placement.cells.binary_search(&press.cell).is_ok();
        if let Some(locked) = self.pack.given.iter().find(|given| is_pressed(given)) {
            self.hand.complaint = Some(format!(
                "Piece {} is locked. Unlock the pieces to move it.",
                self.pack.piece_name(locked.piece)
            ));
            return;
        }
        if self.search.placements().is_some_and(|shown| shown.iter().any(is_pressed)) {
            self.take_over(desk);
        }
        let Some(index) = self.pack.played.iter().position(is_pressed) else {
            self.hand.complaint =
                Some("No piece lies there. To block or open a cell, choose Draw.".to_owned());
            return;
        };
        if press.is_secondary {
            return self.edit(desk, |pack| _ = pack.played.remove(index));
        }
        let PackPlacement { piece, cells } = self.pack.played[index].clone();
        self.search = Search::None;
        self.hand.pick_up(
            ui,
            Resting {
                piece,
                name: self.pack.piece_name(piece),
                cells,
                pose: board.canvas.pose,
                played: Some(index),
            },
            press,
        );
    }

    /// `pose` is where its card shows the piece.
    pub(super) fn pick_up_from_tray(
        &mut self,
        ui: &Ui,
        piece: usize,
        (pose, press): (Pose, Press),
        board: &GridFrame,
        desk: &mut Desk,
    ) {
        (self.search, *desk.tool) = (Search::None, Tool::Move);
        let name = self.pack.piece_name(piece);
        if !self.has_spare(piece) {
            self.hand.complaint = Some(format!("There is no piece {name} left in the tray."));
            return;
        }
        self.hand.pick_up(
            ui,
            Resting { piece, name, cells: self.facts.shapes[piece].cells().to_vec(), pose, played: None },
            press,
        );
        self.board.by_keyboard = press.pointer.is_none();
        board.response.request_focus();
    }

    pub(super) fn carry(&mut self, ui: &Ui, area: Rect, board: &GridFrame, desk: &mut Desk) {
        match self.hand.follow(ui, area, (&self.board, board), self.pack.turning) {
            None => {}
            Some(Release::OffTheBoard) => self.take_off(desk),
            Some(Release::On(cells)) => {
                let by_keyboard = self.hand.is_by_keyboard();
                let Some(Resting { piece, played, .. }) = self.hand.put_down(self.misfit()) else { return };
                self.edit(desk, |pack| match played {
                    Some(index) => pack.played[index].cells = cells,
                    None => pack.played.push(PackPlacement { piece, cells }),
                });
                self.focus_card = (piece..self.pack.pieces.len())
                    .chain(0..piece)
                    .find(|&next| by_keyboard && self.has_spare(next));
            }
        }
    }

    pub(super) fn take_off(&mut self, desk: &mut Desk) {
        if let Some(index) = self.hand.take_off() {
            self.edit(desk, |pack| _ = pack.played.remove(index));
        }
    }

    /// Why the held piece may not go where it is now.
    pub(super) fn misfit(&self) -> Option<String> {
        Some(match self.pack.check_drop(self.hand.target()?, self.hand.holding()?.played).err()? {
            Misfit::OffBoard => "sticks out of the board".to_owned(),
            Misfit::OnBlockedCell => "covers a blocked cell".to_owned(),
            Misfit::Overlaps(piece) => format!("overlaps {}", self.pack.piece_name(piece)),
        })
    }
}

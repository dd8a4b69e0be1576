//! The board and the table: drawing on them, and moving pieces between them.

use eframe::egui::{CursorIcon, Rect, Ui};

use super::scenes::{Board, Pairing, Table};
use super::{FitView, Part, Shown};
use crate::app::command::Tool;
use crate::app::hand::{Release, Resting, above_the_panes};
use crate::app::theme::{Colours, piece_colour};
use crate::app::view::Desk;
use crate::app::widgets::grid::{GridFrame, Press};
use crate::app::widgets::pane::{pane, size_control};
use crate::app::widgets::piece::Flight;
use crate::fit::{FitPlacement, Misfit};
use crate::geometry::{Cell, Mark, Regions};
use crate::words::{counted, letters};

const GLIDE_SECONDS: f64 = 0.75;
/// The last piece sets off this much after the first.
const STAGGER_SECONDS: f64 = 0.5;
/// A larger solution simply appears.
const MOST_GLIDING_CELLS: usize = 2_500;

impl FitView {
    pub(super) fn show_panes(&mut self, ui: &mut Ui, [left, right]: [Rect; 2], desk: &mut Desk) {
        let facts = |regions: &Regions, noun: &str| {
            format!("{}, {}", counted(regions.len(), noun), counted(regions.total_cells(), "cell"))
        };
        let board_area = pane(ui, left, "Board", &facts(&self.parts.holes, "hole"), |ui| {
            if let Some(board) = size_control(ui, "Board", &self.fit.board, Mark::Filled) {
                self.edit(desk, |fit| fit.board = board);
            }
        });
        let table_area = pane(ui, right, "Table", &facts(&self.parts.pieces, "piece"), |ui| {
            if let Some(table) = size_control(ui, "Table", &self.fit.table, Mark::Empty) {
                self.edit(desk, |fit| fit.table = table);
            }
        });
        let is_empty_handed = self.hand.holding().is_none();
        let board = self.board.show(ui, board_area, "Board", self.fit.board.bounds(), is_empty_handed);
        let table = self.table.show(ui, table_area, "Table", self.fit.table.bounds(), is_empty_handed);
        match *desk.tool {
            Tool::Draw => self.draw(ui, &board, &table, desk),
            Tool::Move if !self.survey.is_idle() => {}
            Tool::Move if is_empty_handed => self.pick_up(ui, &board, &table, desk),
            Tool::Move => self.carry(ui, left.union(right), &board, &table, desk),
        }
        self.point(ui, &board, &table, *desk.tool);
        self.paint(ui, &board, &table);
        let marks_hover = *desk.tool == Tool::Draw && self.pointed_at.is_none();
        self.board.finish(ui, &board, marks_hover);
        self.table.finish(ui, &table, marks_hover);
    }

    fn draw(&mut self, ui: &Ui, board: &GridFrame, table: &GridFrame, desk: &mut Desk) {
        if let Some(drawn) = self.board.draw(ui, board, &self.fit.board, Mark::Filled) {
            self.edit(desk, |fit| fit.board = drawn);
        }
        if let Some(drawn) = self.table.draw(ui, table, &self.fit.table, Mark::Filled) {
            self.edit(desk, |fit| fit.table = drawn);
        }
    }

    fn pick_up(&mut self, ui: &Ui, board: &GridFrame, table: &GridFrame, desk: &mut Desk) {
        let parts = self.parts.clone();
        let pressed = |frame: &GridFrame, regions: &Regions| {
            frame.pressed.and_then(|press| Some((press, regions.at(press.cell)?)))
        };
        let (on_hole, on_piece) = (pressed(board, &parts.holes), pressed(table, &parts.pieces));
        if on_hole.or(on_piece).is_some() {
            self.take_over(desk);
        }
        let resting = |piece: usize, cells: Vec<Cell>, frame: &GridFrame| Resting {
            piece,
            name: letters(piece),
            cells,
            pose: frame.canvas.pose,
            played: self.played.iter().position(|&(played, _)| played == piece),
        };
        let from_hole = |(press, hole): (Press, usize)| {
            let &(piece, _) = self.played.iter().find(|&&(_, filled)| filled == hole)?;
            Some((press, resting(piece, parts.holes.sorted_cells(hole), board)))
        };
        let from_table =
            |(press, piece): (Press, usize)| (press, resting(piece, parts.pieces.sorted_cells(piece), table));
        let unplayed =
            on_piece.map(from_table).filter(|(press, home)| home.played.is_none() != press.is_secondary);
        match on_hole.and_then(from_hole).or(unplayed) {
            Some((press, Resting { played: Some(index), .. })) if press.is_secondary => {
                self.edit(desk, |fit| _ = fit.played.remove(index))
            }
            Some((press, home)) => {
                self.hand.pick_up(ui, home, press);
                self.board.by_keyboard = press.pointer.is_none();
                board.response.request_focus();
            }
            None => {}
        }
    }

    fn carry(&mut self, ui: &Ui, area: Rect, board: &GridFrame, table: &GridFrame, desk: &mut Desk) {
        match self.hand.follow(ui, area, (&self.board, board), self.fit.turning) {
            None => {}
            Some(Release::OffTheBoard) => self.take_off(desk),
            Some(Release::On(to)) => {
                let by_keyboard = self.hand.is_by_keyboard();
                let Some(home) = self.hand.put_down(self.misfit()) else { return };
                let placement = FitPlacement { from: self.parts.pieces.sorted_cells(home.piece), to };
                self.edit(desk, |fit| match home.played {
                    Some(index) => fit.played[index] = placement,
                    None => fit.played.push(placement),
                });
                if by_keyboard {
                    self.table.by_keyboard = true;
                    table.response.request_focus();
                }
            }
        }
    }

    pub(super) fn take_off(&mut self, desk: &mut Desk) {
        if let Some(index) = self.hand.take_off() {
            self.edit(desk, |fit| _ = fit.played.remove(index));
        }
    }

    /// Why the held piece may not go where it is now.
    pub(super) fn misfit(&self) -> Option<String> {
        let pieces = &self.parts.pieces;
        Some(
            match self
                .fit
                .check_drop(pieces.cells(self.hand.holding()?.piece)[0], self.hand.target()?)
                .err()?
            {
                Misfit::OffBoard => "sticks out of the board".to_owned(),
                Misfit::OnBlockedCell => "covers a blocked cell".to_owned(),
                Misfit::Overlaps(cell) => format!("overlaps {}", letters(pieces.at(cell)?)),
                Misfit::LeavesGap => "leaves a gap".to_owned(),
            },
        )
    }

    fn point(&mut self, ui: &Ui, board: &GridFrame, table: &GridFrame, tool: Tool) {
        let hole = board.hovered.and_then(|cell| self.parts.holes.at(cell)).map(Part::Hole);
        let part = hole.or(table.hovered.and_then(|cell| self.parts.pieces.at(cell)).map(Part::Piece));
        let is_played = self
            .played
            .iter()
            .any(|&(piece, hole)| part == Some(Part::Piece(piece)) || part == Some(Part::Hole(hole)));
        let is_movable = tool == Tool::Move && is_played == hole.is_some() && part.is_some();
        self.pointed_at = part.filter(|_| {
            self.hand.holding().is_none() && (self.solution().is_some() || is_played || is_movable)
        });
        if is_movable {
            ui.ctx().set_cursor_icon(CursorIcon::Grab);
        }
    }

    fn paint(&mut self, ui: &Ui, board: &GridFrame, table: &GridFrame) {
        let mut travelling = self.glide(ui, board, table);
        travelling.extend(self.hand.away().map(|home| home.piece));
        travelling.sort_unstable();
        let is_solved = self.solution().is_some();
        let pairing = Pairing {
            fit: &self.fit,
            holes: &self.parts.holes,
            pieces: &self.parts.pieces,
            colours: Colours::of(ui),
            solution: self.best.result().filter(|_| is_solved),
            piece_in: self.played.iter().map(|&(piece, hole)| (hole, piece)).collect(),
            hole_of: self.played.iter().copied().collect(),
            travelling,
            hint: self.hint(),
            pointed_at: self.pointed_at,
        };
        self.board.paint(board, &Board(&pairing), |_| ());
        self.table.paint(table, &Table(&pairing), |_| ());
        let misfit = self.misfit();
        self.hand.paint(ui, board, misfit.as_deref());
    }

    /// Paints the solution's pieces that are still on their way, and returns them.
    fn glide(&mut self, ui: &Ui, board: &GridFrame, table: &GridFrame) -> Vec<usize> {
        let now = ui.input(|input| input.time);
        if self.shown == Shown::Solution(None) && self.solution().is_some() {
            self.shown = Shown::Solution(Some(now));
        }
        let (Shown::Solution(Some(since)), Some(solution)) = (self.shown, self.solution()) else {
            return Vec::new();
        };
        let is_all_in_view = [board, table]
            .iter()
            .all(|frame| frame.canvas.is_detailed() && frame.canvas.visible == frame.canvas.bounds);
        if now - since > GLIDE_SECONDS + STAGGER_SECONDS
            || solution.filled() > MOST_GLIDING_CELLS
            || !is_all_in_view
        {
            return Vec::new();
        }
        ui.ctx().request_repaint();
        let pairs: Vec<(usize, usize)> =
            solution.pairs().filter(|pair| !self.played.contains(pair)).collect();
        let mut travelling = Vec::new();
        for (order, &(piece, hole)) in pairs.iter().enumerate() {
            let along = (now - since - STAGGER_SECONDS * order as f64 / pairs.len() as f64) / GLIDE_SECONDS;
            if along < 1.0 {
                let FitPlacement { from, to } = solution.placement(piece, hole);
                let flight =
                    Flight::new((&from, table.canvas.pose), (&to, board.canvas.pose), self.fit.turning);
                flight.paint(&above_the_panes(ui), along as f32, piece_colour(piece), &letters(piece));
                travelling.push(piece);
            }
        }
        travelling
    }
}

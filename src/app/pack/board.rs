//! The Pack board: drawing it, labelling it and showing what lies on it.

use eframe::egui::{Align, Color32, Context, CursorIcon, Rect, RichText, Stroke, StrokeKind, Ui, vec2};
use rustc_hash::FxHashMap;

use super::PackView;
use crate::app::command::{Action, Tool};
use crate::app::hand::hinted_look;
use crate::app::theme::{Colours, INK, piece_colour};
use crate::app::view::Desk;
use crate::app::widgets::canvas::{Canvas, Scene};
use crate::app::widgets::controls::{dialog, dialog_buttons, row, segmented, switch, text_field};
use crate::app::widgets::grid::GridFrame;
use crate::app::widgets::pane::{cut_footer, pane, size_control};
use crate::app::widgets::piece::{Look, paint_label};
use crate::geometry::{Cell, Mark};
use crate::pack::{Advice, Pack, PackPlacement};
use crate::words::{counted, grouped};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Brush {
    Block,
    Optional,
    Label,
}

struct Placed<'a> {
    pack: &'a Pack,
    placements: Vec<&'a PackPlacement>,
    owners: FxHashMap<Cell, usize>,
    lit: Vec<usize>,
    colours: &'static Colours,
}

impl Scene for Placed<'_> {
    fn ground(&self, cell: Cell) -> Mark {
        self.pack.board.get(cell).unwrap_or(Mark::Filled)
    }

    fn shape_at(&self, cell: Cell) -> Option<usize> {
        self.owners.get(&cell).copied()
    }

    fn look(&self, placement: usize) -> Look {
        // Many copies of one piece would be a sea of one colour.
        let hue = if self.pack.pieces.len() == 1 { placement } else { self.placements[placement].piece };
        let look = Look::filled(piece_colour(hue));
        if self.lit.binary_search(&placement).is_ok() { look.edged(self.colours.text, 2.5) } else { look }
    }

    fn name(&self, placement: usize) -> String {
        self.pack.piece_name(self.placements[placement].piece)
    }
}

impl PackView {
    pub(super) fn board_pane(&mut self, ui: &mut Ui, rect: Rect, desk: &mut Desk) -> GridFrame {
        let optional = if self.facts.optional > 0 {
            format!(", {} optional", grouped(self.facts.optional))
        } else {
            String::new()
        };
        let mut area = pane(ui, rect, "Board", &(counted(self.facts.open, "open cell") + &optional), |ui| {
            if let Some(board) = size_control(ui, "Board", &self.pack.board, Mark::Empty) {
                self.set_board(board, desk);
            }
        });
        row(ui, cut_footer(&mut area), Align::Min, |ui| self.board_footer(ui, desk));
        let frame =
            self.board.show(ui, area, "Board", self.pack.board.bounds(), self.hand.holding().is_none());
        match (*desk.tool, self.brush, frame.pressed) {
            (Tool::Move, ..) | (_, Brush::Label, None) => {}
            (_, Brush::Label, Some(press)) if press.is_secondary => {
                self.edit(desk, |pack| _ = pack.labels.remove(&press.cell))
            }
            (_, Brush::Label, Some(press)) => {
                self.label_editor =
                    Some((press.cell, self.pack.labels.get(&press.cell).cloned().unwrap_or_default()))
            }
            (_, brush, press) => {
                let freed = press
                    .filter(|press| brush == Brush::Block && !press.is_secondary)
                    .and_then(|press| self.pack.label_replaced_by(press.cell));
                let mark = if brush == Brush::Block { Mark::Filled } else { Mark::Optional };
                if let Some(mut board) = self.board.draw(ui, &frame, &self.pack.board, mark) {
                    board.paint(freed, Mark::Empty);
                    self.set_board(board, desk);
                }
            }
        }
        frame
    }

    fn board_footer(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if *desk.tool == Tool::Draw {
            ui.label(RichText::new("Clicks").weak());
            let brushes =
                [(Brush::Block, "Block"), (Brush::Optional, "Make optional"), (Brush::Label, "Label")];
            self.brush = segmented(ui, self.brush, &brushes).unwrap_or(self.brush);
            return;
        }
        let can_lock = !self.pack.played.is_empty();
        desk.button(
            ui,
            if can_lock || self.pack.given.is_empty() { Action::Lock } else { Action::Unlock },
            self.pack.placed().next().is_some(),
        );
        *desk.outlook ^= switch(ui, *desk.outlook, "Warn of dead ends")
            .on_hover_text("Say after each move whether the puzzle can still be finished")
            .clicked();
    }

    /// `on_tray` is the piece whose card is pointed at.
    pub(super) fn paint_board(&mut self, ui: &mut Ui, frame: &GridFrame, on_tray: Option<usize>, tool: Tool) {
        let lifted = self.hand.away().and_then(|home| self.pack.played.get(home.played?));
        let mut placements = self
            .search
            .placements()
            .map_or_else(|| self.pack.placed().collect(), |shown| shown.iter().collect::<Vec<_>>());
        placements.retain(|&placement| Some(placement) != lifted);
        let owners = placements
            .iter()
            .enumerate()
            .flat_map(|(index, placement)| placement.cells.iter().map(move |&cell| (cell, index)));
        let owners: FxHashMap<Cell, usize> = owners.collect();
        let hovered = frame
            .hovered
            .filter(|_| self.hand.holding().is_none())
            .and_then(|cell| owners.get(&cell).copied());
        let lit = (0..placements.len())
            .filter(|&index| hovered == Some(index) || on_tray == Some(placements[index].piece))
            .collect();
        let pointed_at = hovered.map(|index| placements[index].piece);
        if std::mem::replace(&mut self.pointed_at, pointed_at) != pointed_at {
            ui.ctx().request_repaint();
        }
        if hovered.is_some() && tool == Tool::Move {
            ui.ctx().set_cursor_icon(CursorIcon::Grab);
        }
        let scene = Placed { pack: &self.pack, placements, owners, lit, colours: Colours::of(ui) };
        self.board.paint(frame, &scene, |canvas| paint_labels(canvas, &self.pack));
        if frame.canvas.is_detailed() {
            self.pack.given.iter().for_each(|given| paint_lock(&frame.canvas, given.cells[0]));
        }
        self.paint_findings(&frame.canvas);
        let misfit = self.misfit();
        self.hand.paint(ui, frame, misfit.as_deref());
        self.board.finish(ui, frame, tool == Tool::Draw && hovered.is_none());
    }

    fn paint_findings(&self, canvas: &Canvas) {
        let colours = canvas.colours;
        match self.hint() {
            Some(Advice::Place(hinted)) => canvas.overlay(
                &hinted.cells,
                hinted_look(hinted.piece, colours.text),
                // The labels show through a hint, and its name would lie on one.
                &if self.pack.labels.is_empty() { self.pack.piece_name(hinted.piece) } else { String::new() },
            ),
            Some(&Advice::TakeBack(index)) => {
                canvas.overlay(&self.pack.played[index].cells, Look::dashed(colours.text, 3.5), "")
            }
            _ => {}
        }
        let marked = self.impossibility().into_iter().flat_map(|impossibility| impossibility.cells());
        for rect in marked.filter(|&&cell| canvas.visible.contains(cell)).map(|&cell| canvas.cell_rect(cell))
        {
            canvas.painter.rect_filled(
                rect.shrink(rect.width() * 0.06),
                rect.width() * 0.12,
                colours.bad.gamma_multiply(0.28),
            );
            canvas.painter.circle_filled(
                rect.center() + vec2(0.3, -0.3) * rect.width(),
                rect.width() * 0.07,
                colours.bad,
            );
        }
    }

    pub(super) fn show_label_editor(&mut self, ctx: &Context, desk: &mut Desk) {
        let Some((cell, mut text)) = self.label_editor.take() else { return };
        let (clicked, _) = dialog(ctx, "Label", 360.0, |ui| {
            ui.label(
                RichText::new(format!("For the cell at {cell}. Enter goes on to the next cell.")).weak(),
            );
            text_field(ui, "Label text", &mut text);
            dialog_buttons(ui, &["Next cell", "Done"], true)
                .or(ui.input(|input| input.key_pressed(eframe::egui::Key::Escape)).then_some(1))
        });
        let Some(button) = clicked else {
            self.label_editor = Some((cell, text));
            return;
        };
        self.edit(desk, |pack| {
            _ = if text.trim().is_empty() {
                pack.labels.remove(&cell)
            } else {
                pack.labels.insert(cell, text.trim().to_owned())
            }
        });
        let next = self
            .pack
            .board
            .bounds()
            .cells()
            .find(|&next| button == 0 && next > cell && !self.pack.board.is_filled(next));
        self.label_editor = next.map(|next| (next, self.pack.labels.get(&next).cloned().unwrap_or_default()));
    }
}

fn paint_labels(canvas: &Canvas, pack: &Pack) {
    let side = canvas.pose.scale;
    for (&cell, text) in pack
        .labels
        .range(canvas.visible.first..=canvas.visible.last())
        .filter(|(cell, _)| canvas.visible.contains(**cell))
    {
        let colour = if pack.board.is_filled(cell) { Color32::WHITE } else { canvas.colours.muted };
        paint_label(
            &canvas.painter,
            canvas.cell_rect(cell).center(),
            side,
            (side * 0.3).max(8.0),
            text,
            colour,
        );
    }
}

fn paint_lock(canvas: &Canvas, cell: Cell) {
    let (rect, unit) = (canvas.cell_rect(cell), (canvas.pose.scale / 36.0).min(1.4));
    let body = Rect::from_center_size(rect.lerp_inside([0.25, 0.29]), vec2(7.5, 5.5) * unit);
    let shackle = Rect::from_center_size(body.center_top(), vec2(5.5, 8.0) * unit);
    canvas.painter.rect_stroke(shackle, 3.0 * unit, Stroke::new(1.2 * unit, INK), StrokeKind::Inside);
    canvas.painter.rect_filled(body, unit, INK);
}

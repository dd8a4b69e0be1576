//! The flat net.

use eframe::egui::{Align2, Rect, Stroke, Ui};

use super::{FoldView, Markings};
use crate::app::command::Action;
use crate::app::theme::{Colours, bold};
use crate::app::view::ViewContext;
use crate::app::widgets::canvas::{Canvas, Scene};
use crate::app::widgets::pane::{cut_strip, pane, size_control};
use crate::app::widgets::piece::Look;
use crate::fold::{Edge, Fold};
use crate::geometry::{Cell, Grid, Mark};
use crate::picture::rounded::{centre, direction};
use crate::words::{counted, grouped};

const SMALLEST_NUMBERED_CELL: f32 = 24.0;

struct Squares<'a> {
    net: &'a Grid,
    markings: &'a Markings,
    pointed_at: Option<Cell>,
    colours: &'static Colours,
    side: f32,
}

impl Squares<'_> {
    fn cell(&self, square: usize) -> Cell {
        Cell::new((square / self.net.cols()) as i32, (square % self.net.cols()) as i32)
    }
}

impl Scene for Squares<'_> {
    fn shape_at(&self, cell: Cell) -> Option<usize> {
        self.net.bounds().index_of(cell).filter(|_| self.net.is_filled(cell))
    }

    fn look(&self, square: usize) -> Look {
        let (cell, look) = (self.cell(square), Look::filled(self.markings.colour(self.cell(square))));
        if self.markings.is_lit(cell, self.pointed_at) {
            look.edged(self.colours.text, (self.side / 10.0).clamp(1.0, 2.5))
        } else if self.markings.is_faulty(cell) {
            Look { dashed: true, ..look.edged(self.colours.text, 2.0) }
        } else {
            look
        }
    }

    fn name(&self, square: usize) -> String {
        self.markings.label(self.cell(square), self.side)
    }
}

impl FoldView {
    /// Returns the square pointed at.
    pub(super) fn net_pane(&mut self, ui: &mut Ui, rect: Rect, cx: &mut ViewContext<Fold>) -> Option<Cell> {
        let fold = cx.puzzle;
        let title = format!("Net {} of {}", grouped(self.selected + 1), grouped(fold.nets.len()));
        let mut area = pane(ui, rect, &title, &counted(self.net(fold).count(Mark::Filled), "square"), |ui| {
            if let Some(net) = size_control(ui, "Net", self.net(fold), Mark::Empty) {
                self.set_net(net, cx);
            }
            self.grid.rectangle_switch(ui);
        });
        let strip = cut_strip(&mut area, super::strip::HEIGHT);
        let (clicked, action): (Option<usize>, Option<Action>) =
            self.strip.show(ui, strip, &fold.nets, self.selected, self.quiz.as_ref());
        if let Some(net) = clicked.filter(|&net| net != self.selected) {
            self.select(net);
            ui.ctx().request_repaint();
        }
        if let Some(action) = action {
            cx.ask(action);
        }

        let frame = self.grid.show(ui, area, "Net", fold.nets[self.selected].bounds(), true);
        if let Some(net) = self.grid.draw(ui, &frame, &fold.nets[self.selected], Mark::Filled) {
            self.set_net(net, cx);
        }
        let (net, unmarked) = (&fold.nets[self.selected], Markings::default());
        let markings = self.markings.as_ref().unwrap_or(&unmarked);
        let squares = Squares {
            net,
            markings,
            pointed_at: self.pointed_at,
            colours: Colours::of(ui),
            side: frame.canvas.pose.scale,
        };
        self.grid.paint(&frame, &squares, |_| ());
        let hovered = frame.hovered.filter(|&cell| net.is_filled(cell));
        paint_seams(&frame.canvas, &markings.seams, self.pointed_at);
        self.grid.finish(ui, &frame, hovered.is_none());
        hovered
    }
}

/// Numbers both edges of each seam. Where squares are too small for that, only the seams of the
/// square pointed at are marked.
fn paint_seams(canvas: &Canvas, seams: &[[Edge; 2]], pointed_at: Option<Cell>) {
    let (colours, side) = (canvas.colours, canvas.pose.scale);
    let radius = (side * 0.15).clamp(6.5, 10.0);
    for (seam, number) in seams.iter().zip(1..) {
        let is_lit = seam.iter().any(|edge| pointed_at == Some(edge.cell));
        for edge in seam
            .iter()
            .filter(|edge| (is_lit || side >= SMALLEST_NUMBERED_CELL) && canvas.visible.contains(edge.cell))
        {
            let at = canvas.pose.to_screen(centre(edge.cell) + direction(edge.side) * 0.5);
            let (fill, ink) =
                if is_lit { (colours.text, colours.card) } else { (colours.card, colours.muted) };
            canvas.painter.circle(
                at,
                radius,
                fill,
                Stroke::new(1.0, if is_lit { fill } else { colours.border }),
            );
            let size = if number < 100 { radius * 1.25 } else { radius * 0.9 };
            canvas.painter.text(at, Align2::CENTER_CENTER, number.to_string(), bold(size.round()), ink);
        }
    }
}

//! Painting the flat net.

use eframe::egui::{Align2, Painter, Stroke};

use super::shown::Shown;
use crate::app::theme::{Colours, bold, paint};
use crate::app::widgets::canvas::{Canvas, Scene};
use crate::app::widgets::page::paint_item;
use crate::app::widgets::piece::Look;
use crate::fold::{Choice, Outline};
use crate::geometry::{Cell, Grid};
use crate::language::corner_name;
use crate::picture::Point;
use crate::picture::nets::{Spot, grid_point, letter_place};
use crate::picture::palette::{self, LIT, WHITE};

/// Round the grid, for the numbers and letters on a net that reaches its edge.
pub(super) const MARGIN: f32 = 16.0;
/// An edge that is shorter than this on screen has its number only while it is lit.
const SHORTEST_NUMBERED_EDGE: f32 = 22.0;
const SMALLEST_READABLE_TEXT: f32 = 6.0;

pub(super) struct FlatNet<'a> {
    pub grid: &'a Grid,
    /// `None` while the net is worked out, or if it cannot be.
    pub shown: Option<&'a Shown<'a>>,
    pub colours: &'static Colours,
    /// Of a square on screen.
    pub side: f32,
}

impl Scene for FlatNet<'_> {
    fn shape_at(&self, cell: Cell) -> Option<usize> {
        match self.shown {
            Some(shown) => shown.look.patch_at(cell),
            None if self.grid.is_filled(cell) => self.grid.bounds().index_of(cell),
            None => None,
        }
    }

    fn look(&self, shape: usize) -> Look {
        let Some(shown) = self.shown else { return Look::filled(paint(palette::PLAIN)) };
        let patch = &shown.look.patches[shape];
        let look = Look::filled(paint(patch.colour));
        if patch.is_among(&shown.lit) {
            look.edged(self.colours.text, (self.side / 10.0).clamp(1.5, 2.5))
        } else {
            look
        }
    }

    fn name(&self, _: usize) -> String {
        String::new()
    }
}

/// What is written on the squares and round them. `margin` may paint a little outside the canvas.
pub(super) fn paint_details(canvas: &Canvas, margin: &Painter, shown: &Shown) {
    let pose = canvas.pose;
    if canvas.is_detailed() {
        for patch in &shown.look.patches {
            let stroke = Stroke::new(1.0, paint(patch.colour.mixed(WHITE, 30)));
            for [from, to] in patch.inner_lines() {
                let inset = (to - from).normalize() * 0.06;
                canvas
                    .painter
                    .line_segment([from + inset, to - inset].map(|end| pose.to_screen(end)), stroke);
            }
        }
        let readable =
            shown.look.inscriptions().filter(|text| text.size * pose.scale >= SMALLEST_READABLE_TEXT);
        for item in readable.flat_map(|inscription| inscription.flat()) {
            paint_item(&canvas.painter, &item, pose, 1.0);
        }
    }
    paint_places(canvas, shown);
    let outline = &shown.solved.outline;
    for &spot in &shown.lit {
        let on_screen = |point| pose.to_screen(grid_point(point));
        match spot {
            Spot::Edge(edge) => {
                let ends = [outline.edges[edge].from, outline.edges[edge].to].map(on_screen);
                margin.line_segment(ends, Stroke::new(5.0, paint(LIT)));
            }
            Spot::Corner(corner) => {
                margin.circle_filled(on_screen(outline.edges[corner].from), 6.5, paint(LIT));
            }
            Spot::Square(_) | Spot::Face(_) => {}
        }
    }
    if shown.solved.net.shows_corner_letters() {
        paint_corner_letters(canvas, margin, outline);
    } else if !shown.is_hidden {
        paint_seam_numbers(canvas, margin, shown);
    }
}

/// Where a sixth square can go, or where the person has said that it can.
fn paint_places(canvas: &Canvas, shown: &Shown) {
    let colours = canvas.colours;
    if !shown.is_hidden {
        for &place in &shown.solved.missing_places {
            canvas.overlay(&[place], Look::dashed(colours.good, 2.0), "+");
        }
    }
    for pick in shown.picks {
        match *pick {
            Choice::Place(place) if shown.solved.key.contains(pick) => {
                canvas.overlay(&[place], Look { ink: colours.card, ..Look::filled(colours.good) }, "+");
            }
            Choice::Place(place) => canvas.overlay(&[place], Look::dashed(colours.bad, 2.0), "×"),
            _ => {}
        }
    }
}

fn is_in_view(canvas: &Canvas, point: Point) -> bool {
    canvas.painter.clip_rect().expand(1.0).contains(canvas.pose.to_screen(point))
}

fn paint_corner_letters(canvas: &Canvas, margin: &Painter, outline: &Outline) {
    let pose = canvas.pose;
    let size = (pose.scale * 0.3).clamp(12.0, 15.0).round();
    for (corner, edge) in outline.edges.iter().enumerate() {
        if pose.scale >= size / 2.0 && is_in_view(canvas, grid_point(edge.from)) {
            let at = pose.to_screen(letter_place(outline, corner, size * 0.66 / pose.scale));
            margin.text(at, Align2::CENTER_CENTER, corner_name(corner), bold(size), canvas.colours.text);
        }
    }
}

fn paint_seam_numbers(canvas: &Canvas, margin: &Painter, shown: &Shown) {
    let colours = canvas.colours;
    let outline = &shown.solved.outline;
    let radius = (canvas.pose.scale * 0.15).clamp(7.5, 10.0);
    for (index, seam) in outline.seams().into_iter().enumerate() {
        let number = (index + 1).to_string();
        let is_lit = shown.lit.contains(&Spot::Edge(seam[0]));
        let fill = if is_lit { paint(LIT) } else { colours.card };
        let ink = if is_lit { paint(WHITE) } else { colours.muted };
        let size = (radius * if number.len() <= 2 { 1.25 } else { 0.85 }).round();
        for edge in seam {
            let [from, to] = [outline.edges[edge].from, outline.edges[edge].to].map(grid_point);
            let has_room = from.distance(to) * canvas.pose.scale >= SHORTEST_NUMBERED_EDGE;
            if (is_lit || has_room) && is_in_view(canvas, from.midpoint(to)) {
                let at = canvas.pose.to_screen(from.midpoint(to));
                margin.circle(at, radius, fill, Stroke::new(1.0, if is_lit { fill } else { colours.border }));
                margin.text(at, Align2::CENTER_CENTER, &number, bold(size), ink);
            }
        }
    }
}

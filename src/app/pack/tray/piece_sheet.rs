//! The dialog in which new pieces are drawn, all on one grid and a stroke each.

use std::collections::BTreeMap;

use eframe::egui::{Align, Key, Layout, Modifiers, Ui, vec2};

use super::swatches::colour_choice;
use crate::app::storage::Preferences;
use crate::app::theme::{Colours, paint};
use crate::app::widgets::{Dialog, Form, GridView, Look, Press, Pressed, Scene, Step, size_control};
use crate::colour::Colour;
use crate::geometry::{Cell, Grid, Mark, Shape};
use crate::language::tr;
use crate::pack::{Count, Pack, Piece};

pub(super) struct PieceSheet {
    /// The puzzle that the pieces are for, which settles their names and colours.
    pack: Pack,
    drawing: Sketch,
    /// The drawing before each stroke, for undo.
    earlier: Vec<Sketch>,
    /// The drawn pieces as the tray would have them, by their number in the drawing.
    preview: BTreeMap<usize, (String, Colour)>,
    view: GridView,
}

/// The pieces to add, and what to start with the next time. Cancelling keeps what was drawn, which may be
/// a dozen strokes.
pub(super) type DrawnPieces = (Vec<Piece>, Sketch);

#[derive(Clone, PartialEq)]
pub(super) struct Sketch {
    /// Only its size counts.
    paper: Grid,
    /// Pieces are numbered in the order they were begun.
    owners: BTreeMap<Cell, usize>,
    colours: BTreeMap<usize, Colour>,
    begun: usize,
    selected: Option<usize>,
    stroke: Effect,
}

#[derive(Clone, Copy, PartialEq)]
enum Effect {
    Extends,
    /// It began a piece at this cell; with the piece that was selected before.
    Begins(Cell, Option<usize>),
    Erases,
}

impl Default for Sketch {
    fn default() -> Self {
        Self::blank(Grid::of_mark(10, 22, Mark::Empty))
    }
}

impl Sketch {
    fn blank(paper: Grid) -> Self {
        let (owners, colours) = (BTreeMap::new(), BTreeMap::new());
        Self { paper, owners, colours, begun: 0, selected: None, stroke: Effect::Extends }
    }

    fn follow(&mut self, step: Step) {
        match (step, self.stroke) {
            (Step::Press(Press { cell, is_secondary: true, .. }), _)
            | (Step::Enter(cell), Effect::Erases) => {
                self.owners.remove(&cell);
                self.stroke = Effect::Erases;
            }
            (Step::Press(press), _) => self.press(press.cell),
            (Step::Enter(cell), _) => {
                if let Some(piece) = self.selected {
                    self.owners.entry(cell).or_insert(piece);
                }
            }
            (Step::Release { was_drag: false }, Effect::Begins(cell, earlier)) => {
                self.join_neighbour(cell, earlier)
            }
            (Step::Release { .. } | Step::Reach(_), _) => {}
        }
    }

    fn press(&mut self, cell: Cell) {
        if let Some(&piece) = self.owners.get(&cell) {
            self.stroke = Effect::Extends;
            self.selected = Some(piece);
        } else {
            self.stroke = Effect::Begins(cell, self.selected);
            self.selected = Some(self.begun);
            self.owners.insert(cell, self.begun);
            self.begun += 1;
        }
    }

    /// A click beside a piece adds to it, so that a piece can also be drawn cell by cell.
    fn join_neighbour(&mut self, cell: Cell, preferred: Option<usize>) {
        let neighbours = cell.neighbours().into_iter().filter_map(|next| self.owners.get(&next).copied());
        if let Some(piece) = neighbours.max_by_key(|&piece| (Some(piece) == preferred, piece)) {
            self.owners.insert(cell, piece);
            self.selected = Some(piece);
        }
    }

    fn pieces(&self) -> BTreeMap<usize, Piece> {
        let mut cells_of: BTreeMap<usize, Vec<Cell>> = BTreeMap::new();
        for (&cell, &number) in &self.owners {
            cells_of.entry(number).or_default().push(cell);
        }
        let piece = |(number, cells): (usize, Vec<Cell>)| {
            let mut piece = Piece::from_shape(&Shape::of(&cells), Count::Exactly(1));
            piece.colour = self.colours.get(&number).copied();
            (number, piece)
        };
        cells_of.into_iter().map(piece).collect()
    }
}

struct SheetScene<'a> {
    drawing: &'a Sketch,
    preview: &'a BTreeMap<usize, (String, Colour)>,
    colours: &'static Colours,
}

impl Scene for SheetScene<'_> {
    fn shape_at(&self, cell: Cell) -> Option<usize> {
        self.drawing.owners.get(&cell).copied()
    }

    fn look(&self, number: usize) -> Look {
        let look = Look::filled(paint(self.preview[&number].1));
        if self.drawing.selected == Some(number) { look.edged(self.colours.text, 2.0) } else { look }
    }

    fn name(&self, number: usize) -> String {
        self.preview[&number].0.clone()
    }
}

impl PieceSheet {
    pub fn new(pack: &Pack, drawing: Sketch) -> Self {
        let mut sheet = Self {
            pack: pack.clone(),
            drawing,
            earlier: Vec::new(),
            preview: BTreeMap::new(),
            view: GridView::default(),
        };
        sheet.make_preview();
        sheet
    }

    fn controls(&mut self, ui: &mut Ui) {
        let selected = self.drawing.selected.and_then(|number| Some((number, self.preview.get(&number)?.1)));
        ui.add_enabled_ui(selected.is_some(), |ui| {
            let (number, colour) = selected.unwrap_or((0, Colour::hex(0)));
            if let Some(chosen) = colour_choice(ui, colour) {
                self.drawing.colours.insert(number, chosen);
            }
        });
        ui.horizontal(|ui| {
            let mut drawn = self.drawing.paper.clone();
            drawn.paint(self.drawing.owners.keys().copied(), Mark::Filled);
            if let Some(changed) = size_control(ui, &tr!(sheet_grid), &drawn, Mark::Empty) {
                self.drawing.owners.retain(|&cell, _| changed.is_filled(cell));
                self.drawing.paper = Grid::of_mark(changed.rows(), changed.cols(), Mark::Empty);
            }
            let facts = tr!(pieces_and_cells, pieces = self.preview.len(), cells = self.drawing.owners.len());
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.weak(facts));
        });
    }

    fn make_preview(&mut self) {
        let pieces = self.drawing.pieces();
        let mut trial = self.pack.clone();
        trial.add_pieces(pieces.values().cloned().collect());
        let looks = (self.pack.pieces.len()..trial.pieces.len())
            .map(|new| (trial.piece_name(new), trial.piece_colour(new)));
        self.preview = pieces.into_keys().zip(looks).collect();
    }
}

impl Dialog<DrawnPieces> for PieceSheet {
    fn form(&self) -> Form {
        Form::new(tr!(sheet_title), 622.0).confirm(tr!(sheet_add), !self.drawing.owners.is_empty())
    }

    fn contents(&mut self, ui: &mut Ui) {
        let before = self.drawing.clone();
        ui.weak(tr!(sheet_how));
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), 292.0));
        let frame = self.view.show(ui, area, &tr!(sheet_grid), self.drawing.paper.bounds(), true);
        for &step in &frame.steps {
            if let Step::Press(_) = step {
                self.earlier.push(self.drawing.clone());
            }
            self.drawing.follow(step);
        }
        if !ui.ctx().text_edit_focused()
            && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Z))
            && let Some(earlier) = self.earlier.pop()
        {
            self.drawing = earlier;
        }
        self.controls(ui);
        if self.drawing != before {
            self.make_preview();
        }
        let scene = SheetScene { drawing: &self.drawing, preview: &self.preview, colours: Colours::of(ui) };
        self.view.paint(&frame, &scene, |_| ());
        self.view.finish(ui, &frame, true);
    }

    fn end(self: Box<Self>, pressed: Pressed, _: &mut Preferences) -> Option<DrawnPieces> {
        Some(match pressed {
            Pressed::Confirm => {
                (self.drawing.pieces().into_values().collect(), Sketch::blank(self.drawing.paper))
            }
            Pressed::Cancel | Pressed::Alternative => (Vec::new(), self.drawing),
        })
    }
}

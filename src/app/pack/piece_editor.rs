//! The dialog that draws or changes one piece.

use eframe::egui::{Context, RichText, TextEdit, Ui, vec2};

use super::PackView;
use crate::app::theme::piece_colour;
use crate::app::view::Desk;
use crate::app::widgets::canvas::Scene;
use crate::app::widgets::controls::{dialog, dialog_buttons, dropdown, stepper};
use crate::app::widgets::grid::GridView;
use crate::app::widgets::pane::size_form;
use crate::app::widgets::piece::Look;
use crate::geometry::{Cell, Grid, Mark, Regions};
use crate::limits::PACK_CELLS;
use crate::pack::{Count, Piece};
use crate::words::counted;

const SMALLEST_SIDE: usize = 6;

pub(super) struct PieceEditor {
    /// Its place in the list, unless it is new.
    piece: Option<usize>,
    name: String,
    grid: Grid,
    /// Of `grid`; finding them takes too long for every frame.
    parts: Regions,
    count: Count,
    view: GridView,
}

struct Drawn<'a>(&'a Grid, usize);

impl Scene for Drawn<'_> {
    fn shape_at(&self, cell: Cell) -> Option<usize> {
        self.0.is_filled(cell).then_some(self.1)
    }

    fn look(&self, piece: usize) -> Look {
        Look::filled(piece_colour(piece))
    }

    fn name(&self, _: usize) -> String {
        String::new()
    }
}

impl PieceEditor {
    pub fn new() -> Self {
        let grid = Grid::of_mark(SMALLEST_SIDE, SMALLEST_SIDE, Mark::Empty);
        Self {
            piece: None,
            name: String::new(),
            parts: Regions::of(&grid, Mark::Filled),
            grid,
            count: Count::Exactly(1),
            view: GridView::default(),
        }
    }

    pub fn of(index: usize, piece: &Piece) -> Self {
        let margin = i32::from(piece.grid.rows().max(piece.grid.cols()) < 100);
        let grid = Grid::around(piece.shape().cells(), margin);
        let grid = grid.resized(grid.rows().max(SMALLEST_SIDE), grid.cols().max(SMALLEST_SIDE), Mark::Empty);
        Self {
            piece: Some(index),
            name: piece.name.clone(),
            parts: Regions::of(&grid, Mark::Filled),
            grid,
            count: piece.count,
            view: GridView::default(),
        }
    }

    fn set_grid(&mut self, grid: Grid) {
        (self.parts, self.grid) = (Regions::of(&grid, Mark::Filled), grid);
    }

    fn ui(&mut self, ui: &mut Ui, hue: usize) {
        ui.horizontal_top(|ui| {
            let (_, area) = ui.allocate_space(vec2(300.0, 300.0));
            let frame = self.view.show(ui, area, "Piece", self.grid.bounds(), true);
            if let Some(drawn) = self.view.draw(ui, &frame, &self.grid, Mark::Filled) {
                self.set_grid(drawn);
            }
            self.view.paint(&frame, &Drawn(&self.grid, hue), |_| ());
            self.view.finish(ui, &frame, true);
            ui.add_space(8.0);
            ui.vertical(|ui| {
                ui.add(
                    TextEdit::singleline(&mut self.name).hint_text("Name (optional)").margin(vec2(8.0, 6.0)),
                )
                .accessible_name("Name");
                ui.label(RichText::new("How many").weak());
                self.count = count_form(ui, self.count);
                ui.separator();
                if let Some(resized) = size_form(ui, &self.grid, Mark::Empty) {
                    self.set_grid(resized);
                }
                let parts = &self.parts;
                let apart = if parts.len() > 1 {
                    format!(" in {} that move as one", counted(parts.len(), "part"))
                } else {
                    String::new()
                };
                ui.label(RichText::new(counted(parts.total_cells(), "cell") + &apart).weak());
            });
        });
    }
}

fn count_form(ui: &mut Ui, count: Count) -> Count {
    let (mut least, mut most) = (count.least() as usize, count.most().unwrap_or(1) as usize);
    let sorts = |least: usize, most: usize| {
        let (least, most) = (least.min(most) as u32, most as u32);
        [Count::Exactly(most), Count::AtMost(most), Count::Between(least, most), Count::Unlimited]
    };
    let choices = [(0, "Exactly"), (1, "At most"), (2, "Between"), (3, "Any number")];
    let sort = sorts(least, most).iter().position(|&sort| sort == count).unwrap_or(0);
    let sort = dropdown(ui, choices[sort].1, sort, &choices).unwrap_or(sort);
    if sort == 2 {
        stepper(ui, "at least", &mut least, 0..=most);
    }
    if sort < 3 {
        let limit = PACK_CELLS.most.max(most);
        stepper(ui, "copies", &mut most, 0..=limit);
    }
    sorts(least, most)[sort]
}

impl PackView {
    pub(super) fn show_piece_editor(&mut self, ctx: &Context, desk: &mut Desk) {
        let Some(mut editor) = self.piece_editor.take() else { return };
        let existing = editor.piece.filter(|&piece| piece < self.pack.pieces.len());
        let (title, buttons): (&str, &[&str]) = if existing.is_some() {
            ("Edit the piece", &["Done", "Cancel", "Remove"])
        } else {
            ("Draw a piece", &["Add", "Cancel"])
        };
        let (clicked, dismissed) = dialog(ctx, title, 540.0, |ui| {
            editor.ui(ui, existing.unwrap_or(self.pack.pieces.len()));
            dialog_buttons(ui, buttons, editor.parts.total_cells() > 0)
        });
        // A stray click beside the dialog must not throw the drawing away.
        let escaped = dismissed && !ctx.input(|input| input.pointer.any_click());
        match (clicked, existing) {
            (None, _) => self.piece_editor = Some(editor).filter(|_| !escaped),
            (Some(0), _) => {
                let cells: Vec<Cell> = editor.grid.cells(Mark::Filled).collect();
                let piece = Piece {
                    name: editor.name.trim().to_owned(),
                    grid: Grid::around(&cells, 0),
                    count: editor.count,
                    colour: existing.and_then(|index| self.pack.pieces[index].colour),
                };
                self.edit(desk, |pack| match existing {
                    Some(index) => pack.pieces[index] = piece,
                    None => pack.pieces.push(piece),
                });
            }
            (Some(2), Some(index)) => self.edit(desk, |pack| pack.remove_piece(index)),
            (Some(_), _) => {}
        }
    }
}

//! The dialog that draws or changes one piece.

use eframe::egui::{RichText, TextEdit, Ui, vec2};

use crate::app::theme::piece_colour;
use crate::app::view::ViewContext;
use crate::app::widgets::canvas::Scene;
use crate::app::widgets::controls::{LONGEST_TEXT, dropdown, stepper};
use crate::app::widgets::dialog::{Buttons, Choice, form};
use crate::app::widgets::grid::GridView;
use crate::app::widgets::pane::size_form;
use crate::app::widgets::piece::Look;
use crate::geometry::{Cell, Grid, Mark, Regions, Shape};
use crate::language::tr;
use crate::limits::PACK_CELLS;
use crate::pack::{Count, Pack, Piece};
use crate::words::shortened;

const SMALLEST_SIDE: usize = 6;

/// It stays while the dialog is closed, so that the next piece starts with the same count and grid size.
pub(super) struct PieceEditor {
    target: Option<Target>,
    name: String,
    grid: Grid,
    /// Of `grid`; finding them takes too long for every frame.
    parts: Regions,
    count: Count,
    view: GridView,
}

#[derive(Clone, Copy)]
enum Target {
    New,
    /// With its place in the list.
    Existing(usize),
}

struct Drawn<'a> {
    grid: &'a Grid,
    hue: usize,
}

impl Scene for Drawn<'_> {
    fn shape_at(&self, cell: Cell) -> Option<usize> {
        self.grid.is_filled(cell).then_some(self.hue)
    }

    fn look(&self, hue: usize) -> Look {
        Look::filled(piece_colour(hue))
    }

    fn name(&self, _: usize) -> String {
        String::new()
    }
}

impl Default for PieceEditor {
    fn default() -> Self {
        Self {
            target: None,
            name: String::new(),
            grid: Grid::of_mark(SMALLEST_SIDE, SMALLEST_SIDE, Mark::Empty),
            parts: Regions::default(),
            count: Count::Exactly(1),
            view: GridView::default(),
        }
    }
}

impl PieceEditor {
    pub fn draw_new(&mut self) {
        self.target = Some(Target::New);
        self.name.clear();
        self.set_grid(Grid::of_mark(self.grid.rows(), self.grid.cols(), Mark::Empty));
    }

    pub fn edit(&mut self, place: usize, piece: &Piece) {
        let margin = i32::from(piece.grid.rows().max(piece.grid.cols()) < 100);
        let grid = Grid::around(piece.shape().cells(), margin);
        self.set_grid(grid.resized(
            grid.rows().max(SMALLEST_SIDE),
            grid.cols().max(SMALLEST_SIDE),
            Mark::Empty,
        ));
        self.target = Some(Target::Existing(place));
        self.name = shortened(&piece.name, LONGEST_TEXT);
        self.count = piece.count;
    }

    pub fn show(&mut self, cx: &mut ViewContext<Pack>) {
        let Some(target) = self.target else { return };
        let (title, buttons, hue) = match target {
            Target::New => (tr!(piece_draw), Buttons::confirm(tr!(piece_add)), cx.puzzle.pieces.len()),
            Target::Existing(place) => {
                (tr!(piece_edit), Buttons::confirm(tr!(button_done)).or(tr!(piece_remove)), place)
            }
        };
        let choice = form(cx.ctx, &title, 540.0, &buttons, |ui| {
            self.ui(ui, hue);
            self.parts.total_cells() > 0
        });
        match (choice, target) {
            (None, _) => return,
            (Some(Choice::Confirm), Target::New) => cx.edit(|pack| pack.pieces.push(self.piece())),
            (Some(Choice::Confirm), Target::Existing(place)) => cx.edit(|pack| {
                pack.pieces[place] = Piece { colour: pack.pieces[place].colour, ..self.piece() }
            }),
            (Some(Choice::Alternative), Target::Existing(place)) => cx.edit(|pack| pack.remove_piece(place)),
            (Some(_), _) => {}
        }
        self.target = None;
    }

    fn piece(&self) -> Piece {
        let cells: Vec<Cell> = self.grid.cells(Mark::Filled).collect();
        Piece::from_shape(&Shape::of(&cells), self.count).named(self.name.trim())
    }

    fn set_grid(&mut self, grid: Grid) {
        self.parts = Regions::of(&grid, Mark::Filled);
        self.grid = grid;
    }

    fn ui(&mut self, ui: &mut Ui, hue: usize) {
        ui.horizontal_top(|ui| {
            let (_, area) = ui.allocate_space(vec2(300.0, 300.0));
            let frame = self.view.show(ui, area, &tr!(piece_grid), self.grid.bounds(), true);
            if let Some(drawn) = self.view.draw(ui, &frame, &self.grid, Mark::Filled) {
                self.set_grid(drawn);
            }
            self.view.paint(&frame, &Drawn { grid: &self.grid, hue }, |_| ());
            self.view.finish(ui, &frame, true);
            ui.add_space(8.0);
            ui.vertical(|ui| self.settings(ui));
        });
    }

    fn settings(&mut self, ui: &mut Ui) {
        let name = TextEdit::singleline(&mut self.name).hint_text(tr!(piece_name)).char_limit(LONGEST_TEXT);
        ui.add(name.margin(vec2(8.0, 6.0))).accessible_name(tr!(piece_name));
        ui.label(RichText::new(tr!(piece_how_many)).weak());
        self.count = count_form(ui, self.count);
        ui.separator();
        if let Some(resized) = size_form(ui, &self.grid, Mark::Empty) {
            self.set_grid(resized);
        }
        let cells = self.parts.total_cells();
        let facts = match self.parts.len() {
            0 | 1 => tr!(piece_cells, cells = cells),
            parts => tr!(piece_cells_in_parts, cells = cells, parts = parts),
        };
        ui.label(RichText::new(facts).weak());
    }
}

#[derive(Clone, Copy, PartialEq)]
enum CountSort {
    Exactly,
    AtMost,
    Between,
    Unlimited,
}

fn count_form(ui: &mut Ui, count: Count) -> Count {
    let label = |sort: CountSort| match sort {
        CountSort::Exactly => tr!(count_exactly),
        CountSort::AtMost => tr!(count_at_most),
        CountSort::Between => tr!(count_between),
        CountSort::Unlimited => tr!(count_unlimited),
    };
    let sort = match count {
        Count::Exactly(_) => CountSort::Exactly,
        Count::AtMost(_) => CountSort::AtMost,
        Count::Between(..) => CountSort::Between,
        Count::Unlimited => CountSort::Unlimited,
    };
    let choices = [CountSort::Exactly, CountSort::AtMost, CountSort::Between, CountSort::Unlimited]
        .map(|sort| (sort, label(sort)));
    let sort = dropdown(ui, &label(sort), sort, &choices).unwrap_or(sort);
    let mut least = count.least() as usize;
    let mut most = count.most().unwrap_or(1) as usize;
    if sort == CountSort::Between {
        stepper(ui, &tr!(count_least), &mut least, 0..=most);
    }
    if sort != CountSort::Unlimited {
        let limit = PACK_CELLS.most.max(most);
        stepper(ui, &tr!(count_copies), &mut most, 0..=limit);
    }
    match sort {
        CountSort::Exactly => Count::Exactly(most as u32),
        CountSort::AtMost => Count::AtMost(most as u32),
        CountSort::Between => Count::Between(least.min(most) as u32, most as u32),
        CountSort::Unlimited => Count::Unlimited,
    }
}

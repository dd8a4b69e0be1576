//! "All nets": the nets of a box, shown as the search finds them.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use eframe::egui::{Align, Context, Id, Layout, RichText, Sense, Ui, vec2};

use crate::app::task::Task;
use crate::app::theme::{CONTROL_HEIGHT, piece_colour};
use crate::app::widgets::controls::{button, dropdown};
use crate::app::widgets::dialog::dialog;
use crate::app::widgets::piece::paint_thumbnail;
use crate::app::widgets::status::sentence;
use crate::app::widgets::tiles::{tile, tile_rows};
use crate::fold::{NetSearch, Sides};
use crate::geometry::{Cell, Grid, Shape};
use crate::words::counted;

/// The search stops here, which bounds the memory: two bytes a square.
const MOST_NETS: usize = 500_000;
const TILE: f32 = 92.0;

pub(super) enum Outcome {
    Closed,
    Chosen(Grid),
}

pub(super) struct Gallery {
    lengths: [usize; 3],
    second: Option<Sides>,
    /// The squares of all the nets, one net after another.
    squares: Arc<Mutex<Vec<[u8; 2]>>>,
    /// Whether it ran to the end.
    search: Task<bool>,
}

impl Gallery {
    pub fn new(ctx: &Context, sides: Option<Sides>) -> Self {
        let mut gallery = Self {
            lengths: sides.unwrap_or(Sides::CUBE).lengths(),
            second: None,
            squares: Arc::default(),
            search: Task::Idle,
        };
        gallery.start(ctx);
        gallery
    }

    fn start(&mut self, ctx: &Context) {
        self.squares = Arc::default();
        let (first, second, squares) = (Sides::new(self.lengths), self.second, self.squares.clone());
        self.search = Task::try_start(ctx, move |control| {
            let keep = |cells: &[Cell]| {
                let (shape, mut squares) = (Shape::of(cells), lock(&squares));
                if squares.len() < MOST_NETS * cells.len() {
                    squares.extend(shape.cells().iter().map(|cell| [cell.row as u8, cell.col as u8]));
                } else {
                    control.stop();
                }
            };
            // One thread keeps the order the same each time, and leaves a core for the window.
            let search = NetSearch::new(first, second).map_err(|error| format!("this box is {error}"))?;
            Ok::<bool, String>(search.run(&control.clone().with_threads(1), &keep).is_ok())
        });
    }

    pub fn show(&mut self, ctx: &Context) -> Option<Outcome> {
        self.search.poll();
        let (outcome, dismissed) = dialog(ctx, "All nets", 900.0, |ui| {
            ui.horizontal(|ui| self.choose_boxes(ui));
            let area = Sides::new(self.lengths).area();
            let count = lock(&self.squares).len() / area;
            let size = vec2(ui.available_width(), (ctx.content_rect().height() - 230.0).min(520.0));
            let chosen = ui.allocate_ui(size, |ui| self.tiles(ui, count, area)).inner;
            let footer = ui.allocate_ui_with_layout(
                vec2(size.x, CONTROL_HEIGHT),
                Layout::right_to_left(Align::Center),
                |ui| self.footer(ui, count),
            );
            chosen.map(Outcome::Chosen).or(footer.inner.then_some(Outcome::Closed))
        });
        outcome.or(dismissed.then_some(Outcome::Closed))
    }

    fn choose_boxes(&mut self, ui: &mut Ui) {
        let before = (self.lengths, self.second);
        ui.label("Nets of the box");
        let sides: Vec<(usize, String)> = (1..=11).map(|side| (side, side.to_string())).collect();
        let choices: Vec<(usize, &str)> = sides.iter().map(|(side, label)| (*side, label.as_str())).collect();
        for (axis, length) in self.lengths.iter_mut().enumerate() {
            *length = dropdown(ui, &length.to_string(), *length, &choices).unwrap_or(*length);
            if axis < 2 {
                ui.label("×");
            }
        }
        let first = Sides::new(self.lengths);
        let others: Vec<(Option<Sides>, String)> = Sides::with_area(first.area())
            .into_iter()
            .filter(|&other| other != first)
            .map(|other| (Some(other), other.to_string()))
            .collect();
        self.second = self.second.filter(|_| before.0 == self.lengths);
        ui.add_space(8.0);
        ui.add_enabled_ui(!others.is_empty(), |ui| {
            ui.label("that also make");
            let choices: Vec<(Option<Sides>, &str)> = [(None, "no second box")]
                .into_iter()
                .chain(others.iter().map(|(other, label)| (*other, label.as_str())))
                .collect();
            let shown =
                choices.iter().find(|(other, _)| *other == self.second).map_or("", |(_, label)| label);
            self.second = dropdown(ui, shown, self.second, &choices).unwrap_or(self.second);
        })
        .response
        .on_disabled_hover_text("No other box has this many squares. The smallest pair is 1×1×5 and 1×2×3.");
        if (self.lengths, self.second) != before {
            self.start(ui.ctx());
        }
    }

    fn tiles(&self, ui: &mut Ui, count: usize, area: usize) -> Option<Grid> {
        let mut chosen = None;
        tile_rows(
            ui,
            count,
            ((ui.available_width() / (TILE + 8.0)) as usize).max(1),
            TILE,
            |ui, net, rect| {
                let cells: Vec<Cell> = lock(&self.squares)[net * area..][..area]
                    .iter()
                    .map(|&[row, col]| Cell::new(row.into(), col.into()))
                    .collect();
                if tile(
                    ui,
                    rect,
                    Id::unique(("listed net", net)),
                    Sense::click(),
                    &format!("Listed net {}", net + 1),
                    None,
                )
                .clicked()
                {
                    chosen = Some(Grid::around(&cells, 1));
                }
                paint_thumbnail(ui.painter(), rect.shrink(9.0), &cells, piece_colour(0));
            },
        );
        chosen
    }

    /// Whether Close was clicked.
    fn footer(&self, ui: &mut Ui, count: usize) -> bool {
        let closed = ui.add(button("Close")).clicked();
        if self.search.is_running() && ui.add(button("Stop")).clicked() {
            self.search.stop();
        }
        let nets = counted(count, "net");
        let words = match (&self.search, self.search.progress()) {
            (_, Some((_, progress))) => {
                ui.ctx().request_repaint_after(Duration::from_millis(100));
                format!("{nets} so far; {:.0}% searched.", progress.fraction * 100.0)
            }
            (Task::Failed(message), _) => sentence(message),
            (Task::Done(true), _) => {
                format!("{nets}, up to rotation and reflection. Click one to add it to your nets.")
            }
            _ if count == MOST_NETS => format!("The gallery is full at {nets}; there are more."),
            _ => format!("Stopped after {nets}."),
        };
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.label(RichText::new(words).weak()));
        closed
    }
}

fn lock(squares: &Mutex<Vec<[u8; 2]>>) -> MutexGuard<'_, Vec<[u8; 2]>> {
    squares.lock().unwrap_or_else(PoisonError::into_inner)
}

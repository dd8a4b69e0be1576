//! The dialogs that hand out puzzles: the examples, and random ones.

use eframe::egui::{self, Align2, Context, Id, Rect, RichText, Sense, TextEdit, Ui, vec2};

use super::dialogs::{Answer, choice, question};
use crate::app::examples;
use crate::app::theme::{Colours, piece_colour, regular};
use crate::app::widgets::controls::{fitted, segmented, stepper, tile, tile_rows};
use crate::app::widgets::piece::{Look, Pose, paint_piece, paint_thumbnail};
use crate::geometry::{Cell, Grid, Mark};
use crate::puzzle::{self, Document, Kind, Puzzle};

fn kind_switch(ui: &mut Ui, kind: Kind) -> Option<Kind> {
    segmented(ui, kind, &Kind::ALL.map(|kind| (kind, kind.name())))
}

pub(super) struct RandomDialog {
    kind: Kind,
    size: usize,
    seed: String,
}

impl RandomDialog {
    pub fn new(kind: Kind) -> Self {
        Self { kind, size: puzzle::sizes(kind).1, seed: String::new() }
    }

    pub fn show(&mut self, ctx: &Context) -> Option<Answer> {
        question(ctx, "New random puzzle", 340.0, &["Create", "Cancel"], |ui| {
            if let Some(kind) = kind_switch(ui, self.kind) {
                *self = Self::new(kind);
            }
            egui::Grid::new("random").show(ui, |ui| {
                ui.label(if self.kind == Kind::Fold { "Number of nets" } else { "Side of the grid" });
                stepper(ui, "size", &mut self.size, puzzle::sizes(self.kind).0);
                ui.end_row();
                ui.label("Seed");
                ui.add(
                    TextEdit::singleline(&mut self.seed)
                        .hint_text("a new one")
                        .desired_width(114.0)
                        .margin(vec2(8.0, 6.0)),
                )
                .accessible_name("Seed");
            });
            ui.label(RichText::new("The same seed gives the same puzzle.").weak());
            self.seed.retain(|digit| digit.is_ascii_digit());
            self.seed.is_empty() || self.seed.parse::<u64>().is_ok()
        })
    }

    pub fn document(&self) -> Document {
        puzzle::generate(self.kind, self.size, self.seed.parse().unwrap_or_else(|_| puzzle::fresh_seed()))
    }
}

pub(super) struct ExamplesDialog {
    kind: Kind,
}

impl ExamplesDialog {
    pub fn new(kind: Kind) -> Self {
        Self { kind }
    }

    pub fn show(&mut self, ctx: &Context) -> Option<Answer> {
        choice(ctx, "Examples", 860.0, "Close", |ui| {
            self.kind = kind_switch(ui, self.kind).unwrap_or(self.kind);
            let shown: Vec<&Document> = examples::of_kind(self.kind).collect();
            let mut chosen = None;
            ui.allocate_ui(
                vec2(ui.available_width(), (ctx.content_rect().height() - 220.0).min(424.0)),
                |ui| {
                    tile_rows(
                        ui,
                        shown.len(),
                        (ui.available_width() / 165.0).max(1.0) as usize,
                        136.0,
                        |ui, index, rect| {
                            let example = shown[index];
                            if tile(
                                ui,
                                rect,
                                Id::unique(("example", index)),
                                Sense::click(),
                                &example.title,
                                None,
                            )
                            .clicked()
                            {
                                chosen = Some(index);
                            }
                            paint_example(
                                ui,
                                Rect::from_min_max(rect.min + vec2(10.0, 10.0), rect.max - vec2(10.0, 42.0)),
                                &example.puzzle,
                            );
                            let title = fitted(
                                ui,
                                &example.title,
                                regular(12.5),
                                Colours::of(ui).text,
                                rect.width() - 16.0,
                                2,
                            );
                            ui.painter().galley(
                                Align2::CENTER_CENTER
                                    .anchor_size(rect.center_bottom() - vec2(0.0, 21.0), title.size())
                                    .min,
                                title,
                                Colours::of(ui).text,
                            );
                        },
                    );
                },
            );
            chosen
        })
    }

    pub fn chosen(&self, index: usize) -> Option<Document> {
        examples::of_kind(self.kind).nth(index).cloned()
    }
}

/// The board on the left and pieces on the right, or the first nets.
fn paint_example(ui: &Ui, rect: Rect, puzzle: &Puzzle) {
    let (painter, colours) = (ui.painter(), Colours::of(ui));
    let filled = |grid: &Grid| grid.cells(Mark::Filled).collect::<Vec<Cell>>();
    let (left, right) = rect.split_left_right_at_fraction(0.52);
    let slots = |room: Rect, count: usize| {
        let across = if count == 1 { 1 } else { 2 };
        let size = room.size() / vec2(across as f32, count.div_ceil(across) as f32);
        (0..count).map(move |slot| {
            Rect::from_min_size(room.min + size * vec2((slot % across) as f32, (slot / across) as f32), size)
                .shrink(3.0)
        })
    };
    match puzzle {
        Puzzle::Fit(fit) => {
            paint_thumbnail(painter, left.shrink(3.0), &filled(&fit.board), colours.wall);
            let (pieces, pose) = (fit.pieces(), Pose::within(right.shrink(2.0), fit.table.bounds(), 16.0));
            (0..pieces.len()).for_each(|piece| {
                paint_piece(painter, &pieces.sorted_cells(piece), pose, Look::filled(piece_colour(piece)), "")
            });
        }
        Puzzle::Fold(fold) => {
            for ((slot, net), hue) in slots(rect, fold.nets.len().min(4)).zip(&fold.nets).zip(0..) {
                paint_thumbnail(painter, slot, &filled(net), piece_colour(hue));
            }
        }
        Puzzle::Pack(pack) => {
            let open: Vec<Cell> =
                pack.board.bounds().cells().filter(|&cell| !pack.board.is_filled(cell)).collect();
            paint_thumbnail(
                painter,
                left.shrink(3.0),
                &open,
                colours.muted.lerp_to_gamma(colours.floor, 0.55),
            );
            for ((slot, piece), hue) in slots(right, pack.pieces.len().min(6)).zip(&pack.pieces).zip(0..) {
                let shape = piece.shape();
                paint_piece(
                    painter,
                    shape.cells(),
                    Pose::within(slot, shape.bounds(), 8.0),
                    Look::filled(piece_colour(hue)),
                    "",
                );
            }
        }
    }
}

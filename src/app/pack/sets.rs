//! Whole sets of polyominoes for the tray.

use eframe::egui::{self, Popup, Ui};

use crate::app::theme::CONTROL_HEIGHT;
use crate::app::widgets::controls::opener;
use crate::geometry::{Grid, Mark, Shape, Turning};
use crate::pack::{Count, Piece};

const SET_NAMES: [&str; 6] =
    ["Dominoes", "Trominoes", "Tetrominoes", "Pentominoes", "Hexominoes", "Heptominoes"];

/// The letters that tetrominoes and pentominoes customarily go by.
const LETTERS: [(&str, &str); 17] = [
    ("I", "####"),
    ("L", "#./#./##"),
    ("O", "##/##"),
    ("S", ".##/##."),
    ("T", "###/.#."),
    ("F", ".##/##./.#."),
    ("I", "#####"),
    ("L", "####/#..."),
    ("N", "##../.###"),
    ("P", "##/##/#."),
    ("T", "###/.#./.#."),
    ("U", "#.#/###"),
    ("V", "#../#../###"),
    ("W", "#../##./.##"),
    ("X", ".#./###/.#."),
    ("Y", "####/.#.."),
    ("Z", "##./.#./.##"),
];

/// Returns the chosen set, with the turning rule that it is meant for.
pub(super) fn set_menu(ui: &mut Ui) -> Option<(Vec<Piece>, Turning)> {
    let mut chosen = None;
    Popup::menu(&opener(ui, "Add a set", CONTROL_HEIGHT)).show(|ui| {
        // A menu's style leaves buttons without a frame.
        ui.reset_style();
        egui::Grid::new("sets").spacing([8.0, 6.0]).show(ui, |ui| {
            for (size, name) in (2..).zip(SET_NAMES) {
                ui.label(name);
                for (turning, sort) in [(Turning::RotateAndFlip, "Free"), (Turning::Rotate, "One-sided")] {
                    if ui.button(sort).accessible_name(format!("{sort} {}", name.to_lowercase())).clicked() {
                        chosen = Some((set(size, turning), turning));
                    }
                }
                ui.end_row();
            }
        });
    });
    chosen
}

/// A mirror image that is a piece of its own takes its twin's letter with a prime.
fn set(size: usize, turning: Turning) -> Vec<Piece> {
    let drawn = |&(letter, rows): &(&'static str, &str)| {
        Some((letter, Shape::new(Grid::from_rows(rows.split('/')).ok()?.cells(Mark::Filled))))
    };
    let lettered: Vec<(&str, Shape)> = LETTERS.iter().filter_map(drawn).collect();
    let piece = |shape: Shape| {
        let named = lettered.iter().find_map(|(letter, usual)| {
            Some((letter, usual, usual.turn_onto(&shape, Turning::RotateAndFlip)?))
        });
        match named {
            Some((letter, usual, turn)) if turn.flip && turning == Turning::Rotate => {
                Piece::from_shape(&usual.turned(crate::geometry::Turn::FLIP), Count::Exactly(1))
                    .named(format!("{letter}'"))
            }
            Some((letter, usual, _)) => Piece::from_shape(usual, Count::Exactly(1)).named(*letter),
            None => Piece::from_shape(&shape, Count::Exactly(1)),
        }
    };
    let mut pieces: Vec<Piece> = Shape::polyominoes(size, turning).into_iter().map(piece).collect();
    pieces.sort_by(|a, b| a.name.cmp(&b.name));
    pieces
}

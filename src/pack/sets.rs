//! Whole sets of polyominoes.

use super::{Count, Piece};
use crate::geometry::{Grid, Mark, Shape, Turn, Turning};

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

/// One of each polyomino of `size` cells. A mirror image that is a piece of its own takes its twin's letter with a prime.
pub(crate) fn polyomino_set(size: usize, turning: Turning) -> Vec<Piece> {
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
                Piece::from_shape(&usual.turned(Turn::FLIP), Count::Exactly(1)).named(format!("{letter}'"))
            }
            Some((letter, usual, _)) => Piece::from_shape(usual, Count::Exactly(1)).named(*letter),
            None => Piece::from_shape(&shape, Count::Exactly(1)),
        }
    };
    let mut pieces: Vec<Piece> = Shape::polyominoes(size, turning).into_iter().map(piece).collect();
    pieces.sort_by(|a, b| a.name.cmp(&b.name));
    pieces
}

//! The puzzles that are timed. Sets of pieces come from the examples.

use std::process::Command;

use polyfold::{Count, Goal, Grid, Pack, Piece, Puzzle, Turning};

pub type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

pub const PENTOMINOES: &str = include_str!("../../puzzles/pack-pentominoes-6x10.ron");
pub const ONE_SIDED: &str = include_str!("../../puzzles/pack-one-sided-3x30.ron");
pub const HEXOMINOES: &str = include_str!("../../puzzles/pack-hexominoes.ron");
pub const YS: &str = include_str!("../../puzzles/pack-y-15x15.ron");
pub const DOMINOES: &str = include_str!("../../puzzles/pack-dominoes.ron");
const CALENDAR: &str = include_str!("../../puzzles/pack-calendar.ron");

pub fn rectangle(rows: usize, cols: usize) -> Vec<String> {
    vec![".".repeat(cols); rows]
}

pub fn example(text: &str) -> Fallible<Pack> {
    match polyfold::read(text.as_bytes())?.remove(0).puzzle {
        Puzzle::Pack(pack) => Ok(pack),
        _ => Err("not a Pack puzzle".into()),
    }
}

pub fn with_board(text: &str, rows: &[String]) -> Fallible<Pack> {
    let (before, rest) = text.split_once("board: [").ok_or("no board")?;
    let (_, after) = rest.split_once(']').ok_or("no board")?;
    example(&format!("{before}board: {rows:?}{after}"))
}

pub fn copies_of(shape: &[&str], board: &[String], goal: Goal) -> Fallible<Pack> {
    let piece = Piece::new(Grid::from_rows(shape)?, Count::Unlimited)?;
    Ok(Pack::new(Grid::from_rows(board)?, vec![piece], Turning::RotateAndFlip, goal))
}

fn blocked(mut rows: Vec<String>, cells: [(usize, usize); 2]) -> Vec<String> {
    for (row, col) in cells {
        rows[row].replace_range(col..=col, "#");
    }
    rows
}

pub fn cut_chessboard(side: usize) -> Fallible<Pack> {
    copies_of(&["##"], &blocked(rectangle(side, side), [(0, 0), (side - 1, side - 1)]), Goal::Fill)
}

pub fn calendar_dates() -> Fallible<Vec<Pack>> {
    let board =
        ["......#", "......#", ".......", ".......", ".......", ".......", "...####"].map(String::from);
    let months = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31].into_iter().enumerate();
    let dates = months
        .flat_map(|(month, days)| (0..days).map(move |day| [(month / 6, month % 6), (2 + day / 7, day % 7)]));
    dates.map(|date| with_board(CALENDAR, &blocked(board.to_vec(), date))).collect()
}

/// The program's standard output.
pub fn run_program(arguments: &[&str]) -> Fallible<String> {
    Ok(String::from_utf8(Command::new(env!("CARGO_BIN_EXE_polyfold")).args(arguments).output()?.stdout)?)
}

//! Shapes and boards to build puzzles from, as rows of `#` and `.`.

use std::collections::{BTreeMap, BTreeSet};

use polyfold::Turning;

pub type Rows = Vec<String>;
type Cells = Vec<(i32, i32)>;

/// Rows parted by `/`.
pub fn drawn(text: &str) -> Rows {
    text.split('/').map(String::from).collect()
}

pub fn block(rows: usize, cols: usize) -> Rows {
    vec!["#".repeat(cols); rows]
}

pub fn board(rows: i32, cols: i32, mut is_blocked: impl FnMut(i32, i32) -> bool) -> Rows {
    (0..rows).map(|row| (0..cols).map(|col| if is_blocked(row, col) { '#' } else { '.' }).collect()).collect()
}

fn rows_of(cells: &Cells) -> Rows {
    let (rows, cols) =
        cells.iter().fold((0, 0), |(rows, cols), &(row, col)| (rows.max(row + 1), cols.max(col + 1)));
    board(rows, cols, |row, col| cells.contains(&(row, col)))
}

fn neighbours((row, col): (i32, i32)) -> [(i32, i32); 4] {
    [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
}

/// The same for all the ways that a shape may lie.
fn canonical(mut cells: Cells, turning: Turning) -> Cells {
    let turns = match turning {
        Turning::Fixed => 1,
        Turning::Rotate => 4,
        _ => 8,
    };
    let images = (0..turns).map(|turn| {
        if turn > 0 {
            cells =
                cells.iter().map(|&(row, col)| if turn == 4 { (col, row) } else { (col, -row) }).collect();
        }
        let (top, left) =
            cells.iter().fold((i32::MAX, i32::MAX), |(top, left), &(row, col)| (top.min(row), left.min(col)));
        let mut image: Cells = cells.iter().map(|&(row, col)| (row - top, col - left)).collect();
        image.sort_unstable();
        image
    });
    images.min().unwrap_or_default()
}

pub fn polyominoes(size: usize, turning: Turning) -> Vec<Rows> {
    let mut shapes = BTreeSet::from([vec![(0, 0)]]);
    for _ in 1..size {
        let mut larger = BTreeSet::new();
        for cells in &shapes {
            for added in
                cells.iter().flat_map(|&cell| neighbours(cell)).filter(|added| !cells.contains(added))
            {
                larger.insert(canonical([&cells[..], &[added]].concat(), turning));
            }
        }
        shapes = larger;
    }
    shapes.iter().map(rows_of).collect()
}

/// A square cut at random, as shapes with their copies. A scrap joins the smallest piece beside it.
pub fn jigsaw(side: i32, sizes: (u32, u32), turning: Turning) -> Vec<(Rows, u32)> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut uncut: BTreeSet<(i32, i32)> =
        (0..side).flat_map(|row| (0..side).map(move |col| (row, col))).collect();
    let mut parts: Vec<Cells> = Vec::new();
    while let Some(&start) = uncut.first() {
        let (mut cells, mut edge, size) = (Vec::new(), vec![start], rng.u32(sizes.0..=sizes.1) as usize);
        while cells.len() < size && !edge.is_empty() {
            let cell = edge.swap_remove(rng.u32(..edge.len() as u32) as usize);
            if uncut.remove(&cell) {
                cells.push(cell);
                edge.extend(neighbours(cell));
            }
        }
        let touches = |part: &&mut Cells| {
            cells.iter().flat_map(|&cell| neighbours(cell)).any(|near| part.contains(&near))
        };
        match parts.iter_mut().filter(touches).min_by_key(|part| part.len()) {
            Some(part) if cells.len() < sizes.0 as usize => part.extend(cells),
            _ => parts.push(cells),
        }
    }
    let mut copies: BTreeMap<Cells, u32> = BTreeMap::new();
    for part in parts {
        *copies.entry(canonical(part, turning)).or_default() += 1;
    }
    copies.iter().map(|(cells, &copies)| (rows_of(cells), copies)).collect()
}

use std::ops::{Add, Sub};

/// A square of a grid, counted from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// Grows downward.
    pub row: i32,
    /// Grows to the right.
    pub col: i32,
}

impl Cell {
    /// One step up, right, down and left: clockwise, so `(side + 2) % 4` is the opposite side.
    pub(crate) const STEPS: [Cell; 4] =
        [Cell::new(-1, 0), Cell::new(0, 1), Cell::new(1, 0), Cell::new(0, -1)];

    pub(crate) const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    pub(crate) fn neighbours(self) -> [Cell; 4] {
        Self::STEPS.map(|step| self + step)
    }

    /// An edge-connected run of cells from here to `end`, both included.
    pub(crate) fn path_to(self, end: Cell) -> Vec<Cell> {
        let span = end - self;
        let (rows, cols) = (i64::from(span.row.abs()), i64::from(span.col.abs()));
        let (mut down, mut across, mut at) = (0, 0, self);
        let mut path = vec![at];
        while at != end {
            if (2 * across + 1) * rows < (2 * down + 1) * cols {
                across += 1;
                at.col += span.col.signum();
            } else {
                down += 1;
                at.row += span.row.signum();
            }
            path.push(at);
        }
        path
    }
}

impl Add for Cell {
    type Output = Cell;

    fn add(self, other: Cell) -> Cell {
        Cell::new(self.row + other.row, self.col + other.col)
    }
}

impl Sub for Cell {
    type Output = Cell;

    fn sub(self, other: Cell) -> Cell {
        Cell::new(self.row - other.row, self.col - other.col)
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub first: Cell,
    pub rows: i32,
    pub cols: i32,
}

impl Bounds {
    /// The smallest rectangle round `cells`; empty if there are none.
    pub fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells = cells.into_iter();
        let Some(start) = cells.next() else { return Self::default() };
        let (first, last) = cells.fold((start, start), |(first, last), cell| {
            (
                Cell::new(first.row.min(cell.row), first.col.min(cell.col)),
                Cell::new(last.row.max(cell.row), last.col.max(cell.col)),
            )
        });
        Self { first, rows: last.row - first.row + 1, cols: last.col - first.col + 1 }
    }

    pub fn last(self) -> Cell {
        self.first + Cell::new(self.rows - 1, self.cols - 1)
    }

    /// A cell just outside one of its sides, which are numbered as in `Cell::STEPS`.
    pub fn beyond(self, side: usize) -> Cell {
        let nearest = if side == 0 || side == 3 { self.first } else { self.last() };
        nearest + Cell::STEPS[side]
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.first.row..self.first.row + self.rows).contains(&cell.row)
            && (self.first.col..self.first.col + self.cols).contains(&cell.col)
    }

    /// The cell inside that is nearest `cell`. The rectangle must not be empty.
    pub fn nearest(self, cell: Cell) -> Cell {
        let last = self.last();
        Cell::new(cell.row.clamp(self.first.row, last.row), cell.col.clamp(self.first.col, last.col))
    }

    pub fn grown(self, margin: i32) -> Self {
        Self {
            first: self.first - Cell::new(margin, margin),
            rows: self.rows + 2 * margin,
            cols: self.cols + 2 * margin,
        }
    }

    pub fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    /// A cell's place in reading order, if it is inside.
    pub fn index_of(self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| {
            let offset = cell - self.first;
            (offset.row * self.cols + offset.col) as usize
        })
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| self.first + Cell::new(row, col)))
    }
}

/// The one of `cells` nearest their centre of mass.
pub(crate) fn middle_cell(cells: &[Cell]) -> Cell {
    let count = cells.len() as i128;
    let row_sum: i128 = cells.iter().map(|cell| i128::from(cell.row)).sum();
    let col_sum: i128 = cells.iter().map(|cell| i128::from(cell.col)).sum();
    let distance = |cell: &Cell| {
        (i128::from(cell.row) * count - row_sum).pow(2) + (i128::from(cell.col) * count - col_sum).pow(2)
    };
    cells.iter().copied().min_by_key(|cell| (distance(cell), *cell)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_skips_no_cell() {
        for end in (Bounds { first: Cell::new(-6, -6), rows: 13, cols: 13 }).cells() {
            let path = Cell::default().path_to(end);
            assert_eq!(path.len() as i32, end.row.abs() + end.col.abs() + 1);
            assert!(path.windows(2).all(|pair| pair[0].neighbours().contains(&pair[1])));
        }
    }
}

use super::{Bounds, Cell, Grid, Mark};

const OUTSIDE: u32 = u32::MAX;
const UNSEEN: u32 = u32::MAX - 1;

/// The edge-connected parts of a grid, numbered in reading order of their first cells.
#[derive(Clone, Debug, Default)]
pub(crate) struct Regions {
    bounds: Bounds,
    labels: Vec<u32>,
    /// All the regions' cells, one region after another.
    cells: Vec<Cell>,
    ends: Vec<u32>,
}

impl Regions {
    pub fn of(grid: &Grid, mark: Mark) -> Self {
        let labels = grid.mark_rows().flatten().map(|&held| if held == mark { UNSEEN } else { OUTSIDE });
        let mut regions = Self { bounds: grid.bounds(), labels: labels.collect(), ..Self::default() };
        for (index, cell) in grid.bounds().cells().enumerate() {
            if regions.labels[index] == UNSEEN {
                regions.flood(cell);
            }
        }
        regions
    }

    fn flood(&mut self, start: Cell) {
        let mut next = self.cells.len();
        self.claim(start);
        while let Some(&cell) = self.cells.get(next) {
            for neighbour in cell.neighbours() {
                self.claim(neighbour);
            }
            next += 1;
        }
        self.ends.push(next as u32);
    }

    fn claim(&mut self, cell: Cell) {
        if let Some(index) = self.bounds.index_of(cell)
            && self.labels[index] == UNSEEN
        {
            self.labels[index] = self.ends.len() as u32;
            self.cells.push(cell);
        }
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn total_cells(&self) -> usize {
        self.cells.len()
    }

    pub fn at(&self, cell: Cell) -> Option<usize> {
        let label = self.labels[self.bounds.index_of(cell)?];
        (label != OUTSIDE).then_some(label as usize)
    }

    /// A region's cells: its first in reading order, then the rest in no promised order.
    pub fn cells(&self, region: usize) -> &[Cell] {
        let start = region.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.cells[start as usize..self.ends[region] as usize]
    }

    pub fn sorted_cells(&self, region: usize) -> Vec<Cell> {
        let mut cells = self.cells(region).to_vec();
        cells.sort_unstable();
        cells
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Cell]> {
        (0..self.len()).map(|region| self.cells(region))
    }

    /// The region that consists of exactly these cells, which are sorted.
    pub fn exactly(&self, cells: &[Cell]) -> Option<usize> {
        let region = self.at(*cells.first()?)?;
        (self.cells(region).len() == cells.len() && self.sorted_cells(region) == cells).then_some(region)
    }
}

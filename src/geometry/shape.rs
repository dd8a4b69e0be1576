use std::collections::BTreeSet;

use super::{Bounds, Cell, Grid, Mark, Regions, Turn, Turning};

/// A set of cells without a position: sorted, and pushed against the top and the left.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Shape(Vec<Cell>);

impl Shape {
    pub fn new(cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        let corner = Bounds::of(cells.iter().copied()).first;
        for cell in cells.iter_mut() {
            *cell = *cell - corner;
        }
        cells.sort_unstable();
        Self(cells)
    }

    pub fn of(cells: &[Cell]) -> Self {
        Self::new(cells.iter().copied())
    }

    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::of(self.0.iter().copied())
    }

    pub fn is_connected(&self) -> bool {
        Regions::of(&Grid::around(&self.0, 0), Mark::Filled).len() == 1
    }

    pub fn turned(&self, turn: Turn) -> Self {
        Self::new(self.0.iter().map(|&cell| turn.apply(cell)))
    }

    /// The different ways it can lie, sorted.
    pub fn orientations(&self, turning: Turning) -> Vec<Shape> {
        let images: BTreeSet<Shape> = turning.turns().iter().map(|&turn| self.turned(turn)).collect();
        images.into_iter().collect()
    }

    /// The same for all shapes that `turning` makes alike.
    pub fn canonical(&self, turning: Turning) -> Shape {
        self.orientations(turning).swap_remove(0)
    }

    /// The least turn that lays this shape as `other`.
    pub fn turn_onto(&self, other: &Shape, turning: Turning) -> Option<Turn> {
        if self.size() != other.size() {
            return None;
        }
        turning.turns().iter().copied().find(|&turn| self.turned(turn) == *other)
    }

    /// Every connected shape of `size` cells, one for each set that `turning` makes alike.
    pub fn polyominoes(size: usize, turning: Turning) -> Vec<Shape> {
        let mut shapes = BTreeSet::from([Shape::new([Cell::default()])]);
        for _ in 1..size {
            shapes = shapes.iter().flat_map(Shape::grown).map(|shape| shape.canonical(turning)).collect();
        }
        shapes.into_iter().collect()
    }

    fn grown(&self) -> impl Iterator<Item = Shape> + '_ {
        let beside = self.0.iter().flat_map(|cell| cell.neighbours()).filter(|cell| !self.0.contains(cell));
        beside.map(|extra| Shape::new(self.0.iter().copied().chain([extra])))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn polyominoes_match_the_published_counts() {
        let counts =
            |turning| (1..=7).map(|size| Shape::polyominoes(size, turning).len()).collect::<Vec<_>>();
        assert_eq!(counts(Turning::RotateAndFlip), [1, 1, 2, 5, 12, 35, 108]);
        assert_eq!(counts(Turning::Rotate), [1, 1, 2, 7, 18, 60, 196]);
        assert_eq!(counts(Turning::Fixed), [1, 2, 6, 19, 63, 216, 760]);
    }
}

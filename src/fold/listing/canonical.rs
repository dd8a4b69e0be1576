//! Picks one copy of each net from the many ways it is grown.

use super::{NetSearch, Places, turned_side, turned_sides};
use crate::fold::surface::{Pose, Surface};
use crate::geometry::{Cell, Turn};

/// A finished net as it was grown; square 0 is on the root.
#[derive(Default)]
pub(super) struct Grown {
    pub cells: Vec<Cell>,
    pub joined: Vec<[Option<usize>; 4]>,
    poses: Vec<Option<Pose>>,
    pending: Vec<(usize, Pose)>,
}

impl Grown {
    /// Copies are ordered by the joined sides of the square on the root, then by their cells, then by
    /// how they start on the second box.
    pub fn is_least_copy(&mut self, search: &NetSearch, second_start: Option<Pose>) -> bool {
        let own_sides = self.joined_sides(0);
        let mut own_cells = None;
        for square in 0..self.cells.len() {
            let sides = self.joined_sides(square);
            for turn in Turn::ALL.into_iter().skip(usize::from(square == 0)) {
                let sides = turned_sides(turn, sides);
                if sides <= own_sides
                    && self.wraps(&search.boxes[0].surface, square, search.root, turn)
                    && (sides < own_sides
                        || self.seen_from(square, turn)
                            < *own_cells.get_or_insert_with(|| self.seen_from(0, Turn::NONE)))
                {
                    return false;
                }
            }
        }
        search.boxes.get(1).is_none_or(|second| {
            let mut earlier = second.surface.starts.iter().take_while(|&&start| Some(start) != second_start);
            !earlier.any(|&start| self.wraps(&second.surface, 0, start, Turn::NONE))
        })
    }

    fn joined_sides(&self, square: usize) -> u8 {
        (0..4).fold(0, |sides, side| sides | u8::from(self.joined[square][side].is_some()) << side)
    }

    fn seen_from(&self, square: usize, turn: Turn) -> Vec<Cell> {
        let mut cells: Vec<Cell> =
            self.cells.iter().map(|&cell| turn.apply(cell - self.cells[square])).collect();
        cells.sort_unstable();
        cells
    }

    /// Whether the net, turned, covers the box when square `first` lies at `start`.
    fn wraps(&mut self, surface: &Surface, first: usize, start: Pose, turn: Turn) -> bool {
        let mut covered: Places = 1 << start.place();
        self.poses.clear();
        self.poses.resize(self.cells.len(), None);
        self.poses[first] = Some(start);
        self.pending.clear();
        self.pending.push((first, start));
        while let Some((square, pose)) = self.pending.pop() {
            for side in 0..4 {
                let Some(next) = self.joined[square][side] else { continue };
                let landing = surface.step(pose, turned_side(turn, side));
                match self.poses[next].replace(landing) {
                    Some(known) if known == landing => {}
                    None if covered >> landing.place() & 1 == 0 => {
                        covered |= 1 << landing.place();
                        self.pending.push((next, landing));
                    }
                    _ => return false,
                }
            }
        }
        true
    }
}

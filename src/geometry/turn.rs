use super::{Bounds, Cell};

/// How pieces may be turned before they are put down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Turning {
    /// Only as drawn.
    Fixed,
    /// By quarter turns.
    Rotate,
    /// By quarter turns, either side up.
    RotateAndFlip,
}

impl Turning {
    pub(crate) fn turns(self) -> &'static [Turn] {
        match self {
            Self::Fixed => &Turn::ALL[..1],
            Self::Rotate => &Turn::ALL[..4],
            Self::RotateAndFlip => &Turn::ALL,
        }
    }
}

/// One of the eight symmetries of a square: perhaps a left-right flip, then clockwise quarter turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub flip: bool,
    pub quarters: u8,
}

impl Turn {
    pub const NONE: Turn = Turn::new(false, 0);
    pub const CLOCKWISE: Turn = Turn::new(false, 1);
    pub const ANTICLOCKWISE: Turn = Turn::new(false, 3);
    pub const FLIP: Turn = Turn::new(true, 0);
    /// No turn first, then the rotations, then the reflections.
    pub const ALL: [Turn; 8] = [
        Turn::NONE,
        Turn::CLOCKWISE,
        Turn::new(false, 2),
        Turn::ANTICLOCKWISE,
        Turn::FLIP,
        Turn::new(true, 1),
        Turn::new(true, 2),
        Turn::new(true, 3),
    ];

    const fn new(flip: bool, quarters: u8) -> Self {
        Self { flip, quarters }
    }

    /// Turns about the cell at the origin.
    pub fn apply(self, Cell { row, col }: Cell) -> Cell {
        let col = if self.flip { -col } else { col };
        match self.quarters {
            0 => Cell::new(row, col),
            1 => Cell::new(col, -row),
            2 => Cell::new(-row, -col),
            _ => Cell::new(-col, row),
        }
    }

    /// Where it takes a side of a square, numbered as in [`Cell::STEPS`].
    pub fn side(self, side: usize) -> usize {
        ((if self.flip { 4 - side } else { side }) + usize::from(self.quarters)) % 4
    }

    /// This turn followed by `next`.
    pub fn then(self, next: Turn) -> Turn {
        // A flip makes the quarter turns before it run the other way.
        let quarters = if next.flip { 4 - self.quarters } else { self.quarters };
        Turn::new(self.flip != next.flip, (quarters + next.quarters) % 4)
    }

    /// Turns what lies in `bounds` and puts the result's top left corner at `corner`.
    pub fn carrying(self, bounds: Bounds, corner: Cell) -> impl Fn(Cell) -> Cell {
        let shift = corner - Bounds::of([self.apply(bounds.first), self.apply(bounds.last())]).first;
        move |cell| self.apply(cell) + shift
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_turns_make_one() {
        let cell = Cell::new(1, 2);
        for first in Turn::ALL {
            for second in Turn::ALL {
                assert_eq!(first.then(second).apply(cell), second.apply(first.apply(cell)));
            }
        }
    }
}

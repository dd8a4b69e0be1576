//! The sizes of boxes.

use std::fmt;
use std::str::FromStr;

/// A box's three side lengths, ascending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sides([usize; 3]);

/// A box is three whole numbers from 1 to 255.
#[derive(Clone, Debug)]
pub(crate) struct NotABox;

impl Sides {
    pub const CUBE: Sides = Sides([1, 1, 1]);

    /// Each length is at least 1.
    pub fn new(mut lengths: [usize; 3]) -> Self {
        lengths.sort_unstable();
        Self(lengths)
    }

    pub fn lengths(self) -> [usize; 3] {
        self.0
    }

    /// The squares on its surface.
    pub fn area(self) -> usize {
        let [a, b, c] = self.0;
        2 * (a * b + b * c + c * a)
    }

    /// Every box with `area` squares on its surface, ascending.
    pub fn with_area(area: usize) -> Vec<Sides> {
        let fits = move |a: usize, b: usize| Sides([a, b, b]).area() <= area;
        let shorter = (1..).take_while(|&a| fits(a, a));
        let pairs = shorter.flat_map(|a| (a..).take_while(move |&b| fits(a, b)).map(move |b| (a, b)));
        let boxes = pairs.map(|(a, b)| Sides([a, b, (area / 2 - a * b) / (a + b)]));
        boxes.filter(|sides| sides.area() == area).collect()
    }
}

/// A box, with or without its lid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BoxShape {
    pub sides: Sides,
    /// With no lid: which of the sides is the height.
    pub open_axis: Option<usize>,
}

impl BoxShape {
    pub fn closed(sides: Sides) -> Self {
        Self { sides, open_axis: None }
    }

    pub fn open(width: usize, depth: usize, height: usize) -> Self {
        let sides = Sides::new([width, depth, height]);
        Self { sides, open_axis: sides.0.iter().position(|&length| length == height) }
    }

    /// The squares of paper that it takes.
    pub fn area(self) -> usize {
        let [a, b, c] = self.sides.0;
        self.sides.area() - self.open_axis.map_or(0, |height| a * b * c / self.sides.0[height])
    }

    pub fn is_open(self) -> bool {
        self.open_axis.is_some()
    }

    /// Every box that takes `area` squares of paper, ascending.
    pub fn with_area(area: usize, open: bool) -> Vec<Self> {
        if !open {
            return Sides::with_area(area).into_iter().map(Self::closed).collect();
        }
        let mut boxes = Vec::new();
        for width in 1..=area.isqrt() {
            for depth in width..=area / width {
                let walls = area - width * depth;
                let perimeter = 2 * (width + depth);
                if walls > 0 && walls.is_multiple_of(perimeter) {
                    boxes.push(Self::open(width, depth, walls / perimeter));
                }
            }
        }
        boxes.sort_by_key(|shape| shape.sides.0);
        boxes
    }
}

impl fmt::Display for Sides {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c] = self.0;
        write!(out, "{a}×{b}×{c}")
    }
}

impl FromStr for Sides {
    type Err = NotABox;

    fn from_str(text: &str) -> Result<Self, NotABox> {
        let length =
            |part: &str| part.trim().parse::<u8>().ok().filter(|&length| length > 0).map(usize::from);
        let lengths: Option<Vec<usize>> = text.split(['x', 'X', '×']).map(length).collect();
        lengths.and_then(|lengths| lengths.try_into().ok()).map(Self::new).ok_or(NotABox)
    }
}

use std::fmt;
use std::str::FromStr;

/// A box's three side lengths, ascending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sides([usize; 3]);

#[derive(Clone, Debug, thiserror::Error)]
#[error("a box is three whole numbers from 1 to 255, such as 1x1x2")]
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

    /// `a cube`, `a 2×2×2 cube`, `a 1×1×2 box`.
    pub fn in_words(self) -> String {
        let article = if matches!(self.0[0], 8 | 11 | 18) { "an" } else { "a" };
        match self.0 {
            [1, 1, 1] => "a cube".to_owned(),
            [a, _, c] if a == c => format!("{article} {self} cube"),
            _ => format!("{article} {self} box"),
        }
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

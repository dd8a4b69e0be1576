//! The library's reasons, which are English whatever the language in use.

use super::frame::Face;
use super::sides::{BoxShape, Sides};
use super::verdict::{Clash, Flaw, NearestBox, Verdict};
use crate::words::{counted, grouped};

impl Verdict {
    /// For a "no", a sentence for a person that says why.
    pub fn reason(&self) -> Option<String> {
        let tried = self.attempt.as_ref().map(|attempt| attempt.shape);
        let larger_box = tried.filter(|shape| shape.sides != Sides::CUBE);
        let clause = match self.flaw.as_ref()? {
            Flaw::NothingDrawn => "nothing is drawn.".to_owned(),
            Flaw::SeparateParts { parts, .. } => {
                format!("the squares are in {} separate parts; a net is one piece of paper.", grouped(parts))
            }
            Flaw::NoSuchBox { squares, smaller, larger } => no_such_box(*squares, *smaller, *larger),
            Flaw::RoundACorner([first, ..]) => {
                format!("four squares lie round one corner (from {first}), where a box has three.")
            }
            Flaw::Clash(Clash { cells: [first, second], shared, bare }) => {
                let part = if larger_box.is_some() { "one square of " } else { "" };
                format!(
                    "the squares at {first} and {second} both land on {part}the {} face, and {part}the {} face stays open.",
                    face_name(*shared),
                    face_name(*bare)
                )
            }
            Flaw::OverTheOpening(cell) => format!("the square at {cell} lands where the lid would be."),
            Flaw::Torn([first, second]) => {
                format!("the paper would have to be cut between {first} and {second}.")
            }
        };
        Some(match larger_box {
            Some(shape) => format!("It comes closest to {}, but {clause}", box_name(shape)),
            None => clause[..1].to_uppercase() + &clause[1..],
        })
    }
}

fn no_such_box(squares: usize, smaller: Option<NearestBox>, larger: NearestBox) -> String {
    let describe =
        |nearest: NearestBox| format!("{} ({})", grouped(nearest.squares), box_name(nearest.shape));
    let nearest = match smaller {
        Some(smaller) => format!("sizes that do are {} and {}", describe(smaller), describe(larger)),
        None => format!("size that does is {}", describe(larger)),
    };
    let lid = if larger.shape.is_open() { " without a lid" } else { "" };
    format!("no box{lid} has {}. The nearest {nearest}.", counted(squares, "square"))
}

/// `a cube`, `a 2×2×2 cube`, `a 1×1×2 box with no lid`.
fn box_name(shape: BoxShape) -> String {
    let sides = shape.sides;
    let [shortest, _, longest] = sides.lengths();
    let article = if matches!(shortest, 8 | 11 | 18) { "an" } else { "a" };
    let lid = if shape.is_open() { " with no lid" } else { "" };
    if sides == Sides::CUBE {
        format!("a cube{lid}")
    } else if shortest == longest {
        format!("{article} {sides} cube{lid}")
    } else {
        format!("{article} {sides} box{lid}")
    }
}

fn face_name(face: Face) -> &'static str {
    match face {
        Face::Front => "front",
        Face::Back => "back",
        Face::Left => "left",
        Face::Right => "right",
        Face::Top => "top",
        Face::Bottom => "bottom",
    }
}

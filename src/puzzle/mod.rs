//! The three kinds of puzzle as one value, and new random ones.

mod asking;
mod asking_of_boxes;
mod chance;
mod document;
mod fit_as_pack;
mod generate;
mod ruled_pack;
mod worksheet;

pub(crate) use asking::{Difficulty, ask, ask_again, set_open, with_suited_question};
pub use document::{Document, Kind, Puzzle};
pub(crate) use generate::{fresh_seed, generate, random_title, sizes};
pub(crate) use ruled_pack::RandomRule;
pub(crate) use worksheet::Worksheet;

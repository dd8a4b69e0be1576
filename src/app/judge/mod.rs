//! "Test my program": the tests under way, and the card that shows one in the place of a tab's status.

mod card;
mod test;

pub(super) use card::{height, show};
pub(super) use test::{Submission, Test, Tests};

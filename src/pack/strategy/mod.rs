//! The searches. Each solves a [`Cover`](super::cover::Cover) and knows nothing of boards.

pub(super) mod backtrack;
pub(super) mod beam;
pub(super) mod graph;
pub(super) mod portfolio;
pub(super) mod sweep;
mod sweep_worker;
mod tally;

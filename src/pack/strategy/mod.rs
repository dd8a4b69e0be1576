//! The searches. Each solves a [`Cover`](super::cover::Cover). Those that race for one solution take
//! turns in `portfolio`; `sweep` counts, and `graph` lists.

pub(super) mod backtrack;
pub(super) mod beam;
mod ease;
mod fill;
pub(super) mod graph;
mod patch;
pub(super) mod portfolio;
pub(super) mod prover;
pub(super) mod race;
pub(super) mod repair;
pub(super) mod skyline;
pub(super) mod sweep;
mod sweep_worker;
mod tally;

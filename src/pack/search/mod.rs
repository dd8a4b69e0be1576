//! The searchers that look for one solution of a cover problem. They take turns in `portfolio`.

pub(super) mod backtrack;
pub(super) mod beam;
mod ease;
mod fill;
pub(super) mod loading;
mod patch;
pub(super) mod portfolio;
pub(super) mod prover;
pub(super) mod race;
pub(super) mod repair;
pub(super) mod richest;
pub(super) mod rows_first;
mod selections;
pub(super) mod skyline;

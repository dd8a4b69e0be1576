//! The solvers' and readers' typed reasons, in words.

mod cards;
mod common;
mod fold;
mod foreign;
mod judge;
mod pack;
mod read;

//! The solvers' and readers' typed reasons, in words.

mod cards;
mod common;
mod fold;
mod foreign;
mod pack;
mod read;

//! The solvers' and readers' typed reasons, in words.

mod common;
mod fold;
mod foreign;
mod pack;
mod read;

//! The solvers' and readers' typed reasons, in words.

mod cards;
mod common;
mod fold;
mod foreign;
#[cfg(feature = "app")]
mod judge;
mod pack;
mod question;
mod read;

pub(crate) use common::time_left;
pub(crate) use question::{centimetres, corner_name, cube_name, part_name};

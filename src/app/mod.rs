//! The window.
//!
//! The `shell` owns a tab for each kind of puzzle, and everything about files and dialogs. A tab is
//! an `editor`, which holds the document and its undo history, and a `view`, which shows it.

// Each group imports only from the groups above it.
mod command;
mod editor;
mod examples;
pub(crate) mod storage;
mod task;
pub(crate) mod theme;

mod widgets;

mod hand;
mod view;

mod fit;
mod fold;
mod pack;

pub(crate) mod shell;

mod launch;
#[cfg(test)]
mod tests;

pub(crate) use launch::launch;

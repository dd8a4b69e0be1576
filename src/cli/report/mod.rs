//! Answers in the three output formats.

mod json;
mod text;

use std::io::{self, Write};

use clap::ValueEnum;

pub(super) use json::JsonPlacement;

use crate::fit::{Fit, FitSolution};
use crate::fold::{Fold, Verdict};
use crate::language::tr;
use crate::pack::{Counts, Goal, Pack, Packing, Status};
use crate::puzzle::Document;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    #[value(help = tr!(help_solve_text))]
    Text,
    #[value(help = tr!(help_solve_answer))]
    Answer,
    #[value(help = tr!(help_solve_json))]
    Json,
}

/// Where one puzzle came from, and where its answer goes.
pub(super) struct Printer<'a> {
    pub out: &'a mut dyn Write,
    pub format: Format,
    pub file: &'a str,
    pub index: usize,
    pub document: &'a Document,
}

impl Printer<'_> {
    pub fn fit(&mut self, fit: &Fit, solution: &FitSolution) -> io::Result<()> {
        match self.format {
            Format::Text => text::fit(self, fit, solution),
            Format::Answer => writeln!(self.out, "{}", solution.filled()),
            Format::Json => json::fit(self, solution),
        }
    }

    pub fn fold(&mut self, fold: &Fold, mut verdicts: impl Iterator<Item = Verdict>) -> io::Result<()> {
        match self.format {
            Format::Text => text::fold(self, fold, verdicts),
            Format::Answer => verdicts
                .try_for_each(|verdict| writeln!(self.out, "{}", if verdict.folds() { "yes" } else { "no" })),
            Format::Json => json::fold(self, fold, verdicts),
        }
    }

    pub fn packing(&mut self, pack: &Pack, packing: &Packing) -> io::Result<()> {
        match (self.format, packing.status()) {
            (Format::Text, _) => text::packing(self, pack, packing),
            (Format::Json, _) => json::packing(self, packing),
            (Format::Answer, _) if let Some([rows, cols]) = packing.board() => {
                writeln!(self.out, "{rows}x{cols}")
            }
            (Format::Answer, _)
                if pack.goal == Goal::Most && (packing.bound().is_some() || pack.rules.sums.is_empty()) =>
            {
                writeln!(self.out, "{}", packing.value())
            }
            (Format::Answer, Status::Solved) => writeln!(self.out, "yes"),
            (Format::Answer, Status::Impossible) => writeln!(self.out, "no"),
            (Format::Answer, Status::Stopped) => writeln!(self.out, "unknown"),
        }
    }

    pub fn counts(&mut self, counts: &Counts) -> io::Result<()> {
        match self.format {
            Format::Text => text::counts(self, counts),
            Format::Answer => writeln!(self.out, "{}", counts.solutions().unwrap_or("unknown")),
            Format::Json => json::counts(self, counts),
        }
    }
}

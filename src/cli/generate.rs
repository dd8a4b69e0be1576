//! `polyfold generate`

use std::io::{self, Write};

use clap::{Args, ValueEnum};

use super::Exit;
use crate::puzzle::{self, Kind};
use crate::words::grouped;

#[derive(Args)]
pub(super) struct Arguments {
    /// The kind of puzzle
    kind: KindName,
    /// The same seed gives the same puzzle [default: a new one, named in the title]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The side of the grids, or for Fold the number of nets
    #[arg(long, value_name = "N")]
    size: Option<usize>,
}

#[derive(Clone, Copy, ValueEnum)]
enum KindName {
    Fit,
    Fold,
    Pack,
}

pub(super) fn run(arguments: &Arguments) -> io::Result<Exit> {
    let kind = Kind::ALL[arguments.kind as usize];
    let (sizes, usual) = puzzle::sizes(kind);
    let size = arguments.size.unwrap_or(usual);
    if !sizes.contains(&size) {
        return Ok(Exit::WrongUsage.saying(format_args!(
            "--size for {} is from {} to {}",
            kind.name(),
            sizes.start(),
            grouped(sizes.end())
        )));
    }
    let document = puzzle::generate(kind, size, arguments.seed.unwrap_or_else(puzzle::fresh_seed));
    io::stdout().write_all(document.to_ron().map_err(io::Error::other)?.as_bytes())?;
    Ok(Exit::Answered)
}

//! `polyfold generate`

use std::io::{self, Write};

use clap::{Args, ValueEnum};

use super::exit::Exit;
use super::terminal;
use crate::language::tr;
use crate::puzzle::{self, Kind};

#[derive(Args)]
pub(super) struct Arguments {
    #[arg(help = tr!(help_generate_kind))]
    kind: KindName,
    #[arg(long, value_name = "N", help = tr!(help_generate_seed))]
    seed: Option<u64>,
    #[arg(long, value_name = "N", help = tr!(help_generate_size))]
    size: Option<usize>,
}

#[derive(Clone, Copy, ValueEnum)]
enum KindName {
    Fit,
    Fold,
    Pack,
}

pub(super) fn run(arguments: &Arguments) -> io::Result<Exit> {
    let kind = match arguments.kind {
        KindName::Fit => Kind::Fit,
        KindName::Fold => Kind::Fold,
        KindName::Pack => Kind::Pack,
    };
    let (sizes, usual) = puzzle::sizes(kind);
    let size = arguments.size.unwrap_or(usual);
    if !sizes.contains(&size) {
        let range = tr!(generate_size_range, kind = &kind, least = *sizes.start(), most = *sizes.end());
        return Ok(Exit::WrongUsage.saying(range));
    }
    let document = puzzle::generate(kind, size, arguments.seed.unwrap_or_else(puzzle::fresh_seed));
    let mut out = terminal::output();
    out.write_all(document.to_ron().map_err(io::Error::other)?.as_bytes())?;
    out.flush()?;
    Ok(Exit::Answered)
}

//! `polyfold nets`

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, PoisonError};

use clap::Args;

use super::exit::Exit;
use super::search::Limits;
use super::terminal;
use crate::fold::{NetSearch, Sides};
use crate::geometry::{Cell, Grid};
use crate::words::counted;

#[derive(Args)]
pub(super) struct Arguments {
    /// A box, such as 1x1x2
    #[arg(value_name = "BOX")]
    first: Sides,
    /// A second box: list only the nets that fold into both
    #[arg(value_name = "BOX")]
    second: Option<Sides>,
    /// Print only how many there are
    #[arg(long)]
    count: bool,
    #[command(flatten)]
    limits: Limits,
}

struct Listing {
    out: terminal::Output,
    is_empty: bool,
    written: io::Result<()>,
}

pub(super) fn run(arguments: &Arguments) -> io::Result<Exit> {
    let search = match NetSearch::new(arguments.first, arguments.second) {
        Ok(search) => search,
        Err(error) => return Ok(Exit::BadInput.saying(format_args!("the box is {error}"))),
    };
    let listing = Mutex::new(Listing { out: terminal::output(), is_empty: true, written: Ok(()) });
    // Nets that scroll past on the terminal are their own progress line.
    let found = (arguments.count || !io::stdout().is_terminal()).then_some("nets so far");
    let outcome = arguments.limits.run(found, |control| {
        let print = |cells: &[Cell]| {
            let net = Grid::around(cells, 0).to_string();
            let listing = &mut *listing.lock().unwrap_or_else(PoisonError::into_inner);
            let gap = if std::mem::take(&mut listing.is_empty) { "" } else { "\n" };
            if let Err(error) = write!(listing.out, "{gap}{net}") {
                listing.written = Err(error);
                control.stop();
            }
        };
        search
            .run(control, if arguments.count { &|_| () } else { &print })
            .map_err(|_| control.progress().found)
    });
    let Listing { mut out, written, .. } = listing.into_inner().unwrap_or_else(PoisonError::into_inner);
    written?;
    if arguments.count {
        writeln!(out, "{}", outcome.map_or("unknown".to_owned(), |count| count.to_string()))?;
    }
    out.flush()?;
    Ok(outcome.map_or_else(
        |found| Exit::Stopped.saying(format_args!("stopped after {}", counted(found, "net"))),
        |_| Exit::Answered,
    ))
}

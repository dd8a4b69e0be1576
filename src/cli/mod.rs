//! The command line: a file for each subcommand. Without one, it opens the window.

mod convert;
mod generate;
mod input;
mod nets;
mod report;
mod search;
mod solve;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Draw, solve and play puzzles made of squares.
#[derive(Parser)]
#[command(name = "polyfold", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    /// A puzzle to open in the window
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Answer every puzzle in the files, in order
    Solve(solve::Arguments),
    /// Write a puzzle as RON, SVG, PNG or PDF
    Convert(convert::Arguments),
    /// List the nets of a box, or those common to two boxes
    Nets(nets::Arguments),
    /// Print a new random puzzle as RON
    Generate(generate::Arguments),
}

/// How a run ended. Of several, the greatest is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Answered,
    Stopped,
    BadInput,
    WrongUsage,
}

impl Exit {
    fn code(self) -> u8 {
        match self {
            Self::Answered => 0,
            Self::BadInput => 1,
            Self::WrongUsage => 2,
            Self::Stopped => 3,
        }
    }

    fn saying(self, message: impl Display) -> Self {
        tell(message);
        self
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "polyfold: {message}");
}

/// Runs the `polyfold` program with this process's arguments.
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome: io::Result<Exit> = match arguments.command {
        Some(Command::Solve(arguments)) => solve::run(&arguments),
        Some(Command::Convert(arguments)) => Ok(convert::run(&arguments)),
        Some(Command::Nets(arguments)) => nets::run(&arguments),
        Some(Command::Generate(arguments)) => generate::run(&arguments),
        None => Ok(crate::app::launch(arguments.file)
            .map_or_else(|error| Exit::BadInput.saying(error), |()| Exit::Answered)),
    };
    let exit = match outcome {
        Ok(exit) => exit,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Exit::Answered,
        Err(error) => Exit::BadInput.saying(format_args!("cannot write the output: {error}")),
    };
    ExitCode::from(exit.code())
}

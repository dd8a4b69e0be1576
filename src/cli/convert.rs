//! `polyfold convert`

use std::error::Error;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::input::Reading;
use super::search::Limits;
use super::{Exit, tell};
use crate::format::write_atomically;
use crate::pack::Status;
use crate::picture::{self, CELL_SIZES_MM, FileType, Options, Paper};
use crate::puzzle::{Document, Puzzle};

#[derive(Args)]
pub(super) struct Arguments {
    /// A RON, BurrTools or plain-text file; - is standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// Ends in .ron, .svg, .png or .pdf
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Draw the solution, or for several nets the answer key
    #[arg(long)]
    solved: bool,
    #[command(flatten)]
    reading: Reading,
    /// Which puzzle, counted from 1, where IN holds several
    #[arg(long, value_name = "N")]
    puzzle: Option<NonZeroUsize>,
    /// Fold: draw only this net, counted from 1
    #[arg(long, value_name = "N")]
    net: Option<NonZeroUsize>,
    /// Lay it out in black and white to print and cut out [default: a4 for PDF or with --cell, otherwise none]
    #[arg(long)]
    paper: Option<PaperName>,
    /// The side of a cell on paper [default: what suits the page]
    #[arg(long, value_name = "MM", value_parser = millimetres)]
    cell: Option<f32>,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Clone, Copy, ValueEnum)]
enum PaperName {
    A4,
    Letter,
    None,
}

fn millimetres(text: &str) -> Result<f32, String> {
    let size = text.trim_end_matches("mm").parse().ok().filter(|size| CELL_SIZES_MM.contains(size));
    size.ok_or_else(|| {
        format!("expected millimetres from {} to {}", CELL_SIZES_MM.start(), CELL_SIZES_MM.end())
    })
}

pub(super) fn run(arguments: &Arguments) -> Exit {
    let file_type = FileType::of_path(&arguments.output);
    if file_type.is_none() {
        if !arguments.output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron")) {
            return Exit::WrongUsage.saying("OUT must end in .ron, .svg, .png or .pdf");
        } else if arguments.solved
            || arguments.net.is_some()
            || arguments.paper.is_some()
            || arguments.cell.is_some()
        {
            return Exit::WrongUsage
                .saying("--solved, --net, --paper and --cell are for pictures, not for .ron");
        }
    }
    convert(arguments, file_type)
        .unwrap_or_else(|error| Exit::BadInput.saying(format_args!("{}: {error}", arguments.input.display())))
}

fn convert(arguments: &Arguments, file_type: Option<FileType>) -> Result<Exit, Box<dyn Error>> {
    let documents = arguments.reading.documents(&arguments.input)?;
    let document = match arguments.puzzle {
        Some(number) => documents.get(number.get() - 1),
        None => documents.first().filter(|_| documents.len() == 1),
    };
    let document = document
        .ok_or_else(|| format!("choose one of its puzzles with --puzzle, from 1 to {}", documents.len()))?;
    let (bytes, exit) = match file_type {
        None => (document.to_ron()?.into_bytes(), Exit::Answered),
        Some(file_type) => match picture_options(arguments, file_type, document)? {
            (Some(options), exit) => (file_type.render(&picture::pages(document, &options)?)?, exit),
            (None, exit) => {
                return Ok(exit.saying("stopped before a solution was found; nothing was written"));
            }
        },
    };
    let output = arguments.output.display();
    write_atomically(&arguments.output, &bytes).map_err(|error| format!("cannot write {output}: {error}"))?;
    tell(format_args!("read {}; wrote {output}", document.puzzle.summary()));
    Ok(exit)
}

/// No options if the search for the solution was stopped with nothing to show.
fn picture_options(
    arguments: &Arguments,
    file_type: FileType,
    document: &Document,
) -> Result<(Option<Options>, Exit), Box<dyn Error>> {
    let paper = match arguments.paper {
        Some(PaperName::A4) => Some(Paper::A4),
        Some(PaperName::Letter) => Some(Paper::Letter),
        Some(PaperName::None) => None,
        None => (file_type == FileType::Pdf || arguments.cell.is_some()).then_some(Paper::A4),
    };
    let net = arguments.net.map(|number| number.get() - 1);
    let options =
        Options { paper, cell_mm: arguments.cell, solved: arguments.solved, net, ..Options::default() };
    let (Puzzle::Pack(pack), true) = (&document.puzzle, arguments.solved) else {
        return Ok((Some(options), Exit::Answered));
    };
    let packing = arguments.limits.run(Some("cells covered"), |control| pack.solve(control))?;
    let exit = if packing.status() == Status::Stopped { Exit::Stopped } else { Exit::Answered };
    Ok((options.with_packing(pack, &packing), exit))
}

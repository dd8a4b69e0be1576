//! `polyfold solve`

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::exit::Exit;
use super::input::Reading;
use super::report::{Format, Report};
use super::search::{Limits, was_interrupted};
use super::terminal;
use crate::geometry::Mark;
use crate::limits::NET_SQUARES;
use crate::pack::{Goal, Pack, PackError, Status};
use crate::puzzle::Puzzle;

#[derive(Args)]
pub(super) struct Arguments {
    /// RON, BurrTools or plain-text files; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// How to print the answers
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    reading: Reading,
    /// Pack: count the solutions instead of finding one
    #[arg(long)]
    count: bool,
    /// Pack: print every distinct solution instead of one
    #[arg(long, conflicts_with = "count")]
    list: bool,
    /// Pack: use this goal instead of the file's
    #[arg(long)]
    goal: Option<GoalName>,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum GoalName {
    Fill,
    PlaceAll,
    Most,
}

pub(super) fn run(arguments: &Arguments) -> io::Result<Exit> {
    if arguments.goal == Some(GoalName::Most) && (arguments.count || arguments.list) {
        return Ok(Exit::WrongUsage.saying(PackError::NothingToCount));
    }
    let mut out = terminal::output();
    let mut exit = Exit::Answered;
    for path in &arguments.files {
        if was_interrupted() {
            return Ok(exit.max(Exit::Stopped));
        }
        let file = path.to_string_lossy();
        let documents = arguments.reading.documents(path).unwrap_or_else(|error| {
            exit = Exit::BadInput.saying(format_args!("{file}: {error}"));
            Vec::new()
        });
        for (index, document) in documents.iter().enumerate() {
            let mut report = Report { out: &mut out, format: arguments.format, file: &file, index, document };
            exit = exit.max(answer(&mut report, arguments)?);
            out.flush()?;
        }
    }
    Ok(exit)
}

fn answer(report: &mut Report, arguments: &Arguments) -> io::Result<Exit> {
    let place = if report.index == 0 {
        report.file.to_owned()
    } else {
        format!("{}, puzzle {}", report.file, report.index + 1)
    };
    match &report.document.puzzle {
        Puzzle::Fit(fit) => report.fit(fit, &fit.solve()).map(|()| Exit::Answered),
        Puzzle::Fold(fold) => {
            let mut sizes = fold.nets.iter().zip(1..).map(|(net, number)| {
                NET_SQUARES.check(net.count(Mark::Filled)).map_err(|error| (number, error))
            });
            match sizes.find_map(Result::err) {
                Some((number, error)) => {
                    Ok(Exit::BadInput.saying(format_args!("{place}: net {number} is {error}")))
                }
                None => report.fold(fold, fold.solve().flatten()).map(|()| Exit::Answered),
            }
        }
        Puzzle::Pack(pack) => {
            let goal = arguments
                .goal
                .map_or(pack.goal, |goal| [Goal::Fill, Goal::PlaceAll, Goal::Most][goal as usize]);
            Ok(match answer_pack(report, &Pack { goal, ..pack.clone() }, arguments) {
                Ok(status) => {
                    if status? == Status::Stopped {
                        Exit::Stopped
                    } else {
                        Exit::Answered
                    }
                }
                Err(error) => Exit::BadInput.saying(format_args!("{place}: {error}")),
            })
        }
    }
}

fn answer_pack(
    report: &mut Report,
    pack: &Pack,
    arguments: &Arguments,
) -> Result<io::Result<Status>, PackError> {
    if arguments.count {
        let counts = arguments.limits.run(Some("solutions so far"), |control| pack.count(control))?;
        return Ok(report.counts(&counts).map(|()| counts.status()));
    }
    if arguments.list {
        let mut written = Ok(());
        let write = |placements| {
            written = report.packing(pack, &pack.solved_by(placements));
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let status = arguments.limits.run(None, |control| pack.for_each_distinct(control, write))?;
        if status != Status::Impossible {
            return Ok(written.map(|()| status));
        }
    }
    let packing = arguments.limits.run(Some("cells covered"), |control| pack.solve(control))?;
    Ok(report.packing(pack, &packing).map(|()| packing.status()))
}

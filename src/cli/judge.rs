//! `polyfold judge`

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, ValueEnum};

use super::exit::Exit;
use super::input::ReadOptions;
use super::judge_report;
use super::overwrite::is_same_file;
use super::search::{Limits, seconds};
use super::terminal::{self, tell, tell_lines};
use super::usage::one_of;
use crate::control::Control;
use crate::format::write_atomically;
use crate::judge::{
    self, Case, JudgeError, Outcome, Problem, Program, Report, Scope, Source, TestSettings, judges_text,
};
use crate::language::{Localized, tr};
use crate::puzzle::{Document, Puzzle};

#[derive(Args)]
#[command(mut_arg("time_limit", |arg| arg.help(tr!(help_judge_time_limit))))]
#[command(mut_arg("threads", |arg| arg.help(tr!(help_judge_threads))))]
pub(super) struct Arguments {
    #[arg(value_parser = one_of::<Problem>(), help = tr!(help_judge_problem))]
    problem: Problem,
    #[arg(required_unless_present = "command", help = tr!(help_judge_source))]
    source: Option<PathBuf>,
    #[arg(last = true, conflicts_with = "source", help = tr!(help_judge_command))]
    command: Vec<OsString>,
    #[arg(long, default_value = "text", help = tr!(help_judge_format))]
    format: Format,
    #[arg(long, value_name = "N", default_value = "0", help = tr!(help_judge_seed))]
    seed: u64,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = tr!(help_judge_case_limit))]
    case_limit: Option<Duration>,
    #[arg(long, value_name = "FILE", help = tr!(help_judge_save))]
    save: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = tr!(help_judge_case))]
    case: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

pub(super) fn run(arguments: &Arguments) -> io::Result<Exit> {
    if let Some(path) = &arguments.save {
        let mut own_files =
            arguments.source.iter().map(PathBuf::as_path).chain(arguments.command.iter().map(Path::new));
        if own_files.any(|file| is_same_file(file, path)) {
            return Ok(cannot_save(path, tr!(judge_save_over_program)));
        }
    }
    let scope = match &arguments.case {
        None => Scope::All,
        Some(path) => match case_in(path, arguments.problem) {
            Ok(case) => Scope::Only(case),
            Err(cause) => {
                return Ok(Exit::BadInput.saying(tr!(
                    about_file,
                    file = path.display().to_string(),
                    cause = cause
                )));
            }
        },
    };
    let report = match test(arguments, scope) {
        Ok(report) => report,
        Err(error) => return Ok(complain(arguments.source.as_deref(), &error)),
    };
    let exit = match (&report.outcome, &arguments.save) {
        (Outcome::Passed { .. } | Outcome::Right(_), _) => Exit::Answered,
        (Outcome::Stopped, _) => Exit::Stopped,
        (Outcome::Failed(_), None) => Exit::ProgramFailed,
        (Outcome::Failed(failure), Some(path)) => match save(&failure.case, path) {
            Ok(()) => Exit::ProgramFailed,
            Err(cause) => cannot_save(path, cause),
        },
    };
    let mut out = terminal::output();
    let written = match arguments.format {
        Format::Text => judge_report::text(&mut out, &report),
        Format::Json => judge_report::json(&mut out, &report),
    };
    match written.and_then(|()| out.flush()) {
        // The verdict stands even if nobody reads the report to its end.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
        _ => Ok(exit),
    }
}

fn case_in(path: &Path, problem: Problem) -> Result<Case, String> {
    let documents =
        ReadOptions::of_kind(problem.kind()).documents(path).map_err(|error| error.localized())?;
    let case = match &documents[..] {
        [Document { puzzle: Puzzle::Fold(fold), .. }] if fold.nets.len() > 3 => None,
        [only] => Case::as_drawn(&only.puzzle, 0).filter(|case| case.problem() == problem),
        _ => None,
    };
    case.ok_or_else(|| JudgeError::NotACase(problem).localized())
}

fn test(arguments: &Arguments, scope: Scope) -> Result<Report, JudgeError> {
    let program = match &arguments.source {
        Some(path) => {
            let source = Source::in_file(path, &Source::text_of(path)?)?;
            if let Some(note) = source.note_on_lines() {
                tell(tr!(about_file, file = path.display().to_string(), cause = note));
            }
            Program::Source(source)
        }
        None => Program::Command(arguments.command.clone()),
    };
    let settings = TestSettings { seed: arguments.seed, case_limit: arguments.case_limit, scope };
    let test = |control: &Control| judge::test(arguments.problem, &program, &settings, control);
    arguments.limits.run(Some(&tr!(progress_cases)), test)
}

fn complain(source: Option<&Path>, error: &JudgeError) -> Exit {
    match source {
        Some(path) => tell(tr!(about_file, file = path.display().to_string(), cause = error)),
        None => tell(error.localized()),
    }
    if let Some(details) = error.details() {
        tell_lines(&details);
    }
    Exit::BadInput
}

fn save(case: &Case, path: &Path) -> Result<(), String> {
    let text = if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt")) {
        judges_text(&case.puzzle()).unwrap_or_default()
    } else {
        Document::new(case.puzzle()).to_ron().map_err(|error| error.localized())?
    };
    write_atomically(path, text.as_bytes()).map_err(|error| error.localized())
}

fn cannot_save(path: &Path, cause: String) -> Exit {
    Exit::BadInput.saying(tr!(cannot_write_file, file = path.display().to_string(), cause = cause))
}

//! `polyfold generate`

use std::io::{self, Write};

use clap::{Args, ValueEnum};

use super::exit::Exit;
use super::kinds::kind_parser;
use super::terminal;
use crate::fold::QuestionKind;
use crate::language::tr;
use crate::puzzle::{self, Difficulty, Document, Kind, Worksheet};

#[derive(Args)]
pub(super) struct Arguments {
    #[arg(value_parser = kind_parser(), help = tr!(help_generate_kind))]
    kind: Kind,
    #[arg(long, value_name = "N", help = tr!(help_generate_seed))]
    seed: Option<u64>,
    #[arg(long, value_name = "N", help = tr!(help_generate_size))]
    size: Option<usize>,
    #[arg(long, value_name = "KIND,...", value_delimiter = ',', help = tr!(help_generate_questions))]
    questions: Vec<QuestionName>,
    #[arg(long, value_name = "LEVEL", help = tr!(help_generate_difficulty))]
    difficulty: Option<DifficultyName>,
}

#[derive(Clone, Copy, ValueEnum)]
enum QuestionName {
    YesNo,
    Opposite,
    Meeting,
    Missing,
    Die,
    Cube,
}

#[derive(Clone, Copy, ValueEnum)]
enum DifficultyName {
    Easy,
    Medium,
    Hard,
}

impl Arguments {
    fn worksheet(&self, questions: usize) -> Worksheet {
        let kinds = self.questions.iter().map(|name| match name {
            QuestionName::YesNo => QuestionKind::YesOrNo,
            QuestionName::Opposite => QuestionKind::Opposite,
            QuestionName::Meeting => QuestionKind::Meeting,
            QuestionName::Missing => QuestionKind::MissingSquare,
            QuestionName::Die => QuestionKind::Die,
            QuestionName::Cube => QuestionKind::WhichCube,
        });
        let difficulty = match self.difficulty {
            Some(DifficultyName::Easy) => Difficulty::Easy,
            Some(DifficultyName::Medium) | None => Difficulty::Medium,
            Some(DifficultyName::Hard) => Difficulty::Hard,
        };
        Worksheet { kinds: kinds.collect(), questions, difficulty }
    }
}

pub(super) fn run(arguments: &Arguments) -> io::Result<Exit> {
    let kind = arguments.kind;
    let (sizes, usual) = puzzle::sizes(kind);
    let size = arguments.size.unwrap_or(usual);
    if !sizes.contains(&size) {
        let range = tr!(generate_size_range, kind = &kind, least = *sizes.start(), most = *sizes.end());
        return Ok(Exit::WrongUsage.saying(range));
    }
    let seed = arguments.seed.unwrap_or_else(puzzle::fresh_seed);
    let document = if kind == Kind::Fold {
        let title = puzzle::random_title(kind, seed);
        Document { title, puzzle: arguments.worksheet(size).generate(seed).into() }
    } else if arguments.questions.is_empty() && arguments.difficulty.is_none() {
        puzzle::generate(kind, size, seed)
    } else {
        return Ok(Exit::WrongUsage.saying(tr!(generate_only_for_fold)));
    };
    let mut out = terminal::output();
    out.write_all(document.to_ron().map_err(io::Error::other)?.as_bytes())?;
    out.flush()?;
    Ok(Exit::Answered)
}

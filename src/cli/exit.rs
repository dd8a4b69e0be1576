//! Exit statuses.

use std::fmt::Display;

use super::terminal::tell;

/// How a run ended. Of several, the greatest is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    Answered,
    Stopped,
    ProgramFailed,
    BadInput,
    WrongUsage,
}

impl Exit {
    pub fn code(self) -> u8 {
        match self {
            Self::Answered => 0,
            Self::BadInput => 1,
            Self::WrongUsage => 2,
            Self::Stopped => 3,
            Self::ProgramFailed => 4,
        }
    }

    pub fn saying(self, message: impl Display) -> Self {
        tell(message);
        self
    }
}

//! Why an input could not be used. Each is a clause, to follow the name of a file.

use crate::format::ReadError;
use crate::invalid::Invalid;
use crate::language::Localized;
use crate::limits::TooLarge;

impl Localized for ReadError {
    fn localized(&self) -> String {
        self.to_string()
    }
}

impl Localized for Invalid {
    fn localized(&self) -> String {
        self.to_string()
    }
}

impl Localized for TooLarge {
    fn localized(&self) -> String {
        self.to_string()
    }
}

impl Localized for std::io::Error {
    fn localized(&self) -> String {
        self.to_string()
    }
}

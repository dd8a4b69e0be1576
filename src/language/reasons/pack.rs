//! Why a Pack puzzle has no solution, or was not searched.

use crate::language::Localized;
use crate::pack::{Impossibility, PackError};

impl Localized for Impossibility {
    fn localized(&self) -> String {
        self.to_string()
    }
}

impl Localized for PackError {
    fn localized(&self) -> String {
        self.to_string()
    }
}

//! Whether a net folds, and why not.

use crate::fold::Verdict;
use crate::language::Localized;

/// The headline, without a full stop.
impl Localized for Verdict {
    fn localized(&self) -> String {
        self.headline()
    }
}

impl Verdict {
    pub(crate) fn localized_reason(&self) -> Option<String> {
        self.reason()
    }
}

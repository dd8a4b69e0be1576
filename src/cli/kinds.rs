//! A kind of puzzle as an argument.

use std::sync::LazyLock;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::puzzle::Kind;

/// Takes `fit`, `fold` and so on.
pub(super) fn kind_parser() -> impl TypedValueParser<Value = Kind> {
    static NAMES: LazyLock<Vec<String>> =
        LazyLock::new(|| Kind::ALL.map(|kind| kind.name().to_lowercase()).into());
    PossibleValuesParser::new(NAMES.iter().map(String::as_str)).map(|name| {
        Kind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(&name)).unwrap_or(Kind::ALL[0])
    })
}

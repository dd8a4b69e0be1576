//! Every sentence for a person, in their language. The sentences are in `locales`, a file a language.
//!
//! `tr!(id, name = value)` gives one; a wrong id or argument does not compile. The solvers and readers
//! know nothing of this: they return typed reasons, which `reasons` puts into words.

mod argument;
mod catalogue;
mod english;
mod particles;
mod reasons;
#[cfg(test)]
mod tests;
mod titles;

pub(crate) use argument::Argument;
pub(crate) use catalogue::Language;
pub(crate) use reasons::{centimetres, corner_name, cube_name, part_name, time_left};
pub(crate) use titles::shown_title;

/// What `build.rs` makes of the catalogues.
#[allow(non_camel_case_types, reason = "a struct is spelt as its message, so one search finds both")]
pub(crate) mod messages {
    use super::Argument;
    use super::catalogue::format;

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

macro_rules! tr {
    ($id:ident $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::messages::$id { $($name: $crate::language::Argument::from($value)),* }.text()
    };
}
pub(crate) use tr;

/// A value that can be told to a person, in the language in use.
pub(crate) trait Localized {
    fn localized(&self) -> String;

    /// For JSON and the library, which are the same in every language.
    fn in_english(&self) -> String {
        Language::ENGLISH.speak(|| self.localized())
    }
}

/// For what has been put into words already.
impl Localized for String {
    fn localized(&self) -> String {
        self.clone()
    }
}

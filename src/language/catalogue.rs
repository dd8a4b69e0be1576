//! The languages that are built in, and which one is in use.

use std::sync::{LazyLock, PoisonError, RwLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::argument::{Argument, written_number};
use super::messages::CATALOGUES;
use super::particles;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Language(&'static str);

static IN_USE: RwLock<Language> = RwLock::new(Language::ENGLISH);

#[cfg(test)]
thread_local! {
    /// Tests share a process, so there each thread has a language of its own.
    static IN_TEST: std::cell::Cell<Language> = const { std::cell::Cell::new(Language::ENGLISH) };
}

static BUNDLES: LazyLock<Vec<(Language, FluentBundle<FluentResource>)>> =
    LazyLock::new(|| CATALOGUES.iter().map(|&(code, text)| (Language(code), bundle(code, text))).collect());

impl Language {
    pub const ENGLISH: Self = Self("en");

    pub fn all() -> impl Iterator<Item = Self> {
        CATALOGUES.iter().map(|&(code, _)| Self(code))
    }

    /// From a code such as `ko`, or a locale such as `ko-KR` or `ko_KR.UTF-8`.
    pub fn named(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.']).next()?;
        Self::all().find(|language| language.0.eq_ignore_ascii_case(code))
    }

    /// The first of the system's languages that is built in, or else English.
    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|locale| Self::named(&locale)).unwrap_or(Self::ENGLISH)
    }

    pub fn in_use() -> Self {
        #[cfg(test)]
        if IN_TEST.get() != Self::ENGLISH {
            return IN_TEST.get();
        }
        *IN_USE.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn put_in_use(self) {
        #[cfg(test)]
        IN_TEST.set(self);
        if !cfg!(test) {
            *IN_USE.write().unwrap_or_else(PoisonError::into_inner) = self;
        }
    }

    pub fn code(self) -> &'static str {
        self.0
    }

    /// Its name in itself.
    pub fn name(self) -> String {
        self.format("language_name", &FluentArgs::new()).unwrap_or_else(|| self.0.to_owned())
    }

    pub(super) fn format(self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let (_, bundle) = BUNDLES.iter().find(|(language, _)| *language == self)?;
        let pattern = bundle.get_message(id)?.value()?;
        Some(bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
    }
}

/// `build.rs` has refused any catalogue with a slip in it, so there are no errors to report here.
fn bundle(code: &str, text: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
    bundle.add_resource_overriding(FluentResource::try_new(text.to_owned()).unwrap_or_else(|(rest, _)| rest));
    // The marks that isolate an argument's direction would show in a terminal.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(written_number));
    let _ = bundle.add_function("JOSA", particles::josa);
    bundle
}

/// A message that a translation lacks is given in English.
pub(super) fn format(id: &str, arguments: Vec<(&'static str, Argument)>) -> String {
    let arguments: FluentArgs = arguments.into_iter().map(|(name, argument)| (name, argument.0)).collect();
    let translated = Language::in_use().format(id, &arguments);
    translated.or_else(|| Language::ENGLISH.format(id, &arguments)).unwrap_or_default()
}

//! A person's solution to one problem: typed here or read from their file, and kept for the next start.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use eframe::egui::Context;

use crate::app::storage::{KeptProgram, Preferences};
use crate::judge::{JudgeError, Problem, ProgramLanguage, Source};

/// Typing is kept once it has paused for this long, and a file is looked at this often.
const PAUSE: Duration = Duration::from_millis(500);

pub struct Code {
    pub problem: Problem,
    kept: KeptProgram,
    /// What is shown: the typed code, or the file's.
    pub text: String,
    /// The program in `text`, if there is one.
    pub source: Option<Source>,
    /// When the file was last written, as of the last look.
    file_time: Option<SystemTime>,
    last_look: Instant,
    last_edit: Instant,
}

impl Code {
    pub fn restored(problem: Problem, preferences: &mut Preferences) -> Self {
        let (kept, now) = (kept_in(preferences, problem).clone(), Instant::now());
        let mut code = Self {
            problem,
            kept,
            text: String::new(),
            source: None,
            file_time: None,
            last_look: now,
            last_edit: now,
        };
        code.load();
        code
    }

    pub fn file(&self) -> Option<&Path> {
        self.kept.file.as_deref()
    }

    pub fn tests_each_save(&mut self) -> &mut bool {
        &mut self.kept.tests_each_save
    }

    pub fn language(&self) -> &'static ProgramLanguage {
        self.source
            .as_ref()
            .map(|source| source.language)
            .or(self.chosen_language())
            .unwrap_or(ProgramLanguage::ALL[0])
    }

    fn chosen_language(&self) -> Option<&'static ProgramLanguage> {
        ProgramLanguage::ALL.into_iter().find(|language| self.kept.language.as_deref() == Some(language.name))
    }

    /// The program as it is now. A file is read anew.
    pub fn to_run(&self) -> Result<Source, JudgeError> {
        match self.file() {
            Some(path) => Source::in_file(path, &Source::text_of(path)?),
            None => Source::find(&self.text, self.chosen_language()),
        }
    }

    /// Call it after `text` was typed in. What is pasted may be in another language.
    pub fn edited(&mut self, was_pasted: bool) {
        self.kept.code = Some(self.text.clone());
        self.kept.language.take_if(|_| was_pasted && ProgramLanguage::guess(&self.text).is_some());
        self.source = self.to_run().ok();
        self.last_edit = Instant::now();
    }

    pub fn replace(&mut self, text: String) {
        (self.kept.file, self.text) = (None, text);
        self.edited(true);
    }

    pub fn is_untouched(&self) -> bool {
        let is_starter = |other: &&ProgramLanguage| other.starter(self.problem) == Some(&self.text);
        self.text.trim().is_empty() || ProgramLanguage::ALL.iter().any(is_starter)
    }

    /// Code that the person has not yet touched gives way to the language's starter.
    pub fn choose(&mut self, language: &'static ProgramLanguage) {
        if self.is_untouched() {
            language.starter(self.problem).unwrap_or_default().clone_into(&mut self.text);
        }
        self.kept.language = Some(language.name.to_owned());
        self.edited(false);
    }

    /// The typed code stays, for when the file is left.
    pub fn use_file(&mut self, path: Option<PathBuf>) {
        self.kept.file = path;
        self.load();
    }

    fn load(&mut self) {
        self.file_time = self.time_of_file();
        self.text = match (self.file(), &self.kept.code) {
            (Some(path), _) => Source::text_of(path).unwrap_or_default().replace("\r\n", "\n"),
            (None, Some(code)) => code.clone(),
            (None, None) => ProgramLanguage::ALL[0].starter(self.problem).unwrap_or_default().to_owned(),
        };
        self.source = self.to_run().ok();
    }

    fn time_of_file(&self) -> Option<SystemTime> {
        self.file()?.metadata().and_then(|about| about.modified()).ok()
    }

    /// Shows the file as it is now. True if it has been saved again, and the person wants it tested then.
    pub fn watch(&mut self, ctx: &Context) -> bool {
        if self.file().is_none() {
            return false;
        }
        ctx.request_repaint_after(PAUSE);
        if self.last_look.elapsed() < PAUSE / 2 {
            return false;
        }
        self.last_look = Instant::now();
        // An editor may take the file away for a moment while it saves.
        let is_saved = self.time_of_file().is_some_and(|time| Some(time) != self.file_time);
        if is_saved {
            self.load();
        }
        is_saved && self.kept.tests_each_save
    }

    /// Hands the code to the preferences once typing pauses.
    pub fn keep_soon(&self, ctx: &Context, preferences: &mut Preferences) {
        match PAUSE.checked_sub(self.last_edit.elapsed()) {
            Some(wait) => ctx.request_repaint_after(wait),
            None => self.keep(preferences),
        }
    }

    pub fn keep(&self, preferences: &mut Preferences) {
        let kept = kept_in(preferences, self.problem);
        kept.clone_from(&self.kept);
        // The preferences hold only paths that are text.
        kept.file.take_if(|path| path.to_str().is_none());
    }
}

fn kept_in(preferences: &mut Preferences, problem: Problem) -> &mut KeptProgram {
    match problem {
        Problem::Fit => &mut preferences.fit_program,
        Problem::Fold => &mut preferences.fold_program,
    }
}

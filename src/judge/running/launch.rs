//! A command that can be started many times. No shell reads it.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone, Debug)]
pub(super) struct Launch {
    pub program: OsString,
    arguments: Vec<OsString>,
    /// The test's temporary folder, for all but a command of the person's own, which runs as they gave it.
    folder: Option<PathBuf>,
}

impl Launch {
    pub fn as_given(program: &OsStr) -> Self {
        Self { program: program.to_owned(), arguments: Vec::new(), folder: None }
    }

    pub fn in_folder(program: impl AsRef<OsStr>, folder: &Path) -> Self {
        Self { folder: Some(folder.to_owned()), ..Self::as_given(program.as_ref()) }
    }

    pub fn with(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(|argument| argument.as_ref().to_owned()));
        self
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        if let Some(folder) = &self.folder {
            command.current_dir(folder).env("TMPDIR", folder);
            // Java finds a class with a Korean name only under a UTF-8 locale.
            command.env("LC_ALL", "C.UTF-8").env("PYTHONUTF8", "1");
            // So that a set of strings has the same order in every run.
            command.env("PYTHONHASHSEED", "0");
        }
        command
    }
}

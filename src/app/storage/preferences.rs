//! The person's choices. These types are on users' disks: only add to them.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::folders::{Folders, set_aside};
use crate::format::{load, write_atomically};

const FILE_NAME: &str = "preferences.ron";
const MOST_RECENT_FILES: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ThemeChoice {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    pub theme: ThemeChoice,
    /// A language's code; without one, the system's.
    pub language: Option<String>,
    pub size: Option<(u16, u16)>,
    pub recent: Vec<PathBuf>,
    /// Whether to say, as one plays, if the puzzle can still be finished.
    #[serde(rename = "outlook")]
    pub warns_of_dead_ends: bool,
    pub export: ExportSettings,
    /// Only to start the file dialog in its folder.
    pub last_program: Option<PathBuf>,
    pub worksheet: WorksheetSettings,
    /// The last size of a random puzzle, by its kind.
    pub random_sizes: BTreeMap<String, usize>,
}

/// As the Export dialog was last left. A value that is not known counts as the default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ExportSettings {
    pub extension: String,
    pub paper: String,
    pub cell_mm: Option<u16>,
}

/// Of the last new worksheet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct WorksheetSettings {
    /// The kinds of question that were not wanted.
    pub left_out: Vec<String>,
    pub questions: Option<usize>,
    pub difficulty: String,
}

impl Preferences {
    pub fn load(folders: &Folders) -> Self {
        let path = folders.config().join(FILE_NAME);
        let Ok(bytes) = load(&path) else { return Self::default() };
        ron::de::from_bytes(&bytes).unwrap_or_else(|_| {
            set_aside(&path);
            Self::default()
        })
    }

    pub fn save(&self, folders: &Folders) -> io::Result<()> {
        let text =
            ron::ser::to_string_pretty(self, ron::ser::PrettyConfig::default()).map_err(io::Error::other)?;
        std::fs::create_dir_all(folders.config())?;
        write_atomically(&folders.config().join(FILE_NAME), text.as_bytes())
    }

    pub fn window_size(&self) -> [f32; 2] {
        let (width, height) = self.size.unwrap_or((1120, 720));
        [width, height].map(|side| f32::from(side.clamp(400, 8192)))
    }

    pub fn note_recent(&mut self, path: &Path) {
        // The file format holds only paths that are text.
        if path.to_str().is_some() {
            self.recent.retain(|other| other != path);
            self.recent.insert(0, path.to_owned());
            self.recent.truncate(MOST_RECENT_FILES);
        }
    }
}

//! What the window keeps between runs.

mod preferences;
mod recovery;

use std::hash::Hasher;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

pub(crate) use preferences::Preferences;
pub(super) use preferences::ThemeChoice;
pub(super) use recovery::{Abandoned, Recovery, Unsaved};

#[derive(Clone)]
pub(crate) struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    pub fn of_user() -> Self {
        match etcetera::base_strategy::choose_native_strategy() {
            Ok(base) => {
                Self { config: base.config_dir().join("polyfold"), data: base.data_dir().join("polyfold") }
            }
            Err(_) => Self::within(&std::env::temp_dir().join("polyfold")),
        }
    }

    pub fn within(folder: &Path) -> Self {
        Self { config: folder.join("config"), data: folder.join("data") }
    }
}

/// Where a document came from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Origin {
    #[default]
    Nowhere,
    /// A file in another form, which is never saved over.
    Imported(PathBuf),
    /// A Polyfold file, and the fingerprint of its contents when last read or written.
    File(PathBuf, u64),
}

impl Origin {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Nowhere => None,
            Self::Imported(path) | Self::File(path, _) => Some(path),
        }
    }
}

pub(super) fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = std::hash::DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

/// Renames a damaged file, so that it neither stops a start nor is lost.
fn set_aside(path: &Path) {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}")));
    // If this fails too, the file is passed over again next time.
    let _ = names.find(|name| !name.exists()).map(|name| std::fs::rename(path, name));
}

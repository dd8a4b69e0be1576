//! Reading within the size limit, and writing so that a failure leaves the old file whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::limits::FILE_BYTES;

const MOST_LINKS: usize = 40;

pub(crate) fn load(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    FILE_BYTES
        .check(usize::try_from(file.metadata()?.len()).unwrap_or(usize::MAX))
        .map_err(io::Error::other)?;
    read_limited(file)
}

pub(crate) fn read_limited(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(FILE_BYTES.most as u64 + 1).read_to_end(&mut bytes)?;
    FILE_BYTES.check(bytes.len()).map_err(io::Error::other)?;
    Ok(bytes)
}

/// Keeps a symbolic link at `path`, and the permissions of the file that is replaced.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = link_target(path)?;
    // A rename would replace either of these without complaint.
    match fs::metadata(&target) {
        Ok(old) if !old.is_file() => {
            return Err(io::Error::new(ErrorKind::InvalidInput, "it is not an ordinary file"));
        }
        Ok(old) if old.permissions().readonly() => {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        _ => {}
    }
    let mut file = AtomicWriteFile::open(&target)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(next);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn saving_keeps_links_and_permissions_and_respects_read_only_files() {
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        symlink("file", &link).unwrap();
        write_atomically(&link, b"old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        write_atomically(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);

        fs::set_permissions(&file, fs::Permissions::from_mode(0o440)).unwrap();
        assert!(write_atomically(&link, b"newer").is_err());
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert!(write_atomically(&folder.path().join("gone/file"), b"").is_err());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}

//! Copies of unsaved work, which outlive a crash.
//!
//! A window writes `NAME.Fit.ron` and so on, and holds a lock on `NAME.lock` while it has any. The
//! system frees the lock however the process ends, so copies whose lock can be taken are abandoned.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::{Folders, Origin, set_aside};
use crate::format::{self, write_atomically};
use crate::puzzle::{Document, Kind};

/// Edits are gathered for this long, so that a drag is not a write for every cell.
const GATHERING: Duration = Duration::from_millis(400);

#[derive(Clone)]
pub(in crate::app) struct Unsaved {
    pub document: Arc<Document>,
    pub origin: Origin,
}

/// By kind.
type State = [Option<Unsaved>; 3];

enum Message {
    Keep(State),
    /// Delete these once everything before has been written.
    Release(Abandoned),
}

pub(in crate::app) struct Recovery {
    sent: State,
    writer: Option<(Sender<Message>, JoinHandle<()>)>,
    failures: Receiver<io::Error>,
}

impl Recovery {
    pub fn start(folders: &Folders) -> Self {
        let name = format!("{}-{:016x}", std::process::id(), RandomState::new().hash_one(()));
        let copies =
            Copies { stem: folders.data.join("recovery").join(name), lock: None, written: State::default() };
        let ((sender, messages), (failed, failures)) = (mpsc::channel(), mpsc::channel());
        let thread = std::thread::spawn(move || copies.serve(&messages, &failed));
        Self { sent: State::default(), writer: Some((sender, thread)), failures }
    }

    pub fn keep(&mut self, state: State) {
        if !(0..state.len()).all(|kind| is_same(&state[kind], &self.sent[kind])) {
            self.sent = state.clone();
            self.send(Message::Keep(state));
        }
    }

    /// Deletes another window's copies, but not before this window's own are on disk.
    pub fn release(&self, abandoned: Abandoned) {
        self.send(Message::Release(abandoned));
    }

    pub fn failure(&self) -> Option<io::Error> {
        self.failures.try_iter().last()
    }

    fn send(&self, message: Message) {
        // The writer ends only when this is dropped.
        let _ = self.writer.as_ref().map(|(sender, _)| sender.send(message));
    }

    /// Waits until everything is written.
    pub fn finish(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

impl Drop for Recovery {
    fn drop(&mut self) {
        self.finish();
    }
}

fn is_same(a: &Option<Unsaved>, b: &Option<Unsaved>) -> bool {
    let identity = |unsaved: &Unsaved| (Arc::as_ptr(&unsaved.document), unsaved.origin.clone());
    a.as_ref().map(identity) == b.as_ref().map(identity)
}

fn copy_path(stem: &Path, kind: Kind) -> PathBuf {
    stem.with_extension(format!("{}.ron", kind.name()))
}

fn take_lock(stem: &Path) -> io::Result<File> {
    let lock = File::options().create(true).truncate(false).write(true).open(stem.with_extension("lock"))?;
    lock.try_lock()?;
    Ok(lock)
}

/// Deleting is best effort: a copy that stays is only offered once more.
fn delete_all(stem: &Path) {
    for path in Kind::ALL.map(|kind| copy_path(stem, kind)).into_iter().chain([stem.with_extension("lock")]) {
        let _ = fs::remove_file(path);
    }
}

struct Copies {
    stem: PathBuf,
    lock: Option<File>,
    written: State,
}

impl Copies {
    fn serve(mut self, messages: &Receiver<Message>, failed: &Sender<io::Error>) {
        let mut state = State::default();
        while let Ok(first) = messages.recv() {
            let deadline = Instant::now() + GATHERING;
            let more = || messages.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok();
            let mut released = Vec::new();
            for message in [first].into_iter().chain(std::iter::from_fn(more)) {
                match message {
                    Message::Keep(newer) => state = newer,
                    Message::Release(abandoned) => released.push(abandoned),
                }
            }
            match self.write(&state) {
                Ok(()) => released.iter().for_each(|abandoned| delete_all(&abandoned.stem)),
                Err(error) => _ = failed.send(error),
            }
        }
    }

    fn write(&mut self, state: &State) -> io::Result<()> {
        if state.iter().all(Option::is_none) {
            delete_all(&self.stem);
            (self.lock, self.written) = (None, State::default());
            return Ok(());
        }
        if self.lock.is_none() {
            self.stem.parent().map_or(Ok(()), fs::create_dir_all)?;
            self.lock = Some(take_lock(&self.stem)?);
        }
        for ((kind, unsaved), written) in Kind::ALL.into_iter().zip(state).zip(&mut self.written) {
            match unsaved {
                _ if is_same(unsaved, written) => {}
                None => _ = fs::remove_file(copy_path(&self.stem, kind)),
                Some(Unsaved { document, origin }) => {
                    // With the origin in a comment, the copy is an ordinary puzzle file.
                    let text = format!(
                        "// {}\n{}",
                        ron::to_string(origin).unwrap_or_default(),
                        document.to_ron().map_err(io::Error::other)?
                    );
                    write_atomically(&copy_path(&self.stem, kind), text.as_bytes())?;
                }
            }
            written.clone_from(unsaved);
        }
        Ok(())
    }
}

/// The work of a window that ended without saving. No other window sees it while this is held.
pub(in crate::app) struct Abandoned {
    stem: PathBuf,
    _lock: File,
    pub work: Vec<Unsaved>,
}

impl Abandoned {
    /// The latest, if there are several.
    pub fn find(folders: &Folders) -> Option<Self> {
        let entries = fs::read_dir(folders.data.join("recovery")).ok()?.flatten();
        let mut copies: Vec<_> =
            entries.filter(|entry| entry.path().extension().is_some_and(|ending| ending == "ron")).collect();
        copies.sort_by_cached_key(|entry| entry.metadata().and_then(|about| about.modified()).ok());
        copies.iter().rev().find_map(|entry| {
            let stem = entry.path().with_extension("").with_extension("");
            let lock = take_lock(&stem).ok()?;
            let work: Vec<Unsaved> =
                Kind::ALL.into_iter().filter_map(|kind| read_copy(&copy_path(&stem, kind))).collect();
            if work.is_empty() {
                let _ = fs::remove_file(stem.with_extension("lock"));
            }
            (!work.is_empty()).then_some(Self { stem, _lock: lock, work })
        })
    }
}

fn read_copy(path: &Path) -> Option<Unsaved> {
    let bytes = format::load(path).ok()?;
    let Some(mut contents) = format::read_contents(&bytes, None).ok().filter(|contents| contents.is_native)
    else {
        set_aside(path);
        return None;
    };
    let comment = bytes.split(|&byte| byte == b'\n').next().and_then(|line| line.strip_prefix(b"//"));
    let origin = comment.and_then(|comment| ron::de::from_bytes(comment).ok()).unwrap_or_default();
    Some(Unsaved { document: Arc::new(contents.documents.pop()?), origin })
}

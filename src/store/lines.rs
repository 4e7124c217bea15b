//! Files of one JSON object a line, to which lines are only ever added. The one exception is
//! that the course blanks a line that is damaged.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::LazyLock;

use memchr::{memchr_iter, memmem, memrchr};
use serde::Deserialize;

use super::file::{create_folder_of, lock_briefly, shown};
use crate::english::counted;

/// The most bytes in a line. The longest game, with every code as a guess, takes 0.8 MB.
const LINE_LIMIT: usize = 1 << 20;
const CHUNK: usize = 1 << 16;
/// How every object begins.
const START: &str = r#"{"version":"#;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unreadable {
    Damaged,
    Newer,
    TooLong,
}

/// For each cause, the first line that was skipped for it and how many were.
#[derive(Debug, Default)]
pub struct Skipped(BTreeMap<Unreadable, (usize, usize)>);

impl Unreadable {
    /// Why `text` could not be read by a release that knows versions up to `latest`.
    pub fn of(text: &str, latest: u64) -> Self {
        #[derive(Deserialize)]
        struct AnyVersion {
            version: u64,
        }
        match serde_json::from_str(text) {
            Ok(AnyVersion { version }) if version > latest => Self::Newer,
            _ => Self::Damaged,
        }
    }
}

impl Skipped {
    pub fn add(&mut self, cause: Unreadable, line: usize) {
        let (_, count) = self.0.entry(cause).or_insert((line, 0));
        *count += 1;
    }

    pub fn warnings(self, path: &Path) -> impl Iterator<Item = String> {
        self.0.into_iter().map(|(cause, (first, count))| {
            let why = match cause {
                Unreadable::Damaged => "as damaged",
                Unreadable::Newer => "from a newer version of mastermind",
                Unreadable::TooLong => "over the limit of 1 MiB",
            };
            format!(
                "Skipped {} {why}, first line {first} of {}",
                counted(count, "line"),
                shown(path)
            )
        })
    }
}

/// Gives `visit` the text of each object, with the number of its line. A missing file has none.
///
/// With a `needle`, the objects without it may be left out, and the numbers mean nothing.
pub fn read(
    path: &Path,
    needle: &str,
    mut visit: impl FnMut(usize, Result<&str, Unreadable>) -> ControlFlow<()>,
) -> io::Result<()> {
    let file = match File::open(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(());
        }
        file => file?,
    };
    // What is there now is whole, so nobody who adds a line need wait for the reading.
    // Under a lock that is held for long, the file is read as it stands.
    let _ = lock_briefly(|| file.try_lock_shared());
    let mut rest = (&file).take(file.metadata()?.len());
    unlock_early(&file);

    let needle = memmem::Finder::new(needle);
    let mut bytes = Vec::new();
    let mut number = 0;
    let mut is_too_long = false;
    loop {
        let kept = bytes.len();
        bytes.reserve(CHUNK);
        let is_at_end = rest.by_ref().take(CHUNK as u64).read_to_end(&mut bytes)? == 0;
        bytes.extend(is_at_end.then_some(b'\n'));
        let whole = memrchr(b'\n', &bytes[kept..]).map_or(0, |last| kept + last + 1);
        let mut from = 0;
        for end in memchr_iter(b'\n', &bytes[..needle.find(&bytes[..whole]).map_or(0, |_| whole)]) {
            let line = &bytes[std::mem::replace(&mut from, end + 1)..end];
            number += 1;
            let flow = match str::from_utf8(line) {
                _ if std::mem::take(&mut is_too_long) || line.len() > LINE_LIMIT => {
                    visit(number, Err(Unreadable::TooLong))
                }
                Ok(line) => objects_of(line)
                    .filter(|object| needle.find(object.as_bytes()).is_some())
                    .try_for_each(|object| visit(number, Ok(object))),
                Err(_) => visit(number, Err(Unreadable::Damaged)),
            };
            if flow.is_break() {
                return Ok(());
            }
        }
        bytes.drain(..whole);
        is_too_long &= whole == 0;
        if bytes.len() > LINE_LIMIT {
            bytes = Vec::new();
            is_too_long = true;
        }
        if is_at_end {
            return Ok(());
        }
    }
}

/// Two files that are joined leave two objects on a line, if the first has no final newline.
pub fn objects_of(line: &str) -> impl Iterator<Item = &str> {
    static FINDER: LazyLock<memmem::Finder> = LazyLock::new(|| memmem::Finder::new(START));
    let ends = FINDER.find_iter(line.as_bytes()).chain([line.len()]);
    let pieces = ends.scan(0, |from, end| Some(&line[std::mem::replace(from, end)..end]));
    pieces
        .map(|piece| piece.trim_matches([' ', '\t', '\r', '\u{feff}']))
        .filter(|piece| !piece.is_empty())
}

/// A file that is open for adding lines.
pub struct Appender(File);

impl Appender {
    pub fn open(path: &Path) -> io::Result<Self> {
        create_folder_of(path)?;
        File::options().read(true).append(true).create(true).open(path).map(Self)
    }

    /// Adds `lines`, which end in a newline, and waits until they are on the disk.
    pub fn add(&mut self, lines: &str) -> io::Result<()> {
        let file = &mut self.0;
        let mut last = [b'\n'];
        lock_briefly(|| file.try_lock())?;
        if file.metadata()?.len() > 0 {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
        }
        // A torn last line must not swallow the first of these.
        let gap = if last == [b'\n'] { "" } else { "\n" };
        file.write_all([gap, lines].concat().as_bytes())?;
        unlock_early(file);
        file.sync_data()
    }
}

/// Closing the file unlocks it in any case, so a failure here is no reason to give the work up.
fn unlock_early(file: &File) {
    let _ = file.unlock();
}

//! The finished games, a line each.

use std::io;
use std::ops::ControlFlow::{Break, Continue};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use foldhash::HashSet;

use super::entry::Entry;
use super::lines::{self, Appender, Skipped, Unreadable};
use crate::engine::GameId;
use crate::journal::{History, RecordKey};

pub fn read(path: &Path, history: &mut History, cancelled: &AtomicBool) -> io::Result<Skipped> {
    let mut skipped = Skipped::default();
    lines::read(path, "", |number, text| {
        match text.and_then(Entry::parse) {
            Ok(Entry { playthrough, finished: Some(finished) }) => {
                history.add(&playthrough, finished);
            }
            entry => skipped.add(entry.err().unwrap_or(Unreadable::Damaged), number),
        }
        if cancelled.load(Ordering::Relaxed) { Break(()) } else { Continue(()) }
    })?;
    Ok(skipped)
}

/// The games of one id, wherever they stand. It is far quicker than reading them all.
pub fn find(path: &Path, id: GameId, history: &mut History) -> io::Result<()> {
    lines::read(path, &id.to_string(), |_, text| {
        if let Ok(Entry { playthrough, finished: Some(finished) }) = text.and_then(Entry::parse) {
            history.add(&playthrough, finished);
        }
        Continue(())
    })
}

/// Those of the `keys` that no game in the history has.
pub fn missing(path: &Path, mut keys: HashSet<RecordKey>) -> io::Result<HashSet<RecordKey>> {
    lines::read(path, "", |_, text| {
        if let Ok(entry) = text.and_then(Entry::parse) {
            keys.remove(&entry.playthrough.key);
        }
        Continue(())
    })?;
    Ok(keys)
}

/// Opens the history for adding, unless it was begun by a newer version.
pub fn appender(path: &Path) -> io::Result<Appender> {
    let mut is_newer = false;
    lines::read(path, "", |_, text| {
        is_newer = text.and_then(Entry::parse) == Err(Unreadable::Newer);
        Break(())
    })?;
    if is_newer {
        Err(io::Error::other("it is from a newer version of mastermind"))
    } else {
        Appender::open(path)
    }
}

//! The finished games, a line each.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{Break, Continue};
use std::panic::resume_unwind;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::{io, thread};

use foldhash::HashSet;

use super::entry::Entry;
use super::lines::{self, Appender, Unreadable};
use crate::engine::GameId;
use crate::journal::{GameKey, History};

/// For each cause, the first line that was skipped for it and how many were.
pub type Skipped = BTreeMap<Unreadable, (usize, usize)>;

/// A history of over this many bytes is read by several threads, each taking its share of the lines.
const LARGE: u64 = 1 << 20;
const MOST_THREADS: usize = 4;

/// Adds the games to `history`, in no particular order.
pub fn read(path: &Path, history: &mut History, cancelled: &AtomicBool) -> io::Result<Skipped> {
    let is_large = path.metadata().is_ok_and(|file| file.len() > LARGE);
    let threads = if is_large {
        thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS)
    } else {
        1
    };
    let found = Mutex::new((history, Skipped::new()));
    let read_share = |share| {
        lines::read(path, "", |number, text| {
            if number % threads == share {
                let entry = text.and_then(Entry::parse);
                let (history, skipped) = &mut *found.lock().unwrap_or_else(PoisonError::into_inner);
                if let Ok(Entry { playthrough, finished: Some(finished) }) = &entry {
                    history.add(playthrough, *finished);
                } else {
                    let (first, count) = skipped
                        .entry(entry.err().unwrap_or(Unreadable::Damaged))
                        .or_insert((number, 0));
                    (*first, *count) = (number.min(*first), *count + 1);
                }
            }
            if cancelled.load(Ordering::Relaxed) { Break(()) } else { Continue(()) }
        })
    };
    thread::scope(|scope| {
        let others: Vec<_> =
            (1..threads).map(|share| scope.spawn(move || read_share(share))).collect();
        read_share(0).and(
            others
                .into_iter()
                .try_for_each(|other| other.join().unwrap_or_else(|panic| resume_unwind(panic))),
        )
    })?;
    Ok(found.into_inner().unwrap_or_else(PoisonError::into_inner).1)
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
pub fn missing(path: &Path, mut keys: HashSet<GameKey>) -> io::Result<HashSet<GameKey>> {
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

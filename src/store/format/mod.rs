//! The stored form of an entry: one line of JSON, alike in a save and in a list.
//!
//! Only the latest version is written. Each kind's file says how the earlier ones are read.

mod answer;
mod game;
mod notes;
mod puzzle;
#[cfg(test)]
mod tests;

use serde::Deserialize;

use self::answer::AnswerJson;
use self::game::GameJson;
use self::puzzle::PuzzleJson;
use crate::engine::mix;
use crate::journal::{Entry, Kind, RecordKey};

const VERSION: u64 = 4;

/// Stands for the key of a puzzle or an answer from before version 4, which has none.
const NO_KEY: RecordKey = RecordKey(0);

/// How every line begins.
pub const START: &str = r#"{"version":"#;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unreadable {
    Damaged,
    Newer,
    TooLong,
}

pub fn to_line(entry: &Entry) -> String {
    let json = match entry {
        Entry::Game(game) => serde_json::to_string(&GameJson::of(game)),
        Entry::Puzzle(puzzle) => serde_json::to_string(&PuzzleJson::of(puzzle)),
        Entry::Answer(answer) => serde_json::to_string(&AnswerJson::of(answer)),
    };
    json.expect("every field has a form in JSON") + "\n"
}

pub fn parse(kind: Kind, text: &str) -> Result<Entry, Unreadable> {
    let text = text.trim_start_matches('\u{feff}');
    let entry = match kind {
        Kind::Game => serde_json::from_str(text).ok().and_then(GameJson::replay).map(Entry::Game),
        Kind::Puzzle => {
            serde_json::from_str(text).ok().and_then(PuzzleJson::check).map(Entry::Puzzle)
        }
        Kind::Answer => {
            serde_json::from_str(text).ok().and_then(AnswerJson::check).map(Entry::Answer)
        }
    };
    entry.ok_or_else(|| if is_newer(text) { Unreadable::Newer } else { Unreadable::Damaged })
}

pub fn is_newer(text: &str) -> bool {
    #[derive(Deserialize)]
    struct AnyVersion {
        version: u64,
    }
    serde_json::from_str(text).is_ok_and(|AnyVersion { version }| version > VERSION)
}

pub fn lacks_a_key(entry: &Entry) -> bool {
    entry.kind() != Kind::Game && entry.key() == NO_KEY
}

/// Gives keys to a run of entries from before version 4. The same run always gets the same keys,
/// which keep its order, and come before all keys that hold a time.
pub fn give_keys(run: &mut [Entry]) {
    const PLACE_BITS: u32 = 24;
    const RUN_BITS: u32 = 28;
    let hash = run.iter().fold(0, |hash, entry| mix(hash ^ stable_hash(&to_line(entry))));
    // A save was made after all that was finished by then.
    let is_save = run.iter().any(|entry| !entry.is_finished());
    let first = (u64::from(is_save) << RUN_BITS | hash >> (u64::BITS - RUN_BITS)) << PLACE_BITS;
    for (key, entry) in (first + 1..).map(RecordKey).zip(run) {
        match entry {
            Entry::Game(_) => {}
            Entry::Puzzle(puzzle) => puzzle.key = key,
            Entry::Answer(answer) => answer.key = key,
        }
    }
}

/// The same on every machine and in every release.
pub fn stable_hash(text: &str) -> u64 {
    text.bytes().fold(0, |hash, byte| mix(hash ^ u64::from(byte)))
}

fn read_key(text: &str) -> Option<RecordKey> {
    u64::from_str_radix(text, 16).ok().map(RecordKey)
}

//! The stored form of a record: one line of JSON, the same in a save and in a list.
//!
//! Only the latest version is written. `old` has all that is needed to read the earlier ones.

mod answer;
mod game;
mod notes;
pub mod old;
mod puzzle;
#[cfg(test)]
mod tests;

use serde::Deserialize;
use serde_json::Value;

use self::answer::AnswerJson;
use self::game::GameJson;
use self::puzzle::PuzzleJson;
use crate::engine::mix;
use crate::records::{Record, RecordKey, RecordKind};

const VERSION: u64 = 6;

/// How every line begins.
pub const START: &str = r#"{"version":"#;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unreadable {
    Damaged,
    Newer,
    TooLong,
}

pub fn to_line(entry: &Record) -> String {
    let json = match entry {
        Record::Game(game) => serde_json::to_string(&GameJson::of(game)),
        Record::Puzzle(puzzle) => serde_json::to_string(&PuzzleJson::of(puzzle)),
        Record::Answer(answer) => serde_json::to_string(&AnswerJson::of(answer)),
    };
    json.expect("every field has a form in JSON") + "\n"
}

pub fn parse(kind: RecordKind, text: &str) -> Result<Record, Unreadable> {
    let record: Value =
        serde_json::from_str(text.trim_start_matches('\u{feff}')).or(Err(Unreadable::Damaged))?;
    let latest = match record.get("version").and_then(Value::as_u64) {
        Some(VERSION) => Some(record),
        Some(version @ ..VERSION) => old::upgrade(kind, version, record),
        Some(_) => return Err(Unreadable::Newer),
        None => None,
    };
    latest.and_then(|record| read(kind, record)).ok_or(Unreadable::Damaged)
}

fn read(kind: RecordKind, record: Value) -> Option<Record> {
    match kind {
        RecordKind::Game => GameJson::deserialize(record).ok()?.replay().map(Record::Game),
        RecordKind::Puzzle => PuzzleJson::deserialize(record).ok()?.check().map(Record::Puzzle),
        RecordKind::Answer => AnswerJson::deserialize(record).ok()?.check().map(Record::Answer),
    }
}

/// The same on every machine and in every release.
pub fn stable_hash(text: &str) -> u64 {
    text.bytes().fold(0, |hash, byte| mix(hash ^ u64::from(byte)))
}

fn read_key(text: &str) -> Option<RecordKey> {
    u64::from_str_radix(text, 16).ok().map(RecordKey)
}

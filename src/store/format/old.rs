//! Reads what earlier releases stored, by rewriting it in the latest version.

use jiff::civil::Time;
use jiff::tz::Offset;
use serde_json::Value;

use super::{read_key, stable_hash, to_line};
use crate::engine::mix;
use crate::records::{Record, RecordKey, RecordKind, calendar};

/// A placeholder key for puzzles and answers from before version 4, which stored none.
const NO_KEY: RecordKey = RecordKey(0);

/// A record of an earlier `version`, with the fields of the latest.
pub(super) fn upgrade(kind: RecordKind, version: u64, mut record: Value) -> Option<Value> {
    let status = match (kind, version) {
        (RecordKind::Game, 1..) => return upgrade_game(record),
        (_, 4..) => return Some(record),
        (RecordKind::Puzzle, 2) => "solved",
        (RecordKind::Puzzle, 3) if record["given_up"] == true => "given-up",
        (RecordKind::Puzzle, 3) => "open",
        (RecordKind::Answer, 3) if record["right"].as_bool()? => "right",
        (RecordKind::Answer, 3) => "wrong",
        _ => return None,
    };
    record["key"] = NO_KEY.to_string().into();
    record["status"] = status.into();
    Some(record)
}

fn upgrade_game(mut game: Value) -> Option<Value> {
    // Versions 1 and 2 have `assisted` for any help, and `unaided` only if that is not 0.
    if game["assisted"] == true && game["unaided"].is_null() {
        game["unaided"] = 0.into();
    }

    // Before version 5, only the date of the end was stored. The time in the key, kept within that
    // day, leaves such games in the order that they have always had.
    if let Some(date) = game["finished"].as_str() {
        let date = calendar::parse(date)?;
        let at = |time| Offset::UTC.to_timestamp(date.to_datetime(time)).unwrap_or_default();
        let begun = read_key(game["key"].as_str()?)?.time().unwrap_or_default();
        game["ended"] = begun.max(at(Time::MIN)).min(at(Time::MAX)).to_string().into();
    }
    Some(game)
}

pub fn lacks_a_key(entry: &Record) -> bool {
    entry.kind() != RecordKind::Game && entry.key() == NO_KEY
}

/// Gives keys to consecutive records from before version 4. The same records always get the same
/// keys, which keep their order and sort before all keys that hold a time.
pub fn give_keys(run: &mut [Record]) {
    const PLACE_BITS: u32 = 24;
    const RUN_BITS: u32 = 28;
    let hash = run.iter().fold(0, |hash, entry| mix(hash ^ stable_hash(&to_line(entry))));
    // A save is newer than the finished records of its time, so its key must sort after theirs.
    let is_save = run.iter().any(|entry| !entry.is_finished());
    let first = (u64::from(is_save) << RUN_BITS | hash >> (u64::BITS - RUN_BITS)) << PLACE_BITS;
    for (key, entry) in (first + 1..).map(RecordKey).zip(run) {
        match entry {
            Record::Game(_) => {}
            Record::Puzzle(puzzle) => puzzle.key = key,
            Record::Answer(answer) => answer.key = key,
        }
    }
}

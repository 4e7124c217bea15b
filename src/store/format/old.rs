//! Reads what earlier releases stored, by rewriting it in the latest version.

use std::cell::RefCell;

use jiff::civil::{Date, Time, date};
use jiff::tz::Offset;
use serde_json::{Value, json};

use super::{read_key, stable_hash, to_line};
use crate::engine::mix;
use crate::records::daily::DailyIndex;
use crate::records::{Record, RecordKey, RecordKind};

/// A placeholder key for puzzles and answers from before version 4, which stored none.
const NO_KEY: RecordKey = RecordKey(0);

/// A record of an earlier `version`, with the fields of the latest.
pub(super) fn upgrade(kind: RecordKind, version: u64, mut record: Value) -> Option<Value> {
    let status = match (kind, version) {
        (RecordKind::Game, 1..) => return upgrade_game(version, record),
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

fn upgrade_game(version: u64, mut game: Value) -> Option<Value> {
    for field in ["/finished", "/origin/daily/date"] {
        if let Some(stored) = game.pointer_mut(field).filter(|stored| !stored.is_null()) {
            *stored = read_date(stored.as_str()?)?.to_string().into();
        }
    }
    // Versions 1 and 2 have `assisted` for any help, and `unaided` only if that is not 0.
    if game["assisted"] == true && game["unaided"].is_null() {
        game["unaided"] = 0.into();
    }

    // Before version 5, only the date of the end was stored. The time in the key, kept within that
    // day, leaves such games in the order that they have always had.
    let finished = game["finished"].as_str().and_then(read_date);
    if version < 5
        && let Some(date) = finished
    {
        let at = |time| Offset::UTC.to_timestamp(date.to_datetime(time)).unwrap_or_default();
        let begun = read_key(game["key"].as_str()?)?.time().unwrap_or_default();
        game["ended"] = begun.max(at(Time::MIN)).min(at(Time::MAX)).to_string().into();
    }
    // Before version 6, a code that was sent to a friend was a game that was given up at once.
    if game["origin"] == "chosen" && finished.is_some() && game["guesses"] == json!([]) {
        game["origin"] = "sent".into();
    }
    if game["origin"] == "shared"
        && let Some(daily) = as_a_daily(version, game["id"].as_str()?, finished)
    {
        game["origin"] = daily;
    }
    if was_helped_in_time(&game) {
        game["duel"]["helped"] = true.into();
    }
    Some(game)
}

/// Releases have written a year before 0 with four digits or with six.
fn read_date(text: &str) -> Option<Date> {
    text.parse().or_else(|_| Date::strptime("%F", text)).ok()
}

/// The first release stored a daily that was opened by its id as a friend's game.
fn as_a_daily(version: u64, id: &str, finished: Option<Date>) -> Option<Value> {
    /// Its saves have no date, so they are looked for in the years in which it was in use.
    const END_OF_THE_FIRST_RELEASE: Date = date(2027, 12, 30);
    thread_local!(static DAILIES: RefCell<DailyIndex> = RefCell::default());

    let played = finished.or((version == 1).then_some(END_OF_THE_FIRST_RELEASE))?;
    let date = DAILIES.with_borrow_mut(|dailies| dailies.date_of(id.parse().ok()?, played))?;
    Some(json!({"daily": {"date": date, "late": finished.is_some_and(|finished| date < finished)}}))
}

/// Version 4 allowed help in a duel that was not decided yet. Such a duel does not count.
fn was_helped_in_time(game: &Value) -> bool {
    let (Some(unaided), Some(theirs)) =
        (game["unaided"].as_u64(), game["duel"]["guesses"].as_array())
    else {
        return false;
    };
    let was_decided =
        theirs.last() == Some(&game["duel"]["mine"]) && theirs.len() as u64 <= unaided;
    !was_decided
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::records::{ChosenFor, GameKind, GameRecord};
    use crate::store::format::parse;

    fn game(version: u8, id: &str, fields: &str) -> GameRecord {
        let line =
            format!(r#"{{"version":{version},"key":"0068f3a2c4d10007","id":"{id}",{fields}}}"#);
        parse(RecordKind::Game, &line).unwrap().try_into().unwrap()
    }

    #[test]
    fn every_date_that_a_release_could_store_is_read() {
        for day in [Date::MIN, date(-1, 12, 1), date(25, 1, 2), date(2026, 12, 25), Date::MAX] {
            assert_eq!(read_date(&day.to_string()), Some(day));
        }
        assert_eq!(["-000001-12-01", "-0001-12-01"].map(read_date), [Some(date(-1, 12, 1)); 2]);
        assert_eq!(["2026-02-30", "2026-13-01", "2026-12", ""].map(read_date), [None; 4]);
    }

    #[test]
    fn a_daily_that_was_opened_by_its_id_is_a_daily() {
        for (end, late) in [
            ("", false),
            (r#","finished":"2026-12-25""#, false),
            (r#","finished":"2026-12-26""#, true),
        ] {
            let kind =
                game(1, "9VP9251YD5", &format!(r#""origin":"shared","guesses":["0123"]{end}"#))
                    .kind;
            assert_eq!(kind, GameKind::Daily { date: date(2026, 12, 25), late });
        }
    }

    #[test]
    fn a_chosen_code_that_ended_without_a_guess_was_sent() {
        let sent =
            game(4, "5TXV1AW2GV", r#""origin":"chosen","guesses":[],"finished":"2026-12-25""#);
        assert_eq!(sent.kind, GameKind::Chosen(ChosenFor::AFriendElsewhere));
    }

    #[test]
    fn a_duel_counts_only_if_its_help_came_after_it_was_decided() {
        let counts = |unaided: u8| {
            let duel = r#""duel":{"opponent":"adept","mine":"3906","guesses":["3906"]}"#;
            game(
                4,
                "5TXV1AW2GV",
                &format!(r#""origin":"random","guesses":["0123"],"unaided":{unaided},{duel}"#),
            )
            .counts_as_a_duel()
        };
        assert_eq!([0, 1].map(counts), [false, true]);
    }
}

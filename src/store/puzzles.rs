//! The stored form of a puzzle: one line of JSON, alike in a save and in the list of finished ones.

use std::collections::{HashMap, HashSet};
use std::io;
use std::ops::ControlFlow;
use std::path::Path;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::entry::{read_notes, write_notes};
use super::lines::{self, Skipped, Unreadable};
use crate::engine::{Clue, Rules, mix};
use crate::journal::{Notes, PuzzleStatus, PuzzleWork, SolvedPuzzle};
use crate::order::ordered_by;
use crate::tutor::Grade;

/// A solved puzzle is written in the version that brought this file.
const SOLVED_VERSION: u64 = 2;
/// Any other has a later one, so that earlier releases do not count it as solved.
const VERSION: u64 = 3;

#[derive(Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "the fields of the stored format")]
struct Json {
    version: u64,
    length: usize,
    symbols: u8,
    duplicates: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    from_one: bool,
    grade: Grade,
    clues: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    assisted: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    given_up: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<String>,
}

pub fn to_line(work: &PuzzleWork) -> serde_json::Result<String> {
    // A save keeps the order in which the player saw the clues.
    let clues =
        if work.status == PuzzleStatus::Open { work.clues.clone() } else { work.identity().1 };
    let json = Json {
        version: if work.status == PuzzleStatus::Solved { SOLVED_VERSION } else { VERSION },
        length: work.rules.length(),
        symbols: work.rules.symbols(),
        duplicates: work.rules.duplicates(),
        from_one: work.rules.digits().start == 1,
        grade: work.grade,
        clues: clues.iter().map(|clue| clue.notation()).collect(),
        assisted: work.is_assisted,
        given_up: work.status == PuzzleStatus::GivenUp,
        notes: (work.status == PuzzleStatus::Open).then(|| write_notes(work.notes)),
    };
    Ok(serde_json::to_string(&json)? + "\n")
}

pub fn parse(text: &str) -> Result<PuzzleWork, Unreadable> {
    let text = text.trim_start_matches('\u{feff}');
    let json = serde_json::from_str(text).ok();
    json.as_ref().and_then(checked).ok_or_else(|| Unreadable::of(text, VERSION))
}

/// The name of its save, which is the same whenever the same puzzle is opened.
pub fn file_stem(work: &PuzzleWork) -> String {
    let (rules, clues) = work.identity();
    let text = format!(
        "{} {} {}",
        rules.symbols(),
        rules.duplicates(),
        clues.iter().map(|clue| clue.notation()).join(" ")
    );
    format!("{:016x}", text.bytes().fold(0, |hash, byte| mix(hash ^ u64::from(byte))))
}

/// Each different puzzle that was solved. It is assisted if any help came before it first was.
pub fn read(path: &Path) -> io::Result<(Vec<SolvedPuzzle>, Skipped)> {
    let mut helped = HashSet::new();
    let mut solved = HashMap::new();
    let mut skipped = Skipped::default();
    lines::read(path, "", |number, text| {
        match text.and_then(parse) {
            Ok(work) if work.status == PuzzleStatus::Solved => {
                let is_assisted = work.is_assisted || helped.contains(&work.identity());
                solved
                    .entry(work.identity())
                    .or_insert(SolvedPuzzle { grade: work.grade, is_assisted });
            }
            Ok(work) if work.is_assisted => _ = helped.insert(work.identity()),
            Ok(_) => {}
            Err(cause) => skipped.add(cause, number),
        }
        ControlFlow::Continue(())
    })?;
    Ok((ordered_by(solved.into_values(), |&puzzle| puzzle), skipped))
}

fn checked(json: &Json) -> Option<PuzzleWork> {
    let rules = Rules::default().with_unlimited_attempts().with_duplicates(json.duplicates);
    let rules = rules.with_length(json.length).ok()?.with_symbols(json.symbols).ok()?;
    let rules = if json.from_one { rules.counted_from_one() } else { rules };
    let legal =
        |text: &String| Clue::read(text).ok().filter(|clue| rules.check(clue.guess()).is_ok());
    let status = match (json.version, json.given_up) {
        (SOLVED_VERSION, _) => PuzzleStatus::Solved,
        (VERSION, true) => PuzzleStatus::GivenUp,
        (VERSION, false) => PuzzleStatus::Open,
        _ => return None,
    };
    Some(PuzzleWork {
        rules,
        clues: json.clues.iter().map(legal).collect::<Option<_>>()?,
        grade: json.grade,
        notes: json.notes.as_deref().map_or(Some(Notes::default()), read_notes)?,
        is_assisted: json.assisted,
        status,
    })
}

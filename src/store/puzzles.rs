//! The solved puzzles, a line each.

use std::collections::HashSet;
use std::io;
use std::ops::ControlFlow;
use std::path::Path;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::lines::{self, Appender};
use crate::engine::{Clue, Rules};
use crate::journal::SolvedPuzzle;
use crate::tutor::Grade;

/// The format version that brought this file.
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct Json {
    version: u64,
    length: usize,
    symbols: u8,
    duplicates: bool,
    grade: Grade,
    clues: Vec<String>,
}

pub fn append(path: &Path, SolvedPuzzle { rules, clues, grade }: &SolvedPuzzle) -> io::Result<()> {
    let json = Json {
        version: VERSION,
        length: rules.length(),
        symbols: rules.symbols(),
        duplicates: rules.duplicates(),
        grade: *grade,
        clues: clues.iter().map(|clue| clue.notation()).collect(),
    };
    Appender::open(path)?.add(&(serde_json::to_string(&json)? + "\n"))
}

/// The grade of each different puzzle. What can't be read is passed over.
pub fn read(path: &Path) -> io::Result<Vec<Grade>> {
    let mut solved = HashSet::new();
    lines::read(path, "", |_, text| {
        solved.extend(text.ok().and_then(|text| checked(&serde_json::from_str(text).ok()?)));
        ControlFlow::Continue(())
    })?;
    Ok(solved.into_iter().map(|puzzle| puzzle.grade).sorted().collect())
}

fn checked(json: &Json) -> Option<SolvedPuzzle> {
    let rules = Rules::default().with_unlimited_attempts().with_duplicates(json.duplicates);
    let rules = rules.with_length(json.length).ok()?.with_symbols(json.symbols).ok()?;
    let clues = json.clues.iter().map(|text| Clue::read(text).ok()).collect::<Option<_>>()?;
    (json.version == VERSION).then_some(SolvedPuzzle { rules, clues, grade: json.grade })
}

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{VERSION, notes, read_key};
use crate::engine::{Alphabet, Clue, Rules};
use crate::records::{PuzzleRecord, PuzzleStatus};
use crate::tutor::Grade;

#[derive(Serialize, Deserialize)]
pub struct PuzzleJson {
    version: u64,
    key: String,
    status: PuzzleStatus,
    length: usize,
    symbols: u8,
    duplicates: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    from_one: bool,
    grade: Grade,
    clues: Vec<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    assisted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<String>,
}

impl PuzzleJson {
    pub fn of(work: &PuzzleRecord) -> Self {
        Self {
            version: VERSION,
            key: work.key.to_string(),
            status: work.status,
            length: work.rules.length(),
            symbols: work.rules.symbols(),
            duplicates: work.rules.duplicates(),
            from_one: work.alphabet == Alphabet::FROM_ONE,
            grade: work.grade,
            clues: work.clues.iter().map(|clue| clue.notation_in(work.alphabet)).collect(),
            assisted: work.is_assisted,
            notes: notes::write(work.notes),
        }
    }

    pub fn check(self) -> Option<PuzzleRecord> {
        let key = read_key(&self.key)?;
        let status = self.status;
        let rules = Rules::default().with_unlimited_attempts().with_duplicates(self.duplicates);
        let rules = rules.with_length(self.length).ok()?.with_symbols(self.symbols).ok()?;
        let alphabet = if self.from_one { Alphabet::FROM_ONE } else { Alphabet::DIGITS };
        let legal = |text: &String| {
            Clue::read(text, alphabet).ok().filter(|clue| rules.check(clue.guess()).is_ok())
        };
        let clues: Vec<Clue> = self.clues.iter().map(legal).collect::<Option<_>>()?;
        let fitting = rules.codes().filter(|code| code.fits(&clues));
        if status == PuzzleStatus::Open && fitting.take(2).count() != 1 {
            return None;
        }
        Some(PuzzleRecord {
            key,
            rules,
            alphabet,
            clues,
            grade: self.grade,
            notes: notes::read(self.notes.as_deref())?,
            is_assisted: self.assisted,
            status,
        })
    }
}

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Notes, RecordKey};
use crate::engine::{Alphabet, Clue, Rules};
use crate::tutor::Grade;

/// What is stored of one puzzle: its clues, the player's notes and the outcome.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct PuzzleRecord {
    pub key: RecordKey,
    pub rules: Rules,
    pub alphabet: Alphabet,
    pub clues: Vec<Clue>,
    pub grade: Grade,
    pub notes: Notes,
    /// Whether a hint was given or the answer was shown.
    pub is_assisted: bool,
    pub status: PuzzleStatus,
}

/// Its serde names are in stored files, so they must not change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleStatus {
    Open,
    GivenUp,
    Solved,
}

/// A puzzle that the player has solved.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct SolvedPuzzle {
    pub grade: Grade,
    pub is_assisted: bool,
}

impl PuzzleRecord {
    /// Whether the player has made a note or taken a hint.
    pub fn has_work_in_it(&self) -> bool {
        self.is_assisted || !self.notes.marked.is_empty()
    }
    /// A string that identifies the puzzle, whatever the order of its clues.
    pub fn identity(&self) -> String {
        let clues = self
            .clues
            .iter()
            .map(|clue| clue.notation_in(self.alphabet))
            .sorted()
            .dedup()
            .join(" ");
        format!("{} {} {clues}", self.rules.short_name(), self.alphabet.piece(0))
    }
}

impl SolvedPuzzle {
    /// Lists each solved puzzle once, as assisted if the player took help before first solving it.
    pub(super) fn among(finished: &[PuzzleRecord]) -> Vec<Self> {
        let first_solved = |mut tries: Vec<&PuzzleRecord>| {
            tries.sort_by_key(|work| (work.key, !work.is_assisted, work.status, work.grade));
            let solved = tries.iter().position(|work| work.status == PuzzleStatus::Solved)?;
            let is_assisted = tries[..=solved].iter().any(|work| work.is_assisted);
            Some(Self { grade: tries[solved].grade, is_assisted })
        };
        let by_puzzle = finished.iter().into_group_map_by(|puzzle| puzzle.identity());
        by_puzzle.into_values().filter_map(first_solved).sorted().collect()
    }

    pub fn count(all: &[Self], grade: Grade) -> usize {
        all.iter().filter(|solved| solved.grade == grade).count()
    }
}

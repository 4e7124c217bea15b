use super::Notes;
use crate::engine::{Clue, Rules};
use crate::order::ordered_by;
use crate::tutor::Grade;

/// A puzzle with all that the player has added to it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct PuzzleWork {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub grade: Grade,
    pub notes: Notes,
    /// Whether a hint was given or the answer was shown.
    pub is_assisted: bool,
    pub status: PuzzleStatus,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum PuzzleStatus {
    Open,
    Solved,
    GivenUp,
}

/// A puzzle that the player has solved.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct SolvedPuzzle {
    pub grade: Grade,
    pub is_assisted: bool,
}

impl PuzzleWork {
    /// What makes it this puzzle, in any order of its clues.
    pub fn identity(&self) -> (Rules, Vec<Clue>) {
        let mut clues = ordered_by(self.clues.clone(), |clue| clue.guess());
        clues.dedup();
        (self.rules, clues)
    }
}

impl SolvedPuzzle {
    pub fn count(all: &[Self], grade: Grade) -> usize {
        all.iter().filter(|solved| solved.grade == grade).count()
    }
}

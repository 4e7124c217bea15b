use crate::engine::{Clue, Rules};
use crate::tutor::{Grade, Puzzle};

/// A puzzle that the player has solved. It is the same puzzle in any order of its clues.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct SolvedPuzzle {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub grade: Grade,
}

impl From<&Puzzle> for SolvedPuzzle {
    fn from(puzzle: &Puzzle) -> Self {
        let mut clues = puzzle.clues.clone();
        clues.sort_by_key(|clue| clue.guess());
        clues.dedup();
        Self { rules: puzzle.rules, clues, grade: puzzle.grade }
    }
}

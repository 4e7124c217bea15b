use crate::engine::{Clue, Rules};
use crate::journal::Records;
use crate::solver::{self, Advice, ClueError, Turn};

/// Slow work that a screen waits for. No question holds a secret.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Question {
    CodesLeft(Rules, Vec<Clue>),
    Advice(Rules, Vec<Clue>),
    Review(Rules, Vec<Clue>),
    Records,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answer {
    /// After each clue.
    CodesLeft(Vec<usize>),
    Advice(Box<Result<Advice, ClueError>>),
    Review(Vec<Turn>),
    Records(Box<Records>),
}

impl Question {
    pub fn answer(&self, read_records: impl FnOnce() -> Records) -> Answer {
        match self {
            Self::CodesLeft(rules, clues) => Answer::CodesLeft(solver::codes_left(*rules, clues)),
            Self::Advice(rules, clues) => Answer::Advice(solver::advise(*rules, clues).into()),
            Self::Review(rules, clues) => Answer::Review(solver::review(*rules, clues)),
            Self::Records => Answer::Records(read_records().into()),
        }
    }
}

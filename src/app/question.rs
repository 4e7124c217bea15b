use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::engine::{Clue, Rules};
use crate::journal::Records;
use crate::solver::{self, Advice, ClueError, Turn};
use crate::tutor::{Facts, Grade, Lesson, Puzzle, Tutor};

/// Slow work that a screen waits for. No question holds a secret.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Question {
    CodesLeft(Rules, Vec<Clue>),
    Advice(Rules, Vec<Clue>),
    Review(Rules, Vec<Clue>),
    /// With the facts that the player has noted.
    Lesson(Rules, Vec<Clue>, Facts),
    /// With the seed to make it from.
    Puzzle(Rules, Grade, u64),
    Records,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answer {
    /// After each clue.
    CodesLeft(Vec<usize>),
    Advice(Box<Result<Advice, ClueError>>),
    Review(Vec<Turn>),
    Lesson(Box<Lesson>),
    Puzzle(Option<Box<Puzzle>>),
    Records(Box<Records>),
}

impl Question {
    pub fn answer(&self, read_records: impl FnOnce() -> Records) -> Answer {
        match self {
            Self::CodesLeft(rules, clues) => Answer::CodesLeft(solver::codes_left(*rules, clues)),
            Self::Advice(rules, clues) => Answer::Advice(solver::advise(*rules, clues).into()),
            Self::Review(rules, clues) => Answer::Review(solver::review(*rules, clues)),
            Self::Lesson(rules, clues, notes) => Answer::Lesson(
                Tutor::new(*rules, clues)
                    .map_or(Lesson::Complete, |tutor| tutor.lesson(*notes))
                    .into(),
            ),
            &Self::Puzzle(rules, grade, seed) => Answer::Puzzle(
                Puzzle::new(rules, grade, &mut SmallRng::seed_from_u64(seed)).map(Box::new),
            ),
            Self::Records => Answer::Records(read_records().into()),
        }
    }
}

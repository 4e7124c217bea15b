use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::engine::{Game, Rules};
use crate::journal::Records;
use crate::solver::{Advice, Appraisal, ClueError, JudgedGuess, Situation};
use crate::tutor::{Deduction, Facts, Grade, Puzzle, Step, Tutor};

/// Slow work that a screen waits for. No question holds the secret of a game that goes on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Question {
    CodesLeft(Situation),
    Advice(Situation),
    /// With the facts that the player has noted.
    Lesson(Situation, Facts),
    Proof(Situation),
    Review(Situation),
    LastTurn(Situation),
    Par(Game),
    Appraisal(Game),
    /// With the seed to make it from.
    Puzzle(Rules, Grade, u64),
    Records,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answer {
    /// After each clue.
    CodesLeft(Vec<usize>),
    Advice(Result<Advice, ClueError>),
    Lesson(Deduction),
    Proof(Vec<Step>),
    Review(Vec<JudgedGuess>),
    LastTurn(Option<JudgedGuess>),
    Par(usize),
    Appraisal(Appraisal),
    Puzzle(Option<Puzzle>),
    Records(Records),
}

impl Question {
    /// Setting `cancelled` cuts the exact search and the reading of the records short, and makes the
    /// answer worthless. All other work takes milliseconds.
    pub fn answer(&self, cancelled: &AtomicBool, read_records: impl FnOnce() -> Records) -> Answer {
        match self {
            Self::CodesLeft(situation) => Answer::CodesLeft(situation.codes_left()),
            Self::Advice(situation) => Answer::Advice(situation.advise(cancelled)),
            Self::Lesson(Situation { rules, clues, .. }, notes) => Answer::Lesson(
                Tutor::new(*rules, clues)
                    .map_or(Deduction::Complete, |tutor| tutor.deduction(*notes)),
            ),
            Self::Proof(Situation { rules, clues, .. }) => {
                Answer::Proof(Tutor::new(*rules, clues).map_or(Vec::new(), |tutor| tutor.proof()))
            }
            Self::Review(situation) => Answer::Review(situation.review(cancelled)),
            Self::LastTurn(situation) => Answer::LastTurn(situation.judge_last(cancelled)),
            Self::Par(game) => Answer::Par(Situation::of(game).par(game.secret(), cancelled)),
            &Self::Puzzle(rules, grade, seed) => {
                Answer::Puzzle(Puzzle::new(rules, grade, &mut SmallRng::seed_from_u64(seed)))
            }
            Self::Appraisal(game) => Answer::Appraisal(Appraisal::of(game, cancelled)),
            Self::Records => Answer::Records(read_records()),
        }
    }
}

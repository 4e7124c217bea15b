use derive_more::{From, TryInto};

use strum::VariantArray;

use super::{AnswerStatus, LessonAnswer, Moment, Playthrough, PuzzleStatus, PuzzleWork, RecordKey};

/// Anything that is saved while it is open, and recorded once it is finished.
#[derive(Debug, Clone, PartialEq, Eq, From, TryInto)]
pub enum Entry {
    Game(Playthrough),
    Puzzle(PuzzleWork),
    Answer(LessonAnswer),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Game,
    Puzzle,
    Answer,
}

impl Entry {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Game(_) => Kind::Game,
            Self::Puzzle(_) => Kind::Puzzle,
            Self::Answer(_) => Kind::Answer,
        }
    }

    pub fn key(&self) -> RecordKey {
        match self {
            Self::Game(game) => game.key,
            Self::Puzzle(puzzle) => puzzle.key,
            Self::Answer(answer) => answer.key,
        }
    }

    pub fn is_finished(&self) -> bool {
        match self {
            Self::Game(playthrough) => playthrough.is_finished(),
            Self::Puzzle(puzzle) => puzzle.status != PuzzleStatus::Open,
            Self::Answer(answer) => answer.status != AnswerStatus::Open,
        }
    }

    /// Notes the time of a game that has ended `now`.
    pub fn stamp_if_finished(&mut self, now: Moment) {
        if let Self::Game(game) = self {
            game.finished = game.is_finished().then_some(game.finished.unwrap_or(now));
        }
    }

    /// What it is a try at. Two windows never work on one subject at once.
    pub fn subject(&self) -> String {
        match self {
            Self::Game(game) => game.id.to_string(),
            Self::Puzzle(puzzle) => puzzle.identity(),
            Self::Answer(answer) => answer.key.to_string(),
        }
    }
}

use derive_more::{From, TryInto};
use strum::VariantArray;

use super::{
    AnswerRecord, AnswerStatus, GameRecord, Moment, PuzzleRecord, PuzzleStatus, RecordKey,
};

/// Anything that is saved while it is open, and recorded once it is finished.
#[derive(Debug, Clone, PartialEq, Eq, From, TryInto)]
pub enum Record {
    Game(GameRecord),
    Puzzle(PuzzleRecord),
    Answer(AnswerRecord),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum RecordKind {
    Game,
    Puzzle,
    Answer,
}

impl Record {
    pub fn kind(&self) -> RecordKind {
        match self {
            Self::Game(_) => RecordKind::Game,
            Self::Puzzle(_) => RecordKind::Puzzle,
            Self::Answer(_) => RecordKind::Answer,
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
            Self::Game(game_record) => game_record.is_finished(),
            Self::Puzzle(puzzle) => puzzle.status != PuzzleStatus::Open,
            Self::Answer(answer) => answer.status != AnswerStatus::Open,
        }
    }

    /// Whether it holds anything that the player would miss.
    pub fn is_worth_keeping(&self) -> bool {
        match self {
            Self::Game(game) => game.is_worth_keeping(),
            _ if self.is_finished() => true,
            Self::Puzzle(puzzle) => puzzle.is_assisted || !puzzle.notes.marked.is_empty(),
            // Only a position from one of the player's games comes back.
            Self::Answer(answer) => answer.is_assisted && answer.own_position.is_some(),
        }
    }

    /// Whether it is a game or a puzzle that the player has begun and can resume.
    pub fn is_under_way(&self) -> bool {
        match self {
            Self::Game(game_record) => {
                game_record.is_worth_keeping() && !game_record.game.is_over()
            }
            Self::Puzzle(_) => self.is_worth_keeping() && !self.is_finished(),
            Self::Answer(_) => false,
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

/// The entry that was last handed over to be stored. Both front ends ask it what is unsaved.
#[derive(Debug, Clone, Default)]
pub struct LastStored(Option<Record>);

impl LastStored {
    /// Gives the `current` entry back if it has to be stored, and takes it to be so from now on.
    pub fn changed(&mut self, current: Option<Record>) -> Option<Record> {
        let current = current?;
        let is_due = match &self.0 {
            _ if matches!(&current, Record::Game(game) if game.finished.is_some()) => false,
            Some(last) if last.key() == current.key() => *last != current,
            _ => current.is_worth_keeping(),
        };
        is_due.then(|| self.0.insert(current).clone())
    }
}

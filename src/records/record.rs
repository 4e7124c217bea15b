use derive_more::{From, TryInto};
use strum::VariantArray;

use super::{
    AnswerRecord, AnswerStatus, GameRecord, GameStage, Moment, PuzzleRecord, PuzzleStatus,
    RecordKey,
};

/// A game, puzzle or answer. It has a save file while open, and goes into a list once finished.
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
            Self::Game(game) => game.stage() >= GameStage::Over,
            Self::Puzzle(puzzle) => puzzle.status != PuzzleStatus::Open,
            Self::Answer(answer) => answer.status != AnswerStatus::Open,
        }
    }

    /// Whether it holds anything that the player would miss.
    pub fn is_worth_keeping(&self) -> bool {
        match self {
            Self::Game(game) => game.is_worth_keeping(),
            _ if self.is_finished() => true,
            Self::Puzzle(puzzle) => puzzle.has_work_in_it(),
            // Only an exercise from the player's own games can come up again, so remember its hint.
            Self::Answer(answer) => answer.is_assisted && answer.own_position.is_some(),
        }
    }

    /// Whether it is a game or a puzzle that the player has begun and can resume.
    pub fn is_under_way(&self) -> bool {
        match self {
            Self::Game(game) => game.is_under_way(),
            Self::Puzzle(_) => self.is_worth_keeping() && !self.is_finished(),
            Self::Answer(_) => false,
        }
    }

    /// Sets the end time to `now` if this is a finished game that has none yet.
    pub fn stamp_if_finished(&mut self, now: Moment) {
        if let Self::Game(game) = self
            && game.stage() == GameStage::Over
        {
            game.recorded_at = Some(now);
        }
    }
}

/// A record as it went into the store, where a finished game got its end time.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stored {
    pub record: Box<Record>,
    /// Says why, if it is finished but has to wait among the saves.
    pub warning: Option<String>,
}

/// The record that was last stored. Both front ends use it to detect unsaved changes.
#[derive(Debug, Clone, Default)]
pub struct LastStored(Option<Record>);

impl LastStored {
    /// Returns the `current` record if it needs storing, and remembers it as stored.
    pub fn changed(&mut self, current: Option<Record>) -> Option<Record> {
        let current = current?;
        let is_due = match &self.0 {
            _ if matches!(&current, Record::Game(game) if game.stage() == GameStage::Recorded) => {
                false
            }
            Some(last) if last.key() == current.key() => *last != current,
            _ => current.is_worth_keeping(),
        };
        is_due.then(|| self.0.insert(current).clone())
    }
}

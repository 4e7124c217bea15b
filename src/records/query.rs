use std::str::FromStr;

use jiff::civil::Date;

use super::daily::{self, DailyIndex};
use super::{GameRecord, Record, RecordKey, RecordKind};
use crate::engine::{GameId, IdError};

/// A game, puzzle or answer that the player asks to open. It may already have a save.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Query {
    Latest(RecordKind),
    Saved(RecordKind, RecordKey),
    Daily(Date),
    Invited(Invitation),
}

/// A game's id by itself, or a friend's whole challenge.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Invitation {
    pub id: GameId,
    /// Whether the challenge's command asks for hard mode.
    pub is_hard: bool,
}

impl FromStr for Invitation {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        const FLAG: &str = " --hard";
        Ok(Self { id: text.replace(FLAG, "").parse()?, is_hard: text.contains(FLAG) })
    }
}

impl Query {
    /// Whether a save of the right kind is the one that is wanted.
    pub fn accepts(self, saved: &Record) -> bool {
        !matches!(self, Self::Saved(_, key) if key != saved.key())
    }

    /// Starts the game afresh, or returns the kind of save to look for if the query names a save. A
    /// daily is recognised whether it is asked for by date or by id.
    pub fn start(self, today: Date, key: RecordKey) -> Result<Record, RecordKind> {
        let game = match self {
            Self::Latest(kind) | Self::Saved(kind, _) => return Err(kind),
            Self::Daily(date) => GameRecord::daily(date, today, key),
            Self::Invited(Invitation { id, is_hard }) => {
                let origin = DailyIndex::default().origin_of(id, today);
                GameRecord::new(id, origin, key).in_mode(is_hard)
            }
        };
        Ok(game.into())
    }
}

impl GameRecord {
    /// The daily of `date`, as it is begun `today`.
    pub fn daily(date: Date, today: Date, key: RecordKey) -> Self {
        Self::new(daily::id(date), daily::origin(date, today), key)
    }
}

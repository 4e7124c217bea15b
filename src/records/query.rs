use std::str::FromStr;

use jiff::civil::Date;

use super::daily::{self, DailyIndex};
use super::{GameRecord, RecordKey, RecordKind};
use crate::engine::{GameId, IdError, retyped};

/// A game or a puzzle that the player asks to open.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Query {
    Saved(RecordKind, RecordKey),
    /// This new game, unless an open one is to be resumed in its place.
    Start(Box<GameRecord>),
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
        let text = retyped(text);
        Ok(Self { id: text.replace(FLAG, "").parse()?, is_hard: text.contains(FLAG) })
    }
}

impl Query {
    pub fn start(fresh: GameRecord) -> Self {
        Self::Start(Box::new(fresh))
    }
}

impl GameRecord {
    /// The game of an invitation, as it is begun `today`. A daily is recognised by its id.
    pub fn invited(Invitation { id, is_hard }: Invitation, today: Date, key: RecordKey) -> Self {
        Self::new(id, DailyIndex::default().origin_of(id, today), key).made_hard_if(is_hard)
    }

    /// The daily of `date`, as it is begun `today`.
    pub fn daily(date: Date, today: Date, key: RecordKey) -> Self {
        Self::new(daily::id(date), daily::origin(date, today), key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invitation_keeps_its_game_and_mode_when_a_messenger_changes_its_dashes() {
        let meant = Invitation { id: "5TXV1AW2GV".parse().unwrap(), is_hard: true };
        assert_eq!("mastermind —game 5TXV1AW2GV —hard".parse(), Ok(meant));
    }
}

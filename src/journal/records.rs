use jiff::civil::Date;

use super::{Origin, Playthrough, Stats};
use crate::engine::GameId;
use crate::tutor::Grade;

/// All that is stored of the player's games.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Records {
    pub stats: Stats,
    /// The unfinished games, the latest first.
    pub saved: Vec<Playthrough>,
    /// The grade of each solved puzzle.
    pub puzzles: Vec<Grade>,
    /// What could not be read.
    pub warnings: Vec<String>,
}

/// A game that the player asks for, which may be stored already.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Latest,
    TodaysDaily,
    Id(GameId),
}

impl Wanted {
    pub fn is(self, playthrough: &Playthrough, today: Date) -> bool {
        match self {
            Self::Latest => true,
            Self::TodaysDaily => playthrough.daily_date() == Some(today),
            Self::Id(id) => playthrough.id == id,
        }
    }

    /// The game from its start, if it is one that can be started.
    pub fn start(self, today: Date, key: u64) -> Option<Playthrough> {
        match self {
            Self::Latest => None,
            Self::TodaysDaily => Some(Playthrough::daily(today, today, key)),
            Self::Id(id) => Some(Playthrough::new(id, Origin::Shared, key)),
        }
    }
}

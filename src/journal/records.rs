use jiff::civil::Date;

use super::daily::{self, DailyIndex};
use super::{GameKey, Origin, Playthrough, Stats};
use crate::engine::GameId;
use crate::tutor::Grade;

/// All that is stored of the player's games.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Records {
    pub today: Date,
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
pub enum GameQuery {
    Latest,
    TodaysDaily,
    Daily(Date),
    Id(GameId),
}

impl GameQuery {
    /// The game from its start, unless only a saved one will do. A daily is the same game by
    /// whichever door it is asked for.
    pub fn start(self, today: Date, key: GameKey) -> Option<Playthrough> {
        let (id, origin): (GameId, Origin) = match self {
            Self::Latest => return None,
            Self::TodaysDaily => return Self::Daily(today).start(today, key),
            Self::Daily(date) => (daily::id(date), daily::origin(date, today)),
            Self::Id(id) => (id, DailyIndex::default().origin_of(id, today)),
        };
        Some(Playthrough::new(id, origin, key))
    }
}

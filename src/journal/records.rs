use std::str::FromStr;

use jiff::civil::Date;

use super::daily::{self, DailyIndex};
use super::{CourseProgress, Origin, Playthrough, PuzzleWork, RecordKey, SolvedPuzzle, Stats};
use crate::engine::{GameId, IdError};

/// All that is stored of the player's games.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Records {
    pub today: Date,
    pub stats: Stats,
    /// The unfinished games, the latest first.
    pub saved: Vec<Playthrough>,
    pub puzzles: Vec<SolvedPuzzle>,
    /// The latest unfinished puzzle.
    pub saved_puzzle: Option<PuzzleWork>,
    pub course: CourseProgress,
    /// What could not be read.
    pub warnings: Vec<String>,
}

impl Default for Records {
    /// Nothing is stored, and the day is not known.
    fn default() -> Self {
        Self {
            today: Date::MIN,
            stats: Stats::default(),
            saved: Vec::new(),
            puzzles: Vec::new(),
            saved_puzzle: None,
            course: CourseProgress::default(),
            warnings: Vec::new(),
        }
    }
}

/// A game that the player asks for, which may be stored already.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Query {
    Latest,
    TodaysDaily,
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

impl Records {
    /// Whether the player has done nothing yet.
    pub fn is_empty(&self) -> bool {
        let has_games = self.stats.totals.games > 0 || !self.saved.is_empty();
        let has_puzzles = !self.puzzles.is_empty() || self.saved_puzzle.is_some();
        !has_games && !has_puzzles && !self.course.is_begun()
    }
}

impl FromStr for Invitation {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        const FLAG: &str = " --hard";
        Ok(Self { id: text.replace(FLAG, "").parse()?, is_hard: text.contains(FLAG) })
    }
}

impl Query {
    /// The game from its start, unless only a saved one will do. A daily is the same game by
    /// whichever door it is asked for.
    pub fn start(self, today: Date, key: RecordKey) -> Option<Playthrough> {
        let (id, origin): (GameId, Origin) = match self {
            Self::Latest => return None,
            Self::TodaysDaily => return Self::Daily(today).start(today, key),
            Self::Daily(date) => (daily::id(date), daily::origin(date, today)),
            Self::Invited(Invitation { id, .. }) => {
                (id, DailyIndex::default().origin_of(id, today))
            }
        };
        let is_hard = matches!(self, Self::Invited(Invitation { is_hard: true, .. }));
        Some(Playthrough::new(id, origin, key).in_mode(is_hard))
    }
}

use jiff::civil::Date;

use super::course::Weakness;
use super::{RatedGame, Ratings};
use crate::engine::Status;
use crate::journal::{History, PastGame, Playthrough, Rating, RecordKey};

/// What a finished game has done for the player's records, and what to learn from it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Aftermath {
    pub game: Rating,
    /// None unless the game counts.
    pub rating: Option<RatingChange>,
    /// The daily's streak, if this game has extended it.
    pub streak: Option<usize>,
    pub weakness: Option<Weakness>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RatingChange {
    /// So many more games are needed for a first rating.
    Pending(usize),
    First(Rating),
    Moved {
        from: Rating,
        to: Rating,
    },
}

impl RatingChange {
    /// What the game with this `key` has done, if it is among the `rated` ones. It need not be the
    /// last of them, as a wrong clock may have dated another in the future.
    fn by(key: RecordKey, rated: &[RatedGame]) -> Option<Self> {
        rated.iter().find(|game| game.key == key)?;
        let others = rated.iter().rev().filter(|game| game.key != key).map(|game| game.rating);
        Some(match (Rating::of_player(others), rated.last()?.player) {
            (Some(from), Some(to)) => Self::Moved { from, to },
            (None, Some(first)) => Self::First(first),
            (_, None) => Self::Pending(Rating::FEWEST_GAMES - rated.len()),
        })
    }

    pub fn is_good_news(self) -> bool {
        match self {
            Self::Pending(_) => false,
            Self::First(_) => true,
            Self::Moved { from, to } => to < from,
        }
    }
}

impl Aftermath {
    /// None until the game is in the `history`, and it and those before it are judged.
    pub fn of(
        playthrough: &Playthrough,
        history: &History,
        ratings: &Ratings,
        today: Date,
    ) -> Option<Self> {
        let PastGame { record, .. } = history.find(playthrough.key)?;
        let rated = ratings.rated_games(history, record.game.rules())?;
        let extends_the_streak =
            record.game.status() == Status::Won && record.counts_for_the_streak();
        Some(Self {
            game: ratings.game(record)?.rating,
            rating: RatingChange::by(record.key, &rated),
            streak: extends_the_streak
                .then(|| history.streak(today).current)
                .filter(|&days| days > 0),
            weakness: ratings.weakness([record]),
        })
    }
}

use jiff::civil::Date;

use super::course::Weakness;
use super::{RatedGame, Ratings, Task, finish_tasks};
use crate::engine::Status;
use crate::journal::{Playthrough, Rating, RecordKey, Records};

/// What a finished game has done for the player's records, and what to learn from it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Aftermath {
    pub game: Option<Rating>,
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
    /// The game must be stored before the task runs.
    pub fn task<Owner: 'static>(
        playthrough: Playthrough,
        today: Date,
        receive: fn(&mut Owner, Self),
    ) -> Task<Owner> {
        Task::new(
            playthrough.key,
            move |_, resources| Self::of(&playthrough, &(resources.read_records)(), today),
            receive,
        )
    }

    pub fn of(playthrough: &Playthrough, Records { history, .. }: &Records, today: Date) -> Self {
        let rules = playthrough.game.rules();
        let mut ratings = Ratings::default();
        finish_tasks(&mut ratings, |ratings| {
            ratings.task_for(history, rules).or_else(|| ratings.task([playthrough]))
        });
        let rated = ratings.rated_games(history, rules).unwrap_or_default();
        let is_won = playthrough.game.status() == Status::Won;
        Self {
            game: ratings.game(playthrough).map(|game| game.rating),
            rating: RatingChange::by(playthrough.key, &rated),
            streak: Some(history.streak(today).current)
                .filter(|&days| days > 0 && is_won && playthrough.counts_for_the_streak()),
            weakness: ratings.weakness([playthrough]),
        }
    }
}

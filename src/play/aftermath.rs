use std::sync::atomic::AtomicBool;

use super::course::Weakness;
use super::{Judgement, RatedGames, Rating, Task};
use crate::engine::Status;
use crate::journal::{Playthrough, Records};

/// What a finished game has done for the player's records, and what to learn from it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Aftermath {
    /// None unless it is the latest game that counts.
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
        receive: fn(&mut Owner, Self),
    ) -> Task<Owner> {
        Task::new(
            playthrough.key,
            move |_, resources| {
                Self::of(&playthrough, &(resources.read_records)(), resources.cancelled)
            },
            receive,
        )
    }

    pub fn of(playthrough: &Playthrough, records: &Records, cancelled: &AtomicBool) -> Self {
        let stats = &records.stats;
        let tally = stats.tally(playthrough.game.rules());
        let rated = tally.map(|tally| RatedGames::new(&stats.history, tally, cancelled));
        let rated = rated
            .filter(|rated| rated.latest().is_some_and(|latest| latest.key == playthrough.key));
        let is_won = playthrough.game.status() == Status::Won;
        let judgement = Judgement::at_a_glance(playthrough, cancelled);
        Self {
            rating: rated.map(|rated| {
                match (rated.rating_after(rated.count() - 1), rated.rating()) {
                    (Some(from), Some(to)) => RatingChange::Moved { from, to },
                    (None, Some(first)) => RatingChange::First(first),
                    (_, None) => RatingChange::Pending(Rating::FEWEST_GAMES - rated.count()),
                }
            }),
            streak: Some(stats.streak)
                .filter(|&days| days > 0 && is_won && playthrough.counts_for_the_streak()),
            weakness: Weakness::of(judgement.sure_mistakes(cancelled)),
        }
    }
}

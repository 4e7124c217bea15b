//! The duels of a match that is over.

use crate::engine::{Game, Status};
use crate::play::{Rating, RatingCache};
use crate::records::{DuelOutcome, GameRecord, Match};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MatchTable {
    /// In the order in which they were played.
    pub duels: Vec<DuelColumn>,
    /// The mean of the player's ratings in them. None until they are all judged.
    pub rating: Option<Rating>,
    pub opponents_average: Rating,
    /// Whether the player played every duel to its end without help. If not, the rating leaves some
    /// guesses out, and may flatter them.
    pub is_played_out: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DuelColumn {
    pub own: Tries,
    pub opponents: Tries,
    pub outcome: DuelOutcome,
}

/// How one side did in a duel.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tries {
    FoundIn(usize),
    NotFoundIn(usize),
}

impl Tries {
    fn of(game: &Game) -> Self {
        let guesses = game.clues().len();
        if game.status() == Status::Won {
            Self::FoundIn(guesses)
        } else {
            Self::NotFoundIn(guesses)
        }
    }
}

impl MatchTable {
    /// The `duels` of the match come the latest first, from its `last` one back.
    pub(super) fn of(
        ended: Match,
        last: &GameRecord,
        duels: &[&GameRecord],
        ratings: &RatingCache,
    ) -> Self {
        let column = |record: &&GameRecord| {
            let duel = record.duel()?;
            Some(DuelColumn {
                own: Tries::of(&record.game),
                opponents: Tries::of(&duel.game),
                outcome: duel.outcome(&record.game)?,
            })
        };
        let each: Option<Vec<Rating>> =
            duels.iter().map(|duel| Some(ratings.get(duel)?.rating)).collect();
        Self {
            rating: each.and_then(|each| Rating::mean(&each)),
            opponents_average: ended.opponent.strength(last.game.rules(), last.game.is_hard()),
            is_played_out: duels.iter().all(|duel| duel.still_counts()),
            duels: duels.iter().rev().filter_map(column).collect(),
        }
    }
}

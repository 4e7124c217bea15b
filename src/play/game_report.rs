use itertools::Itertools;
use jiff::civil::Date;

use super::course::Weakness;
use super::{PlayerRating, Rating, RatingCache, RatingStep};
use crate::engine::Status;
use crate::records::{GameRecord, History, HowPlayed, Match, PastGame, RecordKey};

/// How a game affects the player's match, rating and streak. A field is `None` until it applies.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct GameReport {
    /// The match that it is part of.
    pub in_match: Option<Match>,
    pub measure: Option<RatingReport>,
    /// Today's streak, if this game is a daily that was won on its day without help.
    pub streak: Option<usize>,
    /// The skill that would have helped most in this game, or in the whole match if it is lost.
    pub weakness: Option<Weakness>,
}

/// How well a finished game was played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RatingReport {
    pub rating: Rating,
    pub how_played: HowPlayed,
    /// None unless the game counts.
    pub change: Option<RatingChange>,
}

/// The player's rating before this game, and now.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RatingChange {
    pub from: PlayerRating,
    pub to: PlayerRating,
}

impl GameReport {
    pub fn of(
        game_record: &GameRecord,
        history: &History,
        ratings: &RatingCache,
        today: Date,
    ) -> Self {
        let in_match = history.match_of(game_record);
        let past = if game_record.game.is_over() { history.find(game_record.key) } else { None };
        let was_reopened = game_record.finished.is_some();
        let extends_the_streak = past.is_some_and(|PastGame { record, .. }| {
            record.game.status() == Status::Won && record.counts_for_the_streak()
        });

        let weakness = match in_match.filter(|in_match| in_match.score.is_lost()) {
            Some(lost) => {
                let latest_first =
                    history.under(game_record.game.rules()).rev().map(|game| &game.record);
                let of_the_match = latest_first
                    .filter(|game| {
                        game.counted_duel().is_some_and(|(other, _)| other == lost.opponent)
                    })
                    .skip_while(|game| past.is_some() && game.key != game_record.key)
                    .take_while_inclusive(|game| game.key != lost.first_duel);
                ratings.weakness(of_the_match)
            }
            None => ratings.weakness(past.map(|game| &game.record)),
        };
        Self {
            in_match,
            measure: past.and_then(|game| RatingReport::of(game, was_reopened, history, ratings)),
            streak: extends_the_streak
                .then(|| history.streak(today).current)
                .filter(|&days| days > 0),
            weakness,
        }
    }
}

impl RatingReport {
    fn of(
        PastGame { record, how_played, .. }: &PastGame,
        was_reopened: bool,
        history: &History,
        ratings: &RatingCache,
    ) -> Option<Self> {
        let rated = ratings.steps(history, record.game.rules())?;
        // Looking at an old game again changes nothing.
        let change = RatingChange::by(record.key, &rated).map(|change| {
            if was_reopened { RatingChange { from: change.to, ..change } } else { change }
        });
        Some(Self { rating: ratings.game(record)?.rating, how_played: *how_played, change })
    }
}

impl RatingChange {
    /// The change caused by the game with this `key`, if it is among the `rated` ones.
    fn by(key: RecordKey, rated: &[RatingStep]) -> Option<Self> {
        Some(Self {
            from: rated.iter().find(|game| game.key == key)?.before,
            to: rated.last()?.after,
        })
    }
}

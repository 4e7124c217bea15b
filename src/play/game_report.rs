//! What a game means for the player's rating, match and streak.

use itertools::Itertools;
use jiff::civil::Date;

use super::course::Weakness;
use super::{Career, PlayerRating, Rating, RatingCache};
use crate::records::{DailyResult, GameRecord, GameStage, History, HowPlayed, Match, PastGame};

/// A field is `None` until it applies, and until the games that it rests on are judged.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct GameReport {
    /// Whether the game is recorded, but some of the games that the figures rest on are not judged yet.
    pub is_being_judged: bool,
    /// The match that the game is part of.
    pub in_match: Option<Match>,
    pub rating: Option<RatingReport>,
    pub daily: Option<DailyReport>,
    /// The skill that would have helped most in this game, or in the whole match if it is lost.
    pub weakness: Option<Weakness>,
}

/// How well a finished game was played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RatingReport {
    pub of_the_game: Rating,
    /// The row that cost most, if any cost anything.
    pub costliest: Option<usize>,
    pub how_played: HowPlayed,
    pub effect: RatingEffect,
    /// The player's rating now.
    pub player: PlayerRating,
}

/// What a game did to the player's rating.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RatingEffect {
    /// It has just moved the rating from here.
    Moved(PlayerRating),
    /// The player is looking at an old game again.
    LongAgo,
    DoesNotCount,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DailyReport {
    pub streak: usize,
    /// The last seven days, today last.
    pub week: Vec<DailyResult>,
}

impl GameReport {
    pub fn of(record: &GameRecord, history: &History, ratings: &RatingCache, today: Date) -> Self {
        let in_match = history.match_of(record);
        let past = history.find(record.key);
        let weakness = match in_match.filter(|in_match| in_match.score.is_lost()) {
            Some(lost) => ratings.weakness(duels_of(lost, record, history)),
            None => ratings.weakness(past.map(|game| &game.record)),
        };
        let daily = past.and_then(|game| game.record.daily_date());
        let rating = past.and_then(|past| RatingReport::of(record, past, history, ratings));
        Self {
            is_being_judged: past.is_some() && rating.is_none(),
            in_match,
            rating,
            daily: daily.map(|_| DailyReport {
                streak: history.streak(today).current,
                week: history.dailies(today).week(),
            }),
            weakness,
        }
    }
}

impl RatingReport {
    /// `open` is the game on the board, and `past` is the same game in the history.
    fn of(
        open: &GameRecord,
        past: &PastGame,
        history: &History,
        ratings: &RatingCache,
    ) -> Option<Self> {
        let game = ratings.get(&past.record)?;
        let career = Career::of(history, past.record.game.rules(), ratings)?;
        let effect = match career.steps.iter().find(|step| step.key == open.key) {
            // The board's own record is never stamped, so such a game was opened from the history.
            _ if open.stage() == GameStage::Recorded => RatingEffect::LongAgo,
            Some(step) => RatingEffect::Moved(step.before),
            None => RatingEffect::DoesNotCount,
        };
        Some(Self {
            of_the_game: game.rating,
            costliest: game.faults.as_ref()?.costliest,
            how_played: past.how_played,
            effect,
            player: career.player(),
        })
    }
}

/// The finished duels of the match that the duel `last` has decided, the latest first.
fn duels_of<'a>(
    in_match: Match,
    last: &GameRecord,
    history: &'a History,
) -> impl Iterator<Item = &'a GameRecord> {
    let is_finished = history.find(last.key).is_some();
    let latest_first = history.under(last.game.rules()).rev().map(|game| &game.record);
    latest_first
        .filter(move |game| {
            game.counted_duel().is_some_and(|(other, _)| other == in_match.opponent)
        })
        .skip_while(move |game| is_finished && game.key != last.key)
        .take_while_inclusive(move |game| game.key != in_match.first_duel)
}

//! What a game means for the player's rating, match and streak.

mod achievement;
mod match_table;

use itertools::Itertools;
use jiff::civil::Date;

pub use self::achievement::{Achievement, Span};
pub use self::match_table::{DuelColumn, MatchTable, Tries};
use super::course::Weakness;
use super::rating::CostlyGuess;
use super::{ActiveGame, Career, PlayerRating, Rating, RatingCache};
use crate::records::{
    DailyResult, GameRecord, GameStage, GuessKind, History, HowPlayed, Match, PastGame, Topic,
};

/// A field is `None` until it applies, and until the games that it rests on are judged.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct GameReport {
    /// Whether the game is recorded, but some of the games that the figures rest on are not judged yet.
    pub is_being_judged: bool,
    /// The match that the game is part of.
    pub in_match: Option<Match>,
    /// Only at the end of a match's last duel.
    pub match_table: Option<MatchTable>,
    pub rating: Option<RatingReport>,
    pub achievement: Option<Achievement>,
    pub daily: Option<DailyReport>,
    /// The skill that would have helped most in this game, or in the whole match if it is lost.
    /// It would have saved enough to be worth a word.
    pub weakness: Option<Weakness>,
}

/// How well a finished game was played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RatingReport {
    pub of_the_game: Rating,
    /// The guess that cost most, if any cost anything.
    pub costliest: Option<CostlyGuess>,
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
    /// The guess that cost most, unless that was good too.
    pub fn costly_guess(&self) -> Option<CostlyGuess> {
        self.rating?.costliest.filter(|guess| guess.cost.is_notable())
    }

    /// The row of the course that would have helped: a lesson, or else Practice.
    pub fn topic(&self) -> Option<Topic> {
        let practice = self
            .costly_guess()
            .and_then(|guess| GuessKind::after(guess.row))
            .map(|_| Topic::Practice);
        self.weakness.map(|weakness| Topic::Lesson(weakness.skill)).or(practice)
    }

    pub fn of(active: &ActiveGame, history: &History, ratings: &RatingCache, today: Date) -> Self {
        let record = active.game_record();
        let in_match = history.match_of(record);
        let past = history.find(record.key);
        let ended = in_match.filter(|in_match| in_match.score.is_final());
        let duels = ended.map_or(Vec::new(), |ended| duels_of(ended, record, history).collect());
        let weakness = match ended {
            Some(lost) if lost.score.is_lost() => ratings.weakness(duels.iter().copied()),
            _ => ratings.weakness(past.map(|game| &game.record)),
        };
        let daily = past.and_then(|game| game.record.daily_date());
        let career = past.and_then(|past| Career::of(history, past.record.game.rules(), ratings));
        let rating = past
            .zip(career.as_ref())
            .and_then(|(past, career)| RatingReport::of(record, past, career, ratings));
        Self {
            is_being_judged: past.is_some() && rating.is_none(),
            in_match,
            match_table: past
                .and(ended)
                .map(|ended| MatchTable::of(ended, record, &duels, ratings)),
            rating,
            achievement: rating
                .zip(career)
                .and_then(|(rating, career)| Achievement::of(active, &rating, &career)),
            daily: daily.map(|_| DailyReport {
                streak: history.streak(today).current,
                week: history.dailies(today).week(),
            }),
            weakness: weakness.filter(|weakness| weakness.per_game().is_notable()),
        }
    }
}

impl RatingReport {
    /// `open` is the game on the board, and `past` is the same game in the history.
    fn of(
        open: &GameRecord,
        past: &PastGame,
        career: &Career,
        ratings: &RatingCache,
    ) -> Option<Self> {
        let game = ratings.get(&past.record)?;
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

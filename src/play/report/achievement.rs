//! What a finished game has achieved. It is worked out from the records, and never stored.

use strum::VariantArray;

use super::{RatingEffect, RatingReport};
use crate::engine::Status;
use crate::play::{ActiveGame, Career, Rating};
use crate::records::{HowPlayed, Opponent};

/// In the order of their worth. A won match comes before them all, and has words of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Achievement {
    /// The player's rating is better than this opponent's average, as never before in the span.
    Passed(Opponent, Span),
    /// No guess cost anything.
    PerfectGame,
    BeatTheCoach,
    BestRating(Span),
}

/// The games that a claim holds for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Span {
    Ever,
    /// So many of the latest games. A long history is not judged further back.
    Latest(usize),
}

impl Achievement {
    /// The first that is true. The `career` is that under the game's rules.
    pub(super) fn of(active: &ActiveGame, rating: &RatingReport, career: &Career) -> Option<Self> {
        let game = active.game();
        let guesses = game.clues().len();
        // A first guess that wins is nothing but luck.
        if rating.how_played != HowPlayed::PlayedOut || game.status() != Status::Won || guesses == 1
        {
            return None;
        }
        let is_the_latest =
            career.steps.last().is_some_and(|step| step.key == active.game_record().key);
        let has_moved = is_the_latest && matches!(rating.effect, RatingEffect::Moved(_));
        let record = NewBest::of(career).filter(|_| has_moved);
        let passed = record.and_then(|NewBest { now, before, span }| {
            let is_passed = |opponent: &&Opponent| {
                let average = opponent.strength(game.rules(), false).rounded();
                now < average && before.is_none_or(|before| before >= average)
            };
            Some(Self::Passed(*Opponent::VARIANTS.iter().rfind(is_passed)?, span))
        });
        let has_beaten_the_coach = active.coachs_guesses.is_some_and(|coachs| guesses < coachs);
        passed
            .or(rating.costliest.is_none().then_some(Self::PerfectGame))
            .or(has_beaten_the_coach.then_some(Self::BeatTheCoach))
            .or(record
                .filter(|record| record.before.is_some())
                .map(|record| Self::BestRating(record.span)))
    }
}

/// A rating that is better than all before it, as they were shown.
#[derive(Clone, Copy)]
struct NewBest {
    now: Rating,
    /// The best of the earlier ones, unless this is the first.
    before: Option<Rating>,
    span: Span,
}

impl NewBest {
    fn of(career: &Career) -> Option<Self> {
        let ratings: Vec<Rating> = career.settled_ratings().map(Rating::rounded).collect();
        let (&now, earlier) = ratings.split_last()?;
        let before = earlier.iter().copied().min();
        let span = if career.is_whole { Span::Ever } else { Span::Latest(ratings.len()) };
        before.is_none_or(|before| now < before).then_some(Self { now, before, span })
    }
}

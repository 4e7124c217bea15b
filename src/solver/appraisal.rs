//! What a finished game says of its player.

use std::sync::atomic::AtomicBool;

use super::review::{Cause, Depth, JudgedGuess, skill};
use super::situation::Situation;

/// Only so many of a game's flagged guesses are kept, however long it was.
const MOST_MISTAKES: usize = 10;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Appraisal {
    pub skill: Option<usize>,
    /// The guesses over par, if both the player and the coach found the secret.
    pub over_par: Option<isize>,
    pub mistakes: Vec<Mistake>,
}

/// A flagged guess, and what was known before it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mistake {
    pub before: Situation,
    pub judged: JudgedGuess,
}

impl Appraisal {
    /// `helped_from` counts the guesses before the first help, if there was any.
    pub fn of(game: &Situation, helped_from: Option<usize>, cancelled: &AtomicBool) -> Self {
        let guesses = game.review(Depth::Full, cancelled);
        let win = game.clues.last().filter(|clue| clue.is_win());
        let par = win.and_then(|win| game.par(win.guess(), cancelled).guesses());
        let flagged = guesses.iter().enumerate().filter(|(_, judged)| judged.lapse.is_some());
        let mistakes = flagged
            .map(|(index, judged)| Mistake { before: game.after(index), judged: judged.clone() });
        Self {
            skill: skill(&guesses, helped_from),
            over_par: par.map(|par| guesses.len().cast_signed() - par.cast_signed()),
            mistakes: mistakes.take(MOST_MISTAKES).collect(),
        }
    }

    /// The worst mistake of the cause that has cost most in `games`, and what that cause has cost.
    pub fn weakness(games: &[Self]) -> Option<(&Mistake, f64)> {
        let mistakes = games
            .iter()
            .flat_map(|game| &game.mistakes)
            .filter(|mistake| mistake.judged.cause().is_some());
        let name = |mistake: &Mistake| mistake.judged.cause().map(Cause::name);
        let total = |one: &Mistake| -> f64 {
            mistakes
                .clone()
                .filter(|other| name(other) == name(one))
                .map(|other| other.judged.cost.guesses())
                .sum()
        };
        let worst = mistakes.clone().max_by(|one, other| {
            total(one).total_cmp(&total(other)).then(one.judged.cost.cmp(&other.judged.cost))
        })?;
        Some((worst, total(worst)))
    }
}

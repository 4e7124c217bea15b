//! What a finished game says of its player.

use std::sync::atomic::AtomicBool;

use super::review::{Depth, JudgedGuess, skill};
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

impl Mistake {
    /// The flagged ones among the judged `guesses` of a `game`.
    pub fn among(game: &Situation, guesses: &[JudgedGuess]) -> Vec<Self> {
        let flagged = guesses.iter().enumerate().filter(|(_, judged)| judged.lapse.is_some());
        let mistakes = flagged
            .map(|(index, judged)| Self { before: game.after(index), judged: judged.clone() });
        mistakes.take(MOST_MISTAKES).collect()
    }
}

impl Appraisal {
    /// `helped_from` counts the guesses before the first help, if there was any.
    pub fn of(game: &Situation, helped_from: Option<usize>, cancelled: &AtomicBool) -> Self {
        let guesses = game.review(Depth::Full, cancelled);
        let win = game.clues.last().filter(|clue| clue.is_win());
        let par = win.and_then(|win| game.par(win.guess(), cancelled).guesses());
        Self {
            skill: skill(&guesses, helped_from),
            over_par: par.map(|par| guesses.len().cast_signed() - par.cast_signed()),
            mistakes: Mistake::among(game, &guesses),
        }
    }
}

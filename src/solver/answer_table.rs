use std::sync::atomic::AtomicBool;

use itertools::Itertools;

use super::outcomes::Outcomes;
use super::situation::Situation;
use super::split::Split;
use crate::engine::Code;

/// The last few codes, and some guesses to try against each of them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct AnswerTable {
    pub codes: Vec<Code>,
    pub guesses: Vec<Code>,
}

impl AnswerTable {
    /// With more codes than this, the table is too long for a player to read through.
    pub const MOST_CODES: usize = 12;
    const MOST_GUESSES: usize = 3;

    /// The player's `own` guess, the code that tells least and the coach's guess. None unless
    /// there are a few codes to tell apart.
    pub fn new(situation: &Situation, own: Option<Code>, cancelled: &AtomicBool) -> Option<Self> {
        let codes = situation.position().ok()?.candidates;
        if !(2..=Self::MOST_CODES).contains(&codes.len()) {
            return None;
        }
        let coach = situation.advise(cancelled).ok()?.guess();
        let answers = |&guess: &Code| Split::plain(&codes, guess).parts().count();
        let mut weakest_first = codes.iter().copied().sorted_by_key(answers);
        let first_choices = [own, weakest_first.next(), Some(coach)].into_iter().flatten();
        let guesses =
            first_choices.chain(weakest_first).unique().take(Self::MOST_GUESSES).collect();
        Some(Self { codes, guesses })
    }

    /// Whether one of its guesses can't win.
    pub fn has_a_probe(&self) -> bool {
        self.guesses.iter().any(|guess| !self.codes.contains(guess))
    }

    /// Whether the codes differ in whether they have the `digit`, or where.
    pub fn differ_in(&self, digit: u8) -> bool {
        let slots = |code: &Code| code.digits().iter().positions(|&own| own == digit).collect_vec();
        !self.codes.iter().map(slots).all_equal()
    }

    /// The most different answers that any of the codes gets as a guess.
    pub fn most_answers_to_a_code(&self) -> usize {
        self.codes.iter().map(|&code| self.split(code).parts().count()).max().unwrap_or(0)
    }

    pub fn outcomes(&self, guess: Code) -> Outcomes {
        Outcomes::of(guess, &self.codes)
    }

    pub fn split(&self, guess: Code) -> Split {
        Split::plain(&self.codes, guess)
    }
}

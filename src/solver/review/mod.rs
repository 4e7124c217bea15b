//! Judges guesses by what they cost, given what was known. The secret plays no part in it.

mod cause;
mod judge;
#[cfg(test)]
mod tests;
mod waste;

use std::sync::atomic::AtomicBool;

pub use self::cause::Cause;
use self::judge::Judge;
pub use self::waste::Waste;
use super::coach::{Coach, HINT_WORK};
use super::exact::Budget;
use super::last_attempts;
use super::outcomes::Outcomes;
use super::situation::Situation;
use crate::engine::Code;

/// The work that each position gets at a glance, and in full.
const GLANCE_WORK: u64 = 2_000_000;
const FULL_WORK: u64 = 8 * HINT_WORK;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Depth {
    /// Exact only where that is quick.
    Glance,
    /// As exact as may be. Every figure that lasts is from this.
    Full,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct JudgedGuess {
    pub own: Outcomes,
    pub coach: Code,
    pub cost: Waste,
    /// Whether the coach's guess is proven best, and the cost exact.
    pub is_exact: bool,
    /// Whether it opens a game in which all openings are alike.
    pub is_equal_opening: bool,
    pub is_last_attempt: bool,
    /// Only a guess that is flagged has one.
    pub lapse: Option<Lapse>,
}

/// What was wrong with a guess.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lapse {
    /// The player's guess with one or two edits, or else the coach's.
    pub better: Outcomes,
    pub cause: Option<Cause>,
}

impl JudgedGuess {
    pub fn guess(&self) -> Code {
        self.own.guess
    }

    pub fn cause(&self) -> Option<&Cause> {
        self.lapse.as_ref()?.cause.as_ref()
    }

    /// Playing the only code that is left is no choice, though missing it is one.
    fn involved_a_choice(&self) -> bool {
        let is_the_only_code = self.own.codes() == 1 && self.own.could_win();
        !self.is_equal_opening && !is_the_only_code
    }
}

/// The percentage of the guesses that was not wasted, among those that involved a choice and came
/// before any help. None if there are no such guesses.
pub fn skill(guesses: &[JudgedGuess], helped_from: Option<usize>) -> Option<usize> {
    let unaided = guesses.iter().take(helped_from.unwrap_or(usize::MAX));
    let costs: Vec<Waste> =
        unaided.filter(|guess| guess.involved_a_choice()).map(|guess| guess.cost).collect();
    Waste::percent_saved(&costs)
}

/// The first of the flagged guesses that cost most.
pub fn costliest(guesses: &[JudgedGuess]) -> Option<usize> {
    let flagged = (0..guesses.len()).filter(|&index| guesses[index].lapse.is_some());
    flagged.rev().max_by_key(|&index| guesses[index].cost)
}

impl Situation {
    /// Judges each guess. The clues must be able to be true together.
    pub fn review(&self, depth: Depth, cancelled: &AtomicBool) -> Vec<JudgedGuess> {
        let (coach_work, work) = match depth {
            Depth::Glance => (GLANCE_WORK, GLANCE_WORK),
            Depth::Full => (HINT_WORK, FULL_WORK),
        };
        let coach = Coach {
            budget: Budget { work: coach_work, cancelled },
            ..Coach::new(self.rules, cancelled)
        };
        let mut position = self.start();
        let mut judged: Vec<JudgedGuess> = Vec::new();
        while judged.len() < self.clues.len() {
            let first = judged.len();
            let mut judge = Judge::new(&coach, &position, work, Waste::QUARTER);
            // A guess that tells nothing leaves the position as it was, so its judge stays.
            for (index, clue) in self.clues.iter().enumerate().skip(first) {
                let guess = judge.judge(clue.guess(), &self.clues[..index]);
                let told_something = guess.own.parts.len() > 1;
                judged.push(guess);
                if told_something || last_attempts::may_be_near(self.rules, index + 1) {
                    break;
                }
            }
            drop(judge);
            for &clue in &self.clues[first..judged.len()] {
                position.learn(clue);
            }
        }
        judged
    }

    /// Judges `guess` as the next one, and flags it if it costs `limit` or more.
    pub fn judge(&self, guess: Code, limit: Waste, cancelled: &AtomicBool) -> Option<JudgedGuess> {
        let coach = Coach::new(self.rules, cancelled);
        let position = self.position().ok()?;
        Some(Judge::new(&coach, &position, FULL_WORK, limit).judge(guess, &self.clues))
    }
}

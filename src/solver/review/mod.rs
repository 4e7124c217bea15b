//! Judges guesses by what they cost, given what was known. The secret plays no part in it.

mod cause;
mod guess_cost;
mod judge;
mod opening_verdict;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

pub use self::cause::Cause;
pub use self::guess_cost::GuessCost;
use self::judge::Judge;
pub use self::opening_verdict::OpeningVerdict;
use super::coach::{Coach, HINT_WORK};
use super::exact::Budget;
use super::last_attempts;
use super::opening::Opening;
use super::outcomes::Outcomes;
use super::situation::Situation;
use crate::engine::Code;

/// The search budget for each position at `Depth::Glance` and at `Depth::Full`.
const GLANCE_WORK: u64 = 8_000_000;
const FULL_WORK: u64 = 8 * HINT_WORK;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Depth {
    /// Costs are exact where that is quick, and estimated elsewhere. The review shows these first.
    Glance,
    /// Costs are exact wherever a much larger budget allows. A rating is made of these.
    Full,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts about the guess")]
pub struct JudgedGuess {
    pub own: Outcomes,
    pub coach: Outcomes,
    pub cost: GuessCost,
    /// Whether the coach's guess is proven best, and the cost exact.
    pub is_exact: bool,
    /// Whether it is the first guess under rules where every first guess is equally good.
    pub is_equal_opening: bool,
    pub is_last_attempt: bool,
    /// Whether a hint typed it. It then costs the player nothing.
    pub is_hinted: bool,
    /// `Some` only if the guess is weak.
    pub flaw: Option<Flaw>,
    /// `Some` only for a costly guess that kept a rule of the opening, or that one would have saved.
    pub opening: Option<OpeningVerdict>,
}

/// What was wrong with a guess.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Flaw {
    /// The good guess that is nearest to the player's.
    pub better: Outcomes,
    pub cause: Option<Cause>,
}

/// What the review makes of a guess, in a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Merit {
    /// A hint typed it, so it is not judged.
    Hinted,
    /// It is proven that no guess does better on average.
    Best,
    /// It costs nothing to speak of, but is not proven best.
    Good,
    Costly,
    Weak,
}

impl JudgedGuess {
    pub fn merit(&self) -> Merit {
        match self.cost.rounded() {
            _ if self.is_hinted => Merit::Hinted,
            _ if self.is_equal_opening => Merit::Best,
            _ if self.cost == GuessCost::NONE && self.is_exact => Merit::Best,
            GuessCost::NONE => Merit::Good,
            _ if self.flaw.is_some() => Merit::Weak,
            _ => Merit::Costly,
        }
    }

    pub fn guess(&self) -> Code {
        self.own.guess
    }

    pub fn cause(&self) -> Option<&Cause> {
        self.flaw.as_ref()?.cause.as_ref()
    }

    /// A guess that does better, if this one cost anything.
    pub fn better(&self) -> Option<&Outcomes> {
        let coach = (self.cost.rounded() > GuessCost::NONE).then_some(&self.coach);
        self.flaw.as_ref().map(|flaw| &flaw.better).or(coach)
    }

    /// Whether it was judged weak by an estimate so close to the threshold that it may be wrong.
    pub fn is_borderline(&self) -> bool {
        self.flaw.is_some() && !self.is_exact && self.cost <= judge::SURELY_WEAK
    }

    /// False for an opening where all are equally good, and for playing the only code that is left.
    pub fn involved_a_choice(&self) -> bool {
        let is_the_only_code = self.own.codes() == 1 && self.own.could_win();
        !self.is_equal_opening && !is_the_only_code
    }
}

impl Situation {
    /// Judges each guess. Some code must fit all the clues.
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
            let mut judge = Judge::new(&coach, &position, work);
            // A guess that tells nothing leaves the position as it was, so the `Judge` is reused.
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

    /// Judges `guess` as the next one.
    pub fn judge(&self, guess: Code, cancelled: &AtomicBool) -> Option<JudgedGuess> {
        let coach = Coach::new(self.rules, cancelled);
        let position = self.position().ok()?;
        Some(Judge::new(&coach, &position, FULL_WORK).judge(guess, &self.clues))
    }

    /// What a guess that keeps the rule costs on average.
    pub fn cost_of_opening(&self, opening: &Opening, cancelled: &AtomicBool) -> Option<GuessCost> {
        let coach = Coach::new(self.rules, cancelled);
        let position = self.position().ok()?;
        Some(Judge::new(&coach, &position, FULL_WORK).cost_of_opening(opening))
    }

    /// The first of the `preferred` guesses that the review would not call weak. To be quick enough
    /// for a hint, it skips any guess that it is unsure of.
    pub fn first_good(
        &self,
        preferred: impl IntoIterator<Item = Code>,
        cancelled: &AtomicBool,
    ) -> Option<Code> {
        let budget = Budget { work: GLANCE_WORK, cancelled };
        let coach = Coach { budget, ..Coach::new(self.rules, cancelled) };
        Judge::new(&coach, &self.position().ok()?, GLANCE_WORK).first_good(preferred)
    }
}

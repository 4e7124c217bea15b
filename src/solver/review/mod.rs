//! Judges guesses by what they cost, given what was known. The secret plays no part in it.

use itertools::Itertools;
mod cause;
mod guess_cost;
mod judge;
mod opening_verdict;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

pub use self::cause::Cause;
pub use self::guess_cost::GuessCost;
use self::judge::{Judge, Price};
pub use self::opening_verdict::OpeningVerdict;
use super::coach::{Coach, HINT_WORK};
use super::exact::{Budget, Cost};
use super::last_attempts;
use super::opening::Opening;
use super::outcomes::Outcomes;
use super::position::Position;
use super::situation::Situation;
use super::split::Split;
use super::totals::Totals;
use crate::engine::Code;

/// The search budget for each position at `Depth::Glance` and at `Depth::Full`.
const GLANCE_WORK: u64 = 8_000_000;
const FULL_WORK: u64 = 8 * HINT_WORK;
/// Where the early guesses need no search, a hint has time for this much in the later ones.
const QUICK_WORK: u64 = 3 * GLANCE_WORK;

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

/// The total that the full review's search finds for `guess`.
pub(super) fn searched_total(coach: &Coach, position: &Position, guess: Code) -> Option<Cost> {
    Judge::new(coach, position, FULL_WORK)
        .searched_total(guess, &Split::plain(&position.candidates, guess))
}

impl Situation {
    /// Judges each guess. Some code must fit all the clues.
    pub fn review(&self, depth: Depth, cancelled: &AtomicBool) -> Vec<JudgedGuess> {
        self.for_each_guess(depth, cancelled, |judge, row, price| {
            judge.explain(self.clues[row].guess(), price, &self.clues[..row])
        })
    }

    /// Just the costs that the full review gives.
    pub fn costs(&self, cancelled: &AtomicBool) -> Vec<GuessCost> {
        self.for_each_guess(Depth::Full, cancelled, |_, _, price| price.cost)
    }

    /// Prices each guess, and lets `conclude` make something of its row and its price.
    fn for_each_guess<Verdict>(
        &self,
        depth: Depth,
        cancelled: &AtomicBool,
        conclude: impl Fn(&mut Judge, usize, Price) -> Verdict,
    ) -> Vec<Verdict> {
        let (coach_work, work) = match depth {
            Depth::Glance => (GLANCE_WORK, GLANCE_WORK),
            Depth::Full => (HINT_WORK, FULL_WORK),
        };
        let coach = Coach {
            budget: Budget { work: coach_work, cancelled },
            ..Coach::new(self.rules, cancelled)
        };
        let mut position = self.start();
        let mut judged = Vec::new();
        while judged.len() < self.clues.len() {
            let first = judged.len();
            // A guess that tells nothing leaves the position as it was, so the `Judge` is reused.
            let is_the_last_here = |&row: &usize| {
                let told_something =
                    !position.candidates.iter().all(|&code| self.clues[row].allows(code));
                told_something || last_attempts::may_be_near(self.rules, row + 1)
            };
            let rows = (first..self.clues.len()).take_while_inclusive(|row| !is_the_last_here(row));
            let mut judge = Judge::new(&coach, &position, work);
            // The prices come first, so that they never depend on the work that the reasons take.
            let priced = rows.map(|row| (row, judge.price(self.clues[row].guess()))).collect_vec();
            judged.extend(priced.into_iter().map(|(row, price)| conclude(&mut judge, row, price)));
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
        let mut judge = Judge::new(&coach, &position, FULL_WORK);
        let price = judge.price(guess);
        Some(judge.explain(guess, price, &self.clues))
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
        self.judge_quickly(cancelled, |judge| judge.first_good(preferred))?
    }

    /// The best of the `guesses`, as far as a hint has time to tell. None if all are weak.
    pub fn cheapest(
        &self,
        guesses: impl IntoIterator<Item = Code>,
        cancelled: &AtomicBool,
    ) -> Option<Code> {
        self.judge_quickly(cancelled, |judge| judge.cheapest(guesses))?
    }

    /// What each of the `guesses` costs, as far as a hint has time to tell.
    pub fn quick_costs(&self, guesses: &[Code], cancelled: &AtomicBool) -> Option<Vec<GuessCost>> {
        self.judge_quickly(cancelled, |judge| {
            guesses.iter().map(|&guess| judge.price(guess).cost).collect()
        })
    }

    fn judge_quickly<Verdict>(
        &self,
        cancelled: &AtomicBool,
        ask: impl FnOnce(&mut Judge) -> Verdict,
    ) -> Option<Verdict> {
        let work = if Totals::exist_for(self.rules) { QUICK_WORK } else { GLANCE_WORK };
        let coach =
            Coach { budget: Budget { work, cancelled }, ..Coach::new(self.rules, cancelled) };
        Some(ask(&mut Judge::new(&coach, &self.position().ok()?, work)))
    }
}

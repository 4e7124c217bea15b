//! Judges the guesses that could be made in one position.

use itertools::{Itertools, iproduct};

use super::cause::{Cause, Evidence};
use super::{JudgedGuess, Lapse, Outcomes, Waste};
use crate::engine::{Clue, Code, Rules};
use crate::solver::census::Census;
use crate::solver::coach::{BestMove, Coach};
use crate::solver::exact::{AttemptsLeft, Budget, Exact};
use crate::solver::kernel::Kernel;
use crate::solver::last_attempts;
use crate::solver::position::Position;
use crate::solver::split::Split;

/// A cost is estimated if the exact search would take a larger table than this.
const LARGEST_TABLE: u64 = 48 << 20;
/// A repair makes at most this many edits. Of each number, the most promising few are tried.
const MOST_EDITS: usize = 2;
const MOST_TRIED: usize = 6;

pub struct Judge<'a> {
    coach: &'a Coach<'a>,
    position: &'a Position,
    best: BestMove,
    best_split: Split,
    /// One search serves every guess here, until its work is spent.
    exact: Option<Exact<'a>>,
    /// A guess that costs this much gets a cause and a repair.
    limit: Waste,
}

impl<'a> Judge<'a> {
    pub fn new(coach: &'a Coach<'a>, position: &'a Position, work: u64, limit: Waste) -> Self {
        let (best, _) = last_attempts::choose(coach, position);
        let mut exact = None;
        if best.total.is_some() {
            exact = Some(Exact::new(&coach.search, position, Budget { work, ..coach.budget }));
        }
        Self {
            coach,
            position,
            best,
            best_split: Split::plain(&position.candidates, best.guess),
            exact: exact.filter(|exact| exact.table_size() as u64 <= work.min(LARGEST_TABLE)),
            limit,
        }
    }

    /// The `clues` are all those before the guess, also any that told nothing.
    pub fn judge(&mut self, guess: Code, clues: &[Clue]) -> JudgedGuess {
        let own = Outcomes::of(guess, &self.position.candidates);
        let split = own.split();
        let exact_cost = self.exact_cost(guess, &split);
        let cost = exact_cost.unwrap_or_else(|| self.estimated_cost(&split));
        let mut lapse = None;
        if cost.rounded() >= self.limit {
            let better = self.repair(guess, cost, exact_cost.is_some()).unwrap_or(self.best.guess);
            let better = Outcomes::of(better, &self.position.candidates);
            let census = &Census::of(&self.position.candidates);
            let must_try_to_win = self.is_last_attempt() || own.codes() <= 2;
            let cause = Cause::find(&own, &better, &Evidence { clues, census, must_try_to_win });
            lapse = Some(Lapse { better, cause });
        }
        JudgedGuess {
            is_equal_opening: clues.is_empty() && !self.coach.rules.duplicates(),
            is_last_attempt: self.is_last_attempt(),
            own,
            coach: self.best.guess,
            cost,
            is_exact: exact_cost.is_some(),
            lapse,
        }
    }

    fn is_last_attempt(&self) -> bool {
        self.coach.rules.attempts() == Some(self.position.clues.len() + 1)
    }

    fn exact_cost(&mut self, guess: Code, split: &Split) -> Option<Waste> {
        let codes = self.position.candidates.len();
        if self.is_last_attempt() || split.largest() == codes {
            return Some(if split.could_win { Waste::NONE } else { Waste::WHOLE });
        }
        let best_total = self.best.total?;
        // First guesses that split the codes alike differ only in their digits' names and order.
        if guess == self.best.guess || (self.position.clues.is_empty() && *split == self.best_split)
        {
            return Some(Waste::NONE);
        }
        if split.largest() > self.coach.reach(self.position) {
            return None;
        }
        let attempts = last_attempts::attempts_left(self.coach, self.position)
            .map_or(AttemptsLeft::UNLIMITED, AttemptsLeft::new);
        let total = self.exact.as_mut()?.cost_of(guess, self.position, attempts).ok()?;
        Some(Waste::shared(AttemptsLeft::excess(total, best_total), codes))
    }

    fn estimated_cost(&self, split: &Split) -> Waste {
        let lost = self.coach.search.estimate.hundredths_lost(split, &self.best_split);
        Waste::shared(lost, 100)
    }

    /// The guess with the fewest edits that wins back half of its `cost`.
    fn repair(&mut self, guess: Code, cost: Waste, is_exact: bool) -> Option<Code> {
        let kernel = Kernel::new(self.coach.rules.length(), &self.position.candidates);
        let mut edited = vec![guess];
        for _ in 0..MOST_EDITS {
            edited =
                edited.iter().flat_map(|&code| edits(code, self.coach.rules)).unique().collect();
            let must_fit = self.position.is_hard || self.is_last_attempt();
            let splits = edited.iter().map(|&code| (code, kernel.split_by(code)));
            let allowed = splits.filter(|(_, split)| split.could_win || !must_fit);
            let ranked = allowed.map(|(code, split)| {
                (self.coach.search.estimate.after(&split), !split.could_win, code)
            });
            let promising = ranked.k_smallest(MOST_TRIED).collect_vec();
            for (_, _, code) in promising {
                let split = kernel.split_by(code);
                let exact_cost = if is_exact { self.exact_cost(code, &split) } else { None };
                let repaired_cost = exact_cost.unwrap_or_else(|| self.estimated_cost(&split));
                if repaired_cost.is_at_most_half_of(cost) {
                    return Some(code);
                }
            }
        }
        None
    }
}

/// The legal codes that changing one digit of `code`, or swapping two, leads to.
fn edits(code: Code, rules: Rules) -> impl Iterator<Item = Code> {
    let changed = iproduct!(0..rules.length(), rules.digits())
        .map(move |(slot, digit)| code.with(slot, digit));
    let swapped = (0..rules.length()).tuple_combinations().map(move |(one, other)| {
        code.with(one, code.digits()[other]).with(other, code.digits()[one])
    });
    changed.chain(swapped).filter(move |&edited| edited != code && rules.check(edited).is_ok())
}

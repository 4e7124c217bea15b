//! Judges the guesses that could be made in one position.

use std::cell::OnceCell;
use std::cmp::Reverse;

use foldhash::HashMap;
use itertools::Itertools;

use super::cause::{Cause, Evidence};
use super::opening_verdict::OpeningVerdict;
use super::{Flaw, GuessCost, JudgedGuess, Outcomes};
use crate::engine::{Clue, Code};
use crate::solver::book::BestMove;
use crate::solver::census::Census;
use crate::solver::coach::Coach;
use crate::solver::exact::{AttemptsLeft, Budget, Cost, Exact};
use crate::solver::kernel::Kernel;
use crate::solver::last_attempts;
use crate::solver::opening::Opening;
use crate::solver::position::Position;
use crate::solver::situation::Situation;
use crate::solver::split::Split;
use crate::solver::totals::Totals;

/// With more [`Exact::pairs`] than this, or too many for the budget, a cost is only estimated.
const MOST_PAIRS: u64 = 24 << 20;

/// A guess with an estimate up to this is good, as estimates are seldom off by a tenth of a guess.
const SURELY_GOOD: GuessCost = GuessCost::hundredths(15);
/// A guess with an estimate above this is weak, and is not worth an exact search.
pub const SURELY_WEAK: GuessCost = GuessCost::hundredths(35);
/// The search for a good guess gives up after this many have proved weak.
const MOST_TRIED: usize = 30;
/// To find the cheapest guess, so many are estimated, and a few of those are priced exactly.
const MOST_COMPARED: usize = 400;
const FINALISTS: usize = 5;
/// The cost of a rule of the opening is the mean over this many of the guesses that keep it.
const OPENING_SAMPLE: usize = 16;

#[derive(Clone, Copy)]
pub struct Price {
    pub cost: GuessCost,
    pub is_exact: bool,
}

pub struct Judge<'a> {
    coach: &'a Coach<'a>,
    position: &'a Position,
    best: BestMove,
    best_split: Split,
    work: u64,
    /// One exact search is shared by all the guesses in this position, until its budget runs out.
    /// It is set up when it is first needed, and is `None` if the position is too large.
    exact: OnceCell<Option<Exact<'a>>>,
    kernel: OnceCell<Kernel>,
    estimates: HashMap<Code, GuessCost>,
    /// The guesses that a good player would consider.
    sensible: OnceCell<Vec<Code>>,
}

impl<'a> Judge<'a> {
    pub fn new(coach: &'a Coach<'a>, position: &'a Position, work: u64) -> Self {
        let (best, _) = last_attempts::choose(coach, position);
        Self {
            coach,
            position,
            best,
            best_split: Split::plain(&position.candidates, best.guess),
            work,
            exact: OnceCell::new(),
            kernel: OnceCell::new(),
            estimates: HashMap::default(),
            sensible: OnceCell::new(),
        }
    }

    /// What `guess` costs, without the reasons, which take longer to find.
    pub fn price(&mut self, guess: Code) -> Price {
        let split = Split::plain(&self.position.candidates, guess);
        let exact_cost = self.exact_cost(guess, &split);
        Price {
            cost: exact_cost.unwrap_or_else(|| self.estimated_cost(&split)),
            is_exact: exact_cost.is_some(),
        }
    }

    /// Adds the reasons to the price of `guess`. `clues` must hold every earlier clue, even those that
    /// ruled nothing out.
    pub fn explain(
        &mut self,
        guess: Code,
        Price { cost, is_exact }: Price,
        clues: &[Clue],
    ) -> JudgedGuess {
        let own = Outcomes::of(guess, &self.position.candidates);
        let mut flaw = None;
        if cost.is_weak() {
            let better = Outcomes::of(self.nearest_good(guess), &self.position.candidates);
            let census = &Census::of(&self.position.candidates);
            let must_try_to_win = self.is_last_attempt() || own.codes() <= 2;
            let cause = Cause::find(&own, &better, &Evidence { clues, census, must_try_to_win });
            flaw = Some(Flaw { better, cause });
        }
        // A digit that is known to be out is the plainer fault, and has a lesson of its own.
        let opening = match flaw {
            Some(Flaw { cause: Some(Cause::DeadDigit(_)), .. }) => None,
            _ => self.opening_verdict(guess, cost, clues),
        };
        JudgedGuess {
            is_equal_opening: clues.is_empty() && !self.coach.rules.duplicates(),
            is_last_attempt: self.is_last_attempt(),
            own,
            coach: Outcomes::of(self.best.guess, &self.position.candidates),
            cost,
            is_exact,
            is_hinted: false,
            flaw,
            opening,
        }
    }

    fn opening_verdict(
        &mut self,
        guess: Code,
        cost: GuessCost,
        clues: &[Clue],
    ) -> Option<OpeningVerdict> {
        let rules = self.coach.rules;
        if !cost.is_notable() || !Opening::helps_under(rules) {
            return None;
        }
        let situation = Situation { rules, is_hard: self.position.is_hard, clues: clues.to_vec() };
        let opening = Opening::new(&situation, &self.position.candidates)?;
        let Some(breach) = opening.breach(guess) else {
            return Some(OpeningVerdict::Kept(opening.rule));
        };
        OpeningVerdict::broken(opening.rule, breach, cost, self.cost_of_opening(&opening))
    }

    /// What a guess that keeps the rule costs on average.
    pub fn cost_of_opening(&mut self, opening: &Opening) -> GuessCost {
        let guesses = opening.guesses().collect_vec();
        let sample = guesses.iter().step_by(guesses.len().div_ceil(OPENING_SAMPLE));
        // Most of them differ only in their digits' names and order, and so split the codes alike.
        let mut by_split = HashMap::default();
        let cost = |&guess: &Code| {
            let split = self.split(guess);
            *by_split.entry(split.sizes).or_insert_with(|| {
                self.exact_cost(guess, &split).unwrap_or_else(|| self.estimated_cost(&split))
            })
        };
        GuessCost::mean(&sample.map(cost).collect_vec())
    }

    fn is_last_attempt(&self) -> bool {
        self.coach.rules.attempts() == Some(self.position.clues.len() + 1)
    }

    fn exact_cost(&mut self, guess: Code, split: &Split) -> Option<GuessCost> {
        let codes = self.position.candidates.len();
        if self.is_last_attempt() || split.largest() == codes {
            return Some(if split.could_win { GuessCost::NONE } else { GuessCost::WHOLE });
        }
        let best_total = self.best.total?;
        // First guesses that split the codes alike differ only in their digits' names and order.
        if guess == self.best.guess || (self.position.clues.is_empty() && *split == self.best_split)
        {
            return Some(GuessCost::NONE);
        }
        let total = self.shipped_total(guess).or_else(|| self.searched_total(guess, split))?;
        Some(GuessCost::per_game(AttemptsLeft::excess(total, best_total), codes))
    }

    fn shipped_total(&self, guess: Code) -> Option<Cost> {
        let is_far_from_the_limit =
            last_attempts::attempts_left(self.coach, self.position).is_none();
        Totals::shipped(self.coach.rules)
            .filter(|_| is_far_from_the_limit)?
            .of(guess, self.position)
    }

    /// The guesses that `guess` and the best play after it take, if that is within reach.
    pub fn searched_total(&mut self, guess: Code, split: &Split) -> Option<Cost> {
        let Self { coach, position, work, .. } = *self;
        if split.largest() > coach.reach(position) {
            return None;
        }
        self.exact.get_or_init(|| {
            let exact = Exact::new(&coach.search, position, Budget { work, ..coach.budget });
            Some(exact).filter(|exact| exact.pairs() as u64 <= MOST_PAIRS.min(work / 2))
        });
        let attempts = last_attempts::attempts_left(coach, position)
            .map_or(AttemptsLeft::UNLIMITED, AttemptsLeft::new);
        self.exact.get_mut()?.as_mut()?.cost_of(guess, position, attempts).ok()
    }

    fn estimated_cost(&self, split: &Split) -> GuessCost {
        let lost = self.coach.search.estimate.hundredths_lost(split, &self.best_split);
        GuessCost::hundredths(lost.min(100))
    }

    /// The first of the `preferred` guesses that is not weak.
    pub fn first_good(&mut self, preferred: impl IntoIterator<Item = Code>) -> Option<Code> {
        // Near the last attempt, a cost reflects the chance of losing, which estimates ignore.
        let trusts_estimates = last_attempts::attempts_left(self.coach, self.position).is_none();
        let mut tried = 0;
        for guess in preferred {
            let estimate = self.estimate(guess);
            if estimate > SURELY_WEAK && !self.is_last_attempt() {
                continue;
            }
            match self.exact_cost(guess, &self.split(guess)) {
                Some(cost) if !cost.is_weak() => return Some(guess),
                Some(_) if tried == MOST_TRIED => return None,
                Some(_) => tried += 1,
                None if guess == self.best.guess => return Some(guess),
                None if trusts_estimates && estimate <= SURELY_GOOD => return Some(guess),
                None => {}
            }
        }
        None
    }

    /// The cheapest of the `guesses`, unless that is weak. Of equals it takes the first.
    pub fn cheapest(&mut self, guesses: impl IntoIterator<Item = Code>) -> Option<Code> {
        let mut guesses = guesses.into_iter().take(MOST_COMPARED).collect_vec();
        guesses.sort_by_cached_key(|&guess| self.estimate(guess));
        let different = guesses
            .iter()
            .map(|&guess| (guess, self.split(guess)))
            .unique_by(|(_, split)| split.sizes);
        let finalists = different.take(FINALISTS).collect_vec();
        let priced = finalists
            .iter()
            .filter_map(|(guess, split)| Some((*guess, self.exact_cost(*guess, split)?)));
        let best =
            priced.min_by_key(|&(_, cost)| cost.rounded()).filter(|(_, cost)| !cost.is_weak());
        best.map(|(guess, _)| guess).or_else(|| self.first_good(guesses))
    }

    /// The good guess that changes the fewest places of `own`, and then the fewest of its digits.
    fn nearest_good(&mut self, own: Code) -> Code {
        let distance = |code: &Code| {
            let shared = code.score(own);
            Reverse((shared.exact(), shared.correct()))
        };
        let rings = self.sensible().iter().copied().into_group_map_by(distance);
        for (_, mut ring) in rings.into_iter().sorted_by_key(|&(distance, _)| distance) {
            ring.sort_by_cached_key(|&guess| self.estimate(guess));
            if let Some(good) = self.first_good(ring) {
                return good;
            }
        }
        self.best.guess
    }

    /// The guesses worth suggesting. In hard mode, on the last attempt or with two codes left, they
    /// must fit. Otherwise they may have as many digits known to be out as the coach's guess has,
    /// or one while some digit is still in doubt.
    fn sensible(&self) -> &[Code] {
        self.sensible.get_or_init(|| {
            let candidates = &self.position.candidates;
            if self.position.is_hard || self.is_last_attempt() || candidates.len() <= 2 {
                return candidates.clone();
            }
            let census = Census::of(candidates);
            let dead =
                |code: Code| code.digits().iter().filter(|&&digit| census.is_out(digit)).count();
            let has_open_digits = self.coach.rules.digits().any(|digit| census.is_open(digit));
            let most_dead = dead(self.best.guess).max(has_open_digits.into());
            self.coach.rules.codes().filter(|&code| dead(code) <= most_dead).collect()
        })
    }

    fn estimate(&mut self, guess: Code) -> GuessCost {
        let known = self.estimates.get(&guess).copied();
        let estimate = known.unwrap_or_else(|| self.estimated_cost(&self.split(guess)));
        self.estimates.insert(guess, estimate);
        estimate
    }

    fn split(&self, guess: Code) -> Split {
        let build = || Kernel::new(self.coach.rules.length(), &self.position.candidates);
        self.kernel.get_or_init(build).split_by(guess)
    }
}

//! The exact search: the fewest guesses, added up over the candidates, by branch and bound.
//!
//! A guess is dropped as soon as the lower bounds of its parts add up to the best total so far.
//! The bounds are raised in passes, the cheapest first: by a part's size, by the most parts that
//! any guess splits it into (a *scan*), and by searching it, only as far as dropping the guess needs.

mod bound;
mod memo;
#[cfg(test)]
mod tests;
mod trials;

use std::cmp::Reverse;
use std::mem;
use std::sync::atomic::{AtomicBool, Ordering};

use itertools::Itertools;

use self::bound::least_cost;
pub use self::bound::{AttemptsLeft, Cost};
pub use self::memo::Lemma;
use self::memo::{Known, Memo, Set};
use self::trials::Trials;
use super::member::{Member, divide, key, parts_by_member};
use super::part_counter::PartCounter;
use super::position::Position;
use super::search::Search;
use super::split::PARTS;
use super::symmetry::Symmetry;
use crate::engine::Code;

/// Up to this size a set's cost is close to its lower bound, so the search starts with a limit just
/// above that bound, and raises it in growing steps.
const SMALL: usize = 36;
/// The bounds of sets of this size and more are reported as lemmas, from which a search can resume.
const LARGE: usize = 120;
/// Trying more guesses than this for each set seldom finds a better one.
const GREATEST_WIDTH: usize = 243;

#[derive(Clone, Copy)]
pub struct Budget<'a> {
    /// In units of work that are the same on every machine, each about a nanosecond.
    pub work: u64,
    pub cancelled: &'a AtomicBool,
}

impl Budget<'_> {
    pub fn spend(&mut self, work: u64) -> Result<(), Stopped> {
        self.work = self.work.saturating_sub(work);
        if self.work == 0 || self.cancelled.load(Ordering::Relaxed) { Err(Stopped) } else { Ok(()) }
    }
}

/// The budget ran out, or the search was cancelled.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stopped;

#[derive(Debug, Clone, Copy)]
pub enum SearchEvent {
    Progress { done: usize, all: usize },
    Proved(Lemma),
}

pub struct Exact<'a> {
    search: &'a Search,
    root: &'a Position,
    counter: PartCounter<'a>,
    memo: Memo,
    budget: Budget<'a>,
    /// The most guesses that are tried for a set. Only [`Self::good_guess`] limits them.
    width: usize,
    on_event: &'a (dyn Fn(SearchEvent) + Sync),
    /// For progress reports: how many guesses the root has to try, and how many it has tried.
    openings: usize,
    openings_tried: usize,
}

impl<'a> Exact<'a> {
    pub fn new(search: &'a Search, root: &'a Position, budget: Budget<'a>) -> Self {
        Self {
            search,
            root,
            counter: PartCounter::new(search, root),
            memo: Memo::default(),
            budget,
            width: usize::MAX,
            on_event: &|_| (),
            openings: 1,
            openings_tried: 0,
        }
    }

    /// Reports to `on_event`, and starts from the `lemmas` that an earlier search reported.
    pub fn resumed(mut self, lemmas: &[Lemma], on_event: &'a (dyn Fn(SearchEvent) + Sync)) -> Self {
        for &lemma in lemmas {
            self.memo.assume(lemma);
        }
        Self { on_event, ..self }
    }

    /// The pairs of a guess and a candidate at the root, as a measure of how heavy the search is.
    pub fn pairs(&self) -> usize {
        let guesses: usize = self.counter.groups.iter().map(|group| group.guesses.len()).sum();
        guesses * self.root.candidates.len()
    }

    pub fn lift_budget(&mut self) {
        self.budget.work = u64::MAX;
    }

    /// The best guess and its cost in a `position` that the root leads to.
    pub fn best(
        &mut self,
        position: &Position,
        attempts: AttemptsLeft,
    ) -> Result<(Code, Cost), Stopped> {
        let mut set = self.set_of(position, attempts);
        let size = set.members.len();
        self.solve(&mut set, Cost::MAX, &position.symmetry)?;
        let cost = set.known.low;
        // Nothing beats a candidate that tells all the others apart. In the last attempt every
        // candidate is as good, and the one that tells most apart is best for playing on.
        let is_last = attempts == AttemptsLeft::new(1);
        if is_last || size <= PARTS {
            let parts = |guess| parts_by_member(&set.members, guess);
            let guess = set.members.iter().min_by_key(|guess| Reverse(parts(guess)));
            if let Some(guess) = guess.filter(|guess| is_last || parts(guess) + 1 == size) {
                return Ok((guess.code, cost));
            }
        }
        let (_, guess) = self.try_guesses(&set, cost + 1, &position.symmetry)?;
        Ok((guess.expect("a guess has the cost that was just proven"), cost))
    }

    /// A good guess for the root, without a proof. It is the best if only the most promising guesses
    /// are tried for each set: three of them, then nine, and so on as far as the budget allows.
    pub fn good_guess(mut self) -> Option<Code> {
        let whole_budget = self.budget.work;
        let mut good = None;
        self.width = 3;
        // A round takes about twice the work of all those before it.
        while self.width <= GREATEST_WIDTH && self.budget.work > whole_budget / 3 * 2 {
            self.memo = Memo::default();
            let set = self.set_of(self.root, AttemptsLeft::UNLIMITED);
            let Ok((_, guess)) = self.try_guesses(&set, Cost::MAX, &self.root.symmetry) else {
                break;
            };
            good = guess;
            self.width *= 3;
        }
        good
    }

    /// The cost of playing `guess` in `position`, and the best guesses after it.
    pub fn cost_of(
        &mut self,
        guess: Code,
        position: &Position,
        attempts: AttemptsLeft,
    ) -> Result<Cost, Stopped> {
        let set = self.set_of(position, attempts);
        self.examine(&set, guess, Cost::MAX, &position.symmetry)
    }

    fn set_of(&self, position: &Position, attempts: AttemptsLeft) -> Set {
        self.set(position.candidates.iter().copied().map(Member::of).collect(), attempts, PARTS)
    }

    fn set(&self, members: Vec<Member>, attempts: AttemptsLeft, branching: usize) -> Set {
        let size = members.len();
        let attempts = attempts.for_size(members.len());
        let key = key(&members, attempts.count().into());
        let remembered = self.memo.get(key, size);
        Set {
            known: remembered.unwrap_or_else(|| Known::by_size(size, branching, attempts)),
            members,
            attempts,
            key,
        }
    }

    /// Searches until the set's cost is known, or is proven to be `limit` or more.
    fn solve(&mut self, set: &mut Set, limit: Cost, symmetry: &Symmetry) -> Result<(), Stopped> {
        self.scan(set)?;
        let mut step = if set.members.len() <= SMALL && set.attempts == AttemptsLeft::UNLIMITED {
            1
        } else {
            Cost::MAX
        };
        while !set.known.is_exact && set.known.low < limit {
            let (low, guess) =
                self.try_guesses(set, limit.min(set.known.low.saturating_add(step)), symmetry)?;
            set.known.low = low;
            set.known.is_exact = guess.is_some();
            step = step.saturating_mul(2);
            self.memo.insert(set.key, set.known, set.members.len());
            if set.members.len() >= LARGE {
                (self.on_event)(SearchEvent::Proved(Lemma::of(set.key, set.known)));
            }
        }
        Ok(())
    }

    /// Raises the set's bound by the most parts that a guess splits it into.
    fn scan(&mut self, set: &mut Set) -> Result<(), Stopped> {
        if !set.known.is_exact && !set.known.is_scanned {
            // A probe can't win, so it must leave this many more parts than a member just to tie.
            // A large set needs the true count all the same, as that bounds its subsets too.
            let margin = match set.attempts.count() {
                2 => 1,
                _ if set.members.len() <= SMALL => 2,
                _ => 0,
            };
            let (parts, work) =
                self.counter.most_parts(&set.members, set.known.branching(), margin);
            self.budget.spend(work)?;
            set.known = Known::by_parts(set.members.len(), parts, set.attempts);
            self.memo.insert(set.key, set.known, set.members.len());
        }
        Ok(())
    }

    /// The best guess and its cost if that is below `limit`, or else a lower bound of `limit` or more.
    fn try_guesses(
        &mut self,
        set: &Set,
        mut limit: Cost,
        symmetry: &Symmetry,
    ) -> Result<(Cost, Option<Code>), Stopped> {
        let symmetry = symmetry.among(set.members.iter().map(|member| &member.code));
        let Trials { kept: trials, others: mut low, work, .. } =
            Trials::find(set, limit, &symmetry, &self.search.estimate, &self.counter);
        self.budget.spend(work)?;
        let mut best = None;
        for (index, trial) in trials.iter().enumerate().take(self.width) {
            if trial.low >= limit {
                continue;
            }
            if set.members.len() == self.root.candidates.len() {
                self.openings = trials.len();
                self.openings_tried = index;
            }
            let cost = self.examine(set, trial.guess, limit, &symmetry)?;
            low = low.min(cost);
            if cost < limit {
                limit = cost;
                best = Some(trial.guess);
                if cost == set.known.low {
                    break;
                }
            }
        }
        Ok((low, best))
    }

    /// The cost of `guess` if it is below `limit`, or else a lower bound of `limit` or more.
    fn examine(
        &mut self,
        set: &Set,
        guess: Code,
        limit: Cost,
        symmetry: &Symmetry,
    ) -> Result<Cost, Stopped> {
        let size = set.members.len();
        self.budget.spend(500 + 5 * size as u64)?;
        let (attempts, branching) = (set.attempts.next(), set.known.branching());
        let by_size = |size| least_cost(size, 1, branching, branching, attempts);
        let division = divide(&set.members, guess);
        let mut sizes = division.sizes;
        let mut low = size as Cost + sizes.into_iter().map(by_size).sum::<Cost>();
        // Most guesses are refuted by their largest part, so the others are not even collected.
        let mut parts = Vec::new();
        while let Some(largest) = sizes.iter().position_max().filter(|&part| sizes[part] > 0) {
            let mut part = self.set(division.part(largest), attempts, branching);
            self.scan(&mut part)?;
            low = low + part.known.low - by_size(mem::take(&mut sizes[largest]));
            if low >= limit {
                return Ok(low);
            }
            parts.push(part);
        }
        self.budget.spend(40 * symmetry.size() as u64)?;
        self.raise_bounds(&mut parts, size, limit, &symmetry.after(guess))?;
        Ok(total(size, &parts))
    }

    /// Searches the `parts` of a set of `size` until all are solved, or they cost `limit` together.
    ///
    /// Raising a bound a little is far cheaper than raising it a lot, so the amount that is missing
    /// to `limit` is shared out among the parts.
    fn raise_bounds(
        &mut self,
        parts: &mut [Set],
        size: usize,
        limit: Cost,
        symmetry: &Symmetry,
    ) -> Result<(), Stopped> {
        // These weights needed the least work among those tried.
        let weight = |part: &Set| {
            let beyond_small = part.members.len().saturating_sub(SMALL) as Cost;
            if part.known.is_exact { 0 } else { 1 + (100 * beyond_small).isqrt() }
        };
        while total(size, parts) < limit && parts.iter().any(|part| !part.known.is_exact) {
            for index in 0..parts.len() {
                let missing = limit.saturating_sub(total(size, parts));
                let own = weight(&parts[index]);
                if missing > 0 && own > 0 {
                    let share = missing
                        .saturating_mul(own)
                        .div_ceil(parts[index..].iter().map(weight).sum());
                    let target = parts[index].known.low.saturating_add(share);
                    self.solve(&mut parts[index], target, symmetry)?;
                }
                if size == self.root.candidates.len() {
                    self.report_progress(&parts[..=index]);
                }
            }
        }
        Ok(())
    }

    fn report_progress(&self, parts_done: &[Set]) {
        let size = self.root.candidates.len();
        let done: usize = parts_done.iter().map(|part| part.members.len()).sum();
        (self.on_event)(SearchEvent::Progress {
            done: self.openings_tried * size + done,
            all: self.openings * size,
        });
    }
}

/// A lower bound for a guess: it is played once for each of `size` secrets, and its `parts` follow.
fn total(size: usize, parts: &[Set]) -> Cost {
    size as Cost + parts.iter().map(|part| part.known.low).sum::<Cost>()
}

//! The exact search: the fewest guesses, added up over the candidates, by branch and bound.
//!
//! A guess is dropped as soon as the lower bounds of its parts add up to the best total so far.
//! The bounds are raised in passes, the cheapest first: by a part's size, by the most parts that
//! any guess splits it into, and by searching it, only as far as the refutation needs.

mod bound;
mod memo;
mod table;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, Ordering};

use self::bound::least_cost;
pub use self::bound::{AttemptsLeft, Cost};
pub use self::memo::Lemma;
use self::memo::{Known, Memo};
use self::table::{Key, Member, PartsNeeded, Table};
use super::kernel::Kernel;
use super::position::Position;
use super::search::Search;
use super::split::{PARTS, Split};
use super::symmetry::Symmetry;
use crate::engine::Code;

/// Up to this size a set's cost is close to its first bound, so it is sought from there upwards.
const SMALL: usize = 36;
/// The bounds of sets of this size and more are worth reporting.
const LARGE: usize = 120;

/// How far a search may go.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    /// In units of work that are the same on every machine, each about a nanosecond.
    pub work: u64,
    pub cancelled: &'a AtomicBool,
}

/// The budget ran out, or the search was cancelled.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stopped;

/// What a long search tells of itself.
#[derive(Debug, Clone, Copy)]
pub enum SearchEvent {
    Progress { done: usize, all: usize },
    Proved(Lemma),
}

pub struct Exact<'a> {
    search: &'a Search,
    root: &'a Position,
    table: Table<'a>,
    memo: Memo,
    budget: Budget<'a>,
    on_event: &'a (dyn Fn(SearchEvent) + Sync),
    /// How many first guesses are worth trying, and how many have been.
    openings: usize,
    openings_tried: usize,
}

/// Some of the root's candidates, to be solved in some attempts.
struct Set {
    members: Vec<Member>,
    attempts: AttemptsLeft,
    key: Key,
    known: Known,
}

/// A guess worth trying. They are tried in the order of these fields.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Trial {
    estimate: usize,
    is_probe: bool,
    guess: Code,
    low: Cost,
}

impl<'a> Exact<'a> {
    pub fn new(search: &'a Search, root: &'a Position, budget: Budget<'a>) -> Self {
        Self {
            search,
            root,
            table: Table::new(search, root),
            memo: Memo::default(),
            budget,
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

    /// The bytes that the search's table takes, if it is needed.
    pub fn table_size(&self) -> usize {
        self.table.size()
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
        if set.members.len() <= 2 || attempts == AttemptsLeft::new(1) {
            return Ok((position.candidates[0], set.known.low));
        }
        self.solve(&mut set, Cost::MAX, &position.symmetry)?;
        let cost = set.known.low;
        // A candidate that splits the others perfectly is found without the table.
        if let Some(guess) = self.table.separating_member(&set.members) {
            return Ok((guess, cost));
        }
        let (_, guess) = self.try_guesses(&set, cost + 1, &position.symmetry)?;
        Ok((guess.expect("a guess has the cost that was just proven"), cost))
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
        let index = |code| self.root.candidates.binary_search(code).ok();
        let member = |code| {
            index(code)
                .and_then(|index| index.try_into().ok())
                .expect("the root leads to the position")
        };
        self.set(position.candidates.iter().map(member).collect(), attempts, PARTS)
    }

    fn set(&self, members: Vec<Member>, attempts: AttemptsLeft, branching: usize) -> Set {
        let size = members.len();
        let attempts = attempts.for_size(members.len());
        let key = self.table.key(&members, attempts);
        let remembered = if size > 3 { self.memo.get(key) } else { None };
        Set {
            known: remembered.unwrap_or_else(|| Known::by_size(size, branching, attempts)),
            members,
            attempts,
            key,
        }
    }

    /// Raises the set's bound to its cost, or to `limit` at least.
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
            let (parts, work) =
                self.table.most_parts(&set.members, set.known.branching(), set.attempts);
            self.spend(work)?;
            set.known = Known::by_parts(set.members.len(), parts, set.attempts);
            if set.members.len() > 3 {
                self.memo.insert(set.key, set.known, set.members.len());
            }
        }
        Ok(())
    }

    /// The cheapest guess below `limit` with its cost, or else a bound that is `limit` at least.
    fn try_guesses(
        &mut self,
        set: &Set,
        mut limit: Cost,
        symmetry: &Symmetry,
    ) -> Result<(Cost, Option<Code>), Stopped> {
        let codes = self.table.codes(&set.members);
        let symmetry = symmetry.among(&codes);
        let (trials, mut low) = self.trials(set, &codes, limit, &symmetry)?;
        let mut best = None;
        for (index, trial) in trials.iter().enumerate() {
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

    /// The guesses whose parts are small enough to cost less than `limit`, the most promising
    /// first and no two equivalent; and a bound for all the others.
    fn trials(
        &mut self,
        set: &Set,
        codes: &[Code],
        limit: Cost,
        symmetry: &Symmetry,
    ) -> Result<(Vec<Trial>, Cost), Stopped> {
        let size = codes.len();
        let branching = set.known.branching();
        let lows: Vec<Cost> = (0..=size)
            .map(|part| least_cost(part, 1, branching, branching, set.attempts.next()))
            .collect();
        let low_of = |split: &Split| {
            size as Cost + split.sizes.iter().map(|&part| lows[part]).sum::<Cost>()
                - lows[usize::from(split.could_win)]
        };
        let by_parts =
            |parts: usize, wins: usize| least_cost(size, wins, parts, branching, set.attempts);
        let fewest_parts = |wins| {
            (1..=branching).find(|&parts| by_parts(parts, wins) < limit).unwrap_or(branching + 1)
        };
        let needed = PartsNeeded { by_probe: fewest_parts(0).max(2), by_member: fewest_parts(1) };
        // A guess that leaves one part too few bounds all those that are not looked at.
        let mut others = by_parts(needed.by_probe - 1, 0);
        if needed.by_member > 1 {
            others = others.min(by_parts(needed.by_member - 1, 1));
        }
        others = others.max(limit);

        let kernel = Kernel::new(codes[0].digits().len(), codes);
        let mut trials = Vec::new();
        let mut weighed = 0;
        let mut compared = 0;
        let work = self.table.for_guesses_with(&set.members, needed, |anagrams| {
            if !symmetry.keeps_digits(anagrams.lowest) {
                return;
            }
            kernel.split_each(anagrams.chosen.iter().copied(), |guess, split| {
                weighed += 1;
                let low = low_of(&split);
                if low >= limit {
                    others = others.min(low);
                    return;
                }
                compared += 1;
                if symmetry.keeps(guess) {
                    let estimate = self.search.estimate.after(&split);
                    trials.push(Trial { estimate, is_probe: !split.could_win, guess, low });
                }
            });
        });
        let comparing = compared * 60 * (1 + symmetry.size() as u64 / 4);
        self.spend(
            work + weighed * (40 + size as u64 / 8) + comparing + 100 * trials.len() as u64,
        )?;
        trials.sort_unstable();
        Ok((trials, others))
    }

    /// The cost of `guess` if it is below `limit`, or else a bound that is `limit` at least.
    fn examine(
        &mut self,
        set: &Set,
        guess: Code,
        limit: Cost,
        symmetry: &Symmetry,
    ) -> Result<Cost, Stopped> {
        let size = set.members.len();
        self.spend(1500 + 10 * size as u64 + 40 * symmetry.size() as u64)?;
        let parts = self.table.divide(&set.members, guess).filter(|members| !members.is_empty());
        let mut parts: Vec<Set> = parts
            .map(|members| self.set(members, set.attempts.next(), set.known.branching()))
            .collect();
        parts.sort_by_key(|part| Reverse(part.members.len()));
        for index in 0..parts.len() {
            if total(size, &parts) >= limit {
                return Ok(total(size, &parts));
            }
            self.scan(&mut parts[index])?;
        }
        self.raise_bounds(&mut parts, size, limit, &symmetry.after(guess))?;
        Ok(total(size, &parts))
    }

    /// Searches the `parts` of a set of `size` until all are solved, or they cost `limit` together.
    ///
    /// A bound is far cheaper to raise a little than a lot, so every part is to give its share.
    fn raise_bounds(
        &mut self,
        parts: &mut [Set],
        size: usize,
        limit: Cost,
        symmetry: &Symmetry,
    ) -> Result<(), Stopped> {
        let weight =
            |part: &Set| if part.known.is_exact { 0 } else { (part.members.len() as Cost).pow(2) };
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

    fn spend(&mut self, work: u64) -> Result<(), Stopped> {
        self.budget.work = self.budget.work.saturating_sub(work);
        if self.budget.work == 0 || self.budget.cancelled.load(Ordering::Relaxed) {
            Err(Stopped)
        } else {
            Ok(())
        }
    }
}

/// The least that a guess costs: itself for each of `size` secrets, and then its `parts`.
fn total(size: usize, parts: &[Set]) -> Cost {
    size as Cost + parts.iter().map(|part| part.known.low).sum::<Cost>()
}

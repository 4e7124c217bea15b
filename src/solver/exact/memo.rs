//! Remembers the costs and lower bounds that have been proven for sets of candidates.

use std::fmt;
use std::str::FromStr;

use foldhash::HashMap;

use super::bound::{AttemptsLeft, Cost, least_cost};
use crate::solver::member::{Key, Member};
use crate::solver::part_counter::MostParts;
use crate::solver::split::PARTS;

/// With this many sets the memo forgets the small ones, which are quick to prove again.
const CAPACITY: usize = 14_000_000;
const WORTH_KEEPING: u8 = 30;
/// Up to this size, working a set out again is quicker than storing it and looking it up.
const TINY: usize = 16;

/// Some of the root's candidates, to be solved in some attempts.
pub struct Set {
    pub members: Vec<Member>,
    pub attempts: AttemptsLeft,
    pub key: Key,
    pub known: Known,
}

#[derive(Debug, Clone, Copy)]
pub struct Known {
    pub low: Cost,
    pub is_exact: bool,
    pub is_scanned: bool,
    /// No guess splits the set, or any subset, into more parts than this, not counting the win.
    branching: u8,
    size: u8,
}

impl Known {
    pub fn by_size(size: usize, branching: usize, attempts: AttemptsLeft) -> Self {
        let low = least_cost(size, 1, branching, branching, attempts);
        Self::new(low, size <= 2 || attempts.count() <= 1, false, branching)
    }

    pub fn by_parts(
        size: usize,
        MostParts { by_member, by_any }: MostParts,
        attempts: AttemptsLeft,
    ) -> Self {
        let member = least_cost(size, 1, by_member, by_any, attempts);
        let probe = least_cost(size, 0, by_any, by_any, attempts);
        // The bound is the true cost if the parts are single codes and at most one pair, or if no
        // third attempt is left.
        let is_met = |wins: usize, parts: usize| wins + parts + 1 >= size || attempts.count() <= 2;
        let is_exact = if member <= probe { is_met(1, by_member) } else { is_met(0, by_any) };
        Self::new(member.min(probe), is_exact, true, by_any)
    }

    fn new(low: Cost, is_exact: bool, is_scanned: bool, branching: usize) -> Self {
        Self {
            low,
            is_exact,
            is_scanned,
            branching: branching.try_into().unwrap_or(u8::MAX),
            size: u8::MAX,
        }
    }

    pub fn branching(self) -> usize {
        self.branching.into()
    }
}

#[derive(Default)]
pub struct Memo(HashMap<Key, Known>);

impl Memo {
    pub fn get(&self, key: Key, size: usize) -> Option<Known> {
        if size > TINY { self.0.get(&key).copied() } else { None }
    }

    pub fn insert(&mut self, key: Key, known: Known, size: usize) {
        if size <= TINY {
            return;
        }
        if self.0.len() >= CAPACITY {
            self.0.retain(|_, known| known.size >= WORTH_KEEPING);
            if self.0.len() >= CAPACITY / 2 {
                self.0.retain(|_, known| known.size == u8::MAX);
            }
        }
        self.0.insert(key, Known { size: size.try_into().unwrap_or(u8::MAX), ..known });
    }

    pub fn assume(&mut self, Lemma { key, low, is_exact }: Lemma) {
        self.0.insert(key, Known::new(low, is_exact, true, PARTS));
    }
}

/// A set's cost or a bound on it, as a line of text: `KEY = COST` or `KEY >= COST`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lemma {
    key: Key,
    low: Cost,
    is_exact: bool,
}

impl Lemma {
    pub(super) fn of(key: Key, Known { low, is_exact, .. }: Known) -> Self {
        Self { key, low, is_exact }
    }
}

impl fmt::Display for Lemma {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { key: [high, rest], low, .. } = self;
        let relation = if self.is_exact { "=" } else { ">=" };
        write!(f, "{high:016x} {rest:016x} {relation} {low}.")
    }
}

impl FromStr for Lemma {
    type Err = ();

    /// A line that was cut short lacks its full stop, and is refused.
    fn from_str(line: &str) -> Result<Self, ()> {
        let words: Vec<&str> = line.strip_suffix('.').ok_or(())?.split(' ').collect();
        let [high, rest, relation @ ("=" | ">="), low] = words[..] else { return Err(()) };
        let half = |hex| u64::from_str_radix(hex, 16).or(Err(()));
        Ok(Self {
            key: [half(high)?, half(rest)?],
            low: low.parse().or(Err(()))?,
            is_exact: relation == "=",
        })
    }
}

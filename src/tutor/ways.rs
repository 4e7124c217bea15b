//! The ways in which a row can get its pegs. The walk picks one, and an argument by cases lists all.

use super::{Fact, Facts};
use crate::engine::{Clue, Pattern, Rules};

/// What limits the digits that may be added to a pattern.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub rules: Rules,
    pub known: Facts,
    /// The rows that have their pegs, and must get no more.
    pub settled: &'a [Clue],
}

impl Limits<'_> {
    pub fn allow(self, pattern: Pattern, slot: usize, digit: u8) -> bool {
        pattern.can_take(digit, self.rules)
            && !self.known.contains(!Fact::at(digit, slot))
            && !self.settled.iter().any(|&clue| pattern.with(slot, digit).overshoots(clue))
    }

    /// Each way to add just enough digits to `start` for the `clue` to earn its pegs. Every code
    /// that matches `start` and fits the clue and these limits matches one of them.
    pub fn ways(self, start: Pattern, clue: Clue) -> Vec<Pattern> {
        let mut ways = Vec::new();
        self.extend(start, 0, clue, &mut ways);
        // With duplicates, a later copy of a digit can make an earlier one needless.
        ways.retain(|way| {
            let mut added = start.gaps().filter(|&slot| way.slots()[slot].is_some());
            added.all(|slot| way.without(slot).score(clue.guess()) != clue.feedback())
        });
        ways
    }

    /// Whether each gap can take some digit, and each digit that is known to be in has a place.
    pub fn leave_room(self, pattern: Pattern) -> bool {
        let is_missing = |&digit: &u8| {
            self.known.contains(Fact::present(digit)) && !pattern.slots().contains(&Some(digit))
        };
        let mut missing = self.rules.digits().filter(is_missing);
        missing.clone().count() <= pattern.gaps().count()
            && missing.all(|digit| pattern.gaps().any(|slot| self.allow(pattern, slot, digit)))
            && pattern
                .gaps()
                .all(|slot| self.rules.digits().any(|digit| self.allow(pattern, slot, digit)))
    }

    fn extend(self, pattern: Pattern, from_slot: usize, clue: Clue, ways: &mut Vec<Pattern>) {
        let guess = clue.guess();
        let so_far = pattern.score(guess);
        if so_far == clue.feedback() {
            return ways.push(pattern);
        }
        for slot in pattern.gaps().filter(|&slot| slot >= from_slot) {
            for digit in guess.different_digits() {
                let longer = pattern.with(slot, digit);
                if longer.score(guess) != so_far
                    && !longer.overshoots(clue)
                    && self.allow(pattern, slot, digit)
                {
                    self.extend(longer, slot + 1, clue, ways);
                }
            }
        }
    }
}

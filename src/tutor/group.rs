//! Statements such as "exactly one of 8 and 9 is in", which is how people reason.

use itertools::Itertools;

use super::{Fact, Facts};
use crate::engine::{Clue, Code, Rules};

/// More clues than this are too many to add up in the head.
const MOST_CLUES: usize = 3;

/// A set of digits, one bit each.
type Digits = u16;

/// Exactly `count` of the code's places hold one of some digits. It follows from its clues alone.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Group {
    digits: Digits,
    pub count: u32,
    /// The indices of the clues, in ascending order.
    pub clues: Vec<usize>,
}

/// The smallest groups that follow from the `chosen` clues, and those that pass
/// [`Group::is_leftover`], sorted by size. It omits a group whose digits are all in or all out.
pub fn groups(rules: Rules, clues: &[Clue], chosen: &[usize]) -> Vec<Group> {
    let length = rules.length().try_into().unwrap_or(u32::MAX);
    let whole_code = Group { digits: rules.digit_bits(), count: length, clues: Vec::new() };
    let rows = chosen.iter().filter_map(|&index| Group::of_row(index, clues[index], rules));
    let found = with_differences(rows.chain([whole_code]).collect(), rules);
    let is_smallest = |group: &Group| {
        !found.iter().any(|part| part.digits != group.digits && part.digits & !group.digits == 0)
    };
    let open = found.iter().filter(|group| !group.clues.is_empty() && !group.is_decided(rules));
    let telling = open.filter(|group| is_smallest(group) || group.is_leftover(rules, clues));
    telling.cloned().sorted_by_key(|group| (group.digits.count_ones(), group.digits)).collect()
}

/// The `new` groups, and every group that follows from subtracting one from another.
fn with_differences(mut new: Vec<Group>, rules: Rules) -> Vec<Group> {
    let mut found: Vec<Group> = Vec::new();
    let mut is_found = [false; 1 << Code::BASE];
    while !new.is_empty() {
        let earlier = found.len();
        // The same digits come up in many ways. Only the one of the fewest clues is kept.
        for group in new.drain(..).sorted_by_key(|group| group.clues.len()) {
            if !is_found[usize::from(group.digits)] {
                is_found[usize::from(group.digits)] = true;
                found.push(group);
            }
        }
        for (index, latest) in found.iter().enumerate().skip(earlier) {
            for before in &found[..index] {
                for (one, other) in [(latest, before), (before, latest)] {
                    if !is_found[usize::from(one.digits & !other.digits)] {
                        new.extend(one.less(other, rules));
                    }
                }
            }
        }
    }
    found
}

fn digits_of(code: Code) -> Digits {
    code.digits().iter().fold(0, |digits, digit| digits | 1 << digit)
}

impl Group {
    pub fn digits(&self) -> Vec<u8> {
        (0..10).filter(|digit| self.digits & 1 << digit != 0).collect()
    }

    /// Whether the `notes` leave one of its digits open.
    pub fn says_more_than(&self, notes: Facts) -> bool {
        let is_open = |present: Fact| !notes.contains(present) && !notes.contains(!present);
        self.digits().into_iter().map(Fact::present).any(is_open)
    }

    /// Whether this is a leftover group: it has exactly the digits that two or three rows did not
    /// use, and their pegs account for the rest of the code.
    pub(super) fn is_leftover(&self, rules: Rules, clues: &[Clue]) -> bool {
        let rows = self.clues.iter().map(|&index| clues[index]);
        let played = rows.clone().fold(0, |digits, clue| digits | digits_of(clue.guess()));
        let pegs: u32 = rows.map(|clue| u32::from(clue.feedback().correct())).sum();
        self.clues.len() > 1
            && self.digits == !played & rules.digit_bits()
            && (self.count + pegs) as usize == rules.length()
    }

    /// The group of one row's digits. `None` if the code could hold more copies than earned pegs.
    fn of_row(index: usize, clue: Clue, rules: Rules) -> Option<Self> {
        let guess = clue.guess();
        let pegs = clue.feedback().correct();
        let fewest_copies = guess.copies().min()?;
        if rules.duplicates() && usize::from(pegs) >= fewest_copies {
            return None;
        }
        Some(Self { digits: digits_of(guess), count: pegs.into(), clues: vec![index] })
    }

    /// Subtracts the digits of `other`. `None` if the count of the rest can't be deduced.
    fn less(&self, other: &Self, rules: Rules) -> Option<Self> {
        let digits = self.digits & !other.digits;
        let shared = self.digits & other.digits;
        if digits == 0 || shared == 0 {
            return None;
        }
        let only_other = (other.digits & !shared).count_ones();
        let count_among_shared = if only_other == 0 || other.count == 0 {
            other.count
        } else if rules.duplicates() {
            return None;
        } else if other.count == other.digits.count_ones() {
            shared.count_ones()
        } else if other.count == self.count + only_other {
            // The other group needs all of this one's places, and every digit of its own.
            self.count
        } else if self.count == other.count + digits.count_ones() {
            other.count
        } else {
            return None;
        };
        let count = self.count.checked_sub(count_among_shared)?;
        let clues = self.clues.iter().merge(&other.clues).dedup().copied();
        if clues.clone().count() > MOST_CLUES {
            return None;
        }
        Some(Self { digits, count, clues: clues.collect() })
    }

    fn is_decided(&self, rules: Rules) -> bool {
        self.count == 0 || (!rules.duplicates() && self.count == self.digits.count_ones())
    }
}

use std::fmt::{self, Write};

use super::code::score;
use super::{Clue, Code, Feedback, Rules};

/// A partial code, in which some slots may still be empty. It is written `75__`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pattern {
    slots: [Option<u8>; Code::MAX_LENGTH],
    length: usize,
}

impl Pattern {
    pub fn empty(rules: Rules) -> Self {
        Self { slots: [None; Code::MAX_LENGTH], length: rules.length() }
    }

    /// Takes at most [`Code::MAX_LENGTH`] slots.
    pub fn from_slots(slots: impl IntoIterator<Item = Option<u8>>) -> Self {
        let mut pattern = Self { slots: [None; Code::MAX_LENGTH], length: 0 };
        for (own, slot) in pattern.slots.iter_mut().zip(slots) {
            *own = slot;
            pattern.length += 1;
        }
        pattern
    }

    pub fn slots(&self) -> &[Option<u8>] {
        &self.slots[..self.length]
    }

    /// Each slot that has a digit, with that digit.
    pub fn fills(self) -> impl Iterator<Item = (usize, u8)> + Clone {
        (0..self.length).filter_map(move |slot| Some((slot, self.slots[slot]?)))
    }

    pub fn gaps(self) -> impl Iterator<Item = usize> {
        (0..self.length).filter(move |&slot| self.slots[slot].is_none())
    }

    pub fn is_empty(self) -> bool {
        self.fills().next().is_none()
    }

    /// The code, once every slot is filled.
    pub fn code(self) -> Option<Code> {
        let is_full = self.gaps().next().is_none();
        is_full.then(|| Code::from_digits(self.fills().map(|(_, digit)| digit)))
    }

    pub fn with(mut self, slot: usize, digit: u8) -> Self {
        self.slots[slot] = Some(digit);
        self
    }

    pub fn without(mut self, slot: usize) -> Self {
        self.slots[slot] = None;
        self
    }

    /// Whether filling the gaps could make it `code`.
    pub fn matches(self, code: Code) -> bool {
        self.fills().all(|(slot, digit)| code.digits()[slot] == digit)
    }

    /// Whether the `rules` allow `digit` in one of the gaps.
    pub fn can_take(self, digit: u8, rules: Rules) -> bool {
        rules.digits().contains(&digit)
            && (rules.duplicates() || !self.slots.contains(&Some(digit)))
    }

    pub fn is_legal(self, rules: Rules) -> bool {
        self.length == rules.length()
            && self.fills().all(|(slot, digit)| self.without(slot).can_take(digit, rules))
    }

    /// The pegs that `guess` earns from the digits so far.
    pub fn score(self, guess: Code) -> Feedback {
        score(self.fills(), guess)
    }

    /// Whether the digits so far give the clue's guess more pegs, or more exact ones, than it
    /// earned. No further digit can take those away.
    pub fn overshoots(self, clue: Clue) -> bool {
        let so_far = self.score(clue.guess());
        let earned = clue.feedback();
        so_far.exact() > earned.exact() || so_far.correct() > earned.correct()
    }

    /// Whether the gaps can be filled so that the code fits this one clue.
    pub fn can_fit(self, clue: Clue, rules: Rules) -> bool {
        if self.overshoots(clue) {
            return false;
        }
        let so_far = self.score(clue.guess());
        let earned = clue.feedback();
        let missing = (earned.exact() - so_far.exact()).max(earned.correct() - so_far.correct());
        if usize::from(missing) > self.gaps().count() {
            return false;
        }
        let Some(gap) = self.gaps().next() else { return true };
        let mut digits = rules.digits().filter(|&digit| self.can_take(digit, rules));
        digits.any(|digit| self.with(gap, digit).can_fit(clue, rules))
    }
}

impl From<Code> for Pattern {
    fn from(code: Code) -> Self {
        Self::from_slots(code.digits().iter().copied().map(Some))
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for slot in self.slots() {
            f.write_char(slot.map_or('_', |digit| char::from(b'0' + digit)))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::testing::{any_deal, code, pattern, seeded};

    #[test]
    fn a_half_typed_row_earns_what_its_digits_earn() {
        assert_eq!(pattern("75__").score(code("4567")), Feedback::new(1, 1));
        assert_eq!(pattern("11__").score(code("0012")), Feedback::new(0, 1));
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn a_pattern_can_fit_a_clue_just_when_some_code_like_it_does((rules, secret, codes) in any_deal(4), kept in 0..32u8) {
            for pair in codes.windows(2) {
                let slots = pair[0].digits().iter().enumerate();
                let pattern = Pattern::from_slots(slots.map(|(slot, &digit)| (kept >> slot & 1 == 1).then_some(digit)));
                let clue = Clue::new(pair[1], secret.score(pair[1]));
                let some_code_fits = rules.codes().any(|code| pattern.matches(code) && clue.allows(code));
                prop_assert_eq!(pattern.can_fit(clue, rules), some_code_fits);
            }
        }
    }
}

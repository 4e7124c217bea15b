//! Finds the codes that fit some clues. It fills one slot at a time, and backtracks early.

use std::ops::ControlFlow;

use super::{Fact, Facts};
use crate::engine::{Clue, Code, Rules};

/// What is true of every code that fits the clues: all that can be proven. None if no code fits.
pub fn provable(rules: Rules, clues: &[Clue]) -> Option<Facts> {
    let mut shared: Option<Facts> = None;
    let _ = Enumeration::new(rules, clues, Facts::default()).visit(&mut |code| {
        let facts = Facts::of(code, rules);
        shared = Some(shared.map_or(facts, |shared| shared & facts));
        ControlFlow::Continue(())
    });
    shared
}

/// The lowest codes, at most `limit` of them, that fit the clues and of which `assumed` is true.
pub(super) fn fitting(rules: Rules, clues: &[Clue], assumed: Facts, limit: usize) -> Vec<Code> {
    let mut codes = Vec::new();
    let _ = Enumeration::new(rules, clues, assumed.with_consequences(rules)).visit(&mut |code| {
        if (assumed - Facts::of(code, rules)).is_empty() {
            codes.push(code);
        }
        if codes.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    codes
}

struct Enumeration<'a> {
    rules: Rules,
    clues: &'a [Clue],
    assumed: Facts,
    digits: Vec<u8>,
    /// The `(exact, correct)` pegs so far, indexed by `digits placed * clues.len() + clue`.
    pegs: Vec<(usize, usize)>,
}

impl<'a> Enumeration<'a> {
    fn new(rules: Rules, clues: &'a [Clue], assumed: Facts) -> Self {
        Self {
            rules,
            clues,
            assumed,
            digits: Vec::new(),
            pegs: vec![(0, 0); clues.len() * (rules.length() + 1)],
        }
    }

    fn visit(&mut self, found: &mut impl FnMut(Code) -> ControlFlow<()>) -> ControlFlow<()> {
        if self.digits.len() == self.rules.length() {
            return found(Code::from_digits(self.digits.iter().copied()));
        }
        for digit in self.rules.digits() {
            if self.try_digit(digit) {
                self.digits.push(digit);
                self.visit(found)?;
                self.digits.pop();
            }
        }
        ControlFlow::Continue(())
    }

    /// Whether every clue could still earn its pegs with `digit` in the next slot. On the way it
    /// counts the pegs so far, for the slot after.
    fn try_digit(&mut self, digit: u8) -> bool {
        let copies =
            |digits: &[u8]| digits.iter().map(|&other| usize::from(other == digit)).sum::<usize>();
        let slot = self.digits.len();
        let earlier = copies(&self.digits);
        if (earlier > 0 && !self.rules.duplicates())
            || self.assumed.contains(!Fact::at(digit, slot))
        {
            return false;
        }
        let slots_left = self.rules.length() - slot - 1;
        let is_within_reach =
            |so_far: usize, earned: u8| (so_far..=so_far + slots_left).contains(&earned.into());
        let count = self.clues.len();
        for (index, clue) in self.clues.iter().enumerate() {
            let guess = clue.guess();
            let (mut exact, mut correct) = self.pegs[slot * count + index];
            exact += usize::from(guess.digits()[slot] == digit);
            correct += usize::from(copies(guess.digits()) > earlier);
            if !is_within_reach(exact, clue.feedback().exact())
                || !is_within_reach(correct, clue.feedback().correct())
            {
                return false;
            }
            self.pegs[(slot + 1) * count + index] = (exact, correct);
        }
        true
    }
}

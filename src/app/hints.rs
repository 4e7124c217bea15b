use crate::journal::{Mark, Notes};
use crate::solver::{Advice, Fact};

/// The hints of one game. Each request before the next guess gives away more.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Hints {
    pub shown: Option<Hint>,
    pub advice: Option<Advice>,
    /// The requests that wait for the advice.
    requests: usize,
    told: Vec<Fact>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    Deduction(Fact),
    Guess,
    LastCodes,
}

impl Hints {
    pub(super) fn request(&mut self, notes: &Notes) {
        let Some(advice) = &self.advice else { return self.requests += 1 };
        let is_new = |fact: &Fact| !self.told.contains(fact) && !is_noted(*fact, notes);
        self.shown = Some(match (self.shown, advice.facts.iter().copied().find(is_new)) {
            (None, Some(fact)) => {
                self.told.push(fact);
                Hint::Deduction(fact)
            }
            (Some(Hint::Guess | Hint::LastCodes), _) if advice.few.len() > 1 => Hint::LastCodes,
            _ => Hint::Guess,
        });
    }

    pub(super) fn are_waiting(&self) -> bool {
        self.requests > 0
    }

    pub(super) fn receive(&mut self, advice: Option<Advice>, notes: &Notes) {
        self.advice = advice;
        (0..std::mem::take(&mut self.requests)).for_each(|_| self.request(notes));
    }

    pub(super) fn next_turn(&mut self) {
        (self.requests, self.shown, self.advice) = (0, None, None);
    }
}

fn is_noted(fact: Fact, notes: &Notes) -> bool {
    match fact {
        Fact::At { digit, slot } => notes.get(digit, Some(slot)) == Mark::Yes,
        Fact::In(digit) => notes.get(digit, None) == Mark::Yes,
        Fact::Out(digit) => notes.get(digit, None) == Mark::No,
        Fact::NotAt { digit, slot } => notes.get(digit, Some(slot)) == Mark::No,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::Player;

    fn hint_after(keys: &str) -> Option<Hint> {
        Player::at_board("120").press("012 Enter").press(keys).board().hints.shown
    }

    #[test]
    fn hints_give_a_deduction_then_the_best_guess_then_the_last_codes() {
        let hints = [Hint::Deduction(Fact::In(0)), Hint::Guess, Hint::LastCodes];
        assert_eq!(["h", "hh", "hhh"].map(hint_after), hints.map(Some));
    }

    #[test]
    fn a_deduction_that_was_told_or_noted_is_not_told_again() {
        assert_eq!(hint_after("h 345 Enter h"), Some(Hint::Deduction(Fact::In(1))));
        assert_eq!(hint_after("Tab 0i 1i Tab h"), Some(Hint::Deduction(Fact::In(2))));
    }

    #[test]
    fn a_hint_stays_while_it_is_typed_and_goes_with_the_guess() {
        assert_eq!([hint_after("h 345"), hint_after("h 345 Enter")], [hint_after("h"), None]);
    }
}

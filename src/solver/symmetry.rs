//! Finds guesses that are equivalent by symmetry, so that a search tries only the lowest of them.

use std::array;

use crate::engine::{Code, Rules};

/// A reordering of the positions that, with the digits renamed, leaves every played guess as it is.
#[derive(Debug, Clone, Copy)]
struct Shuffle {
    sources: [usize; Code::MAX_LENGTH],
    renamed: Renaming,
}

/// A one-to-one renaming of digits, learnt pair by pair.
#[derive(Debug, Clone, Copy, Default)]
pub struct Renaming([Option<u8>; Code::BASE]);

impl Renaming {
    /// This renaming, extended to turn `from` into `to`, unless the two disagree with it.
    pub fn extended(mut self, from: Code, to: Code) -> Option<Self> {
        for (&old, &new) in from.digits().iter().zip(to.digits()) {
            match self.0[usize::from(old)] {
                Some(known) if known == new => {}
                None if !self.0.contains(&Some(new)) => self.0[usize::from(old)] = Some(new),
                _ => return None,
            }
        }
        Some(self)
    }

    /// Renames `code`. The digits not learnt yet take the free names, in order.
    pub fn apply(self, code: Code) -> Code {
        let mut free = (0..).filter(|&name| !self.0.contains(&Some(name)));
        let names = self.0.map(|name| name.or_else(|| free.next()).unwrap_or_default());
        Code::from_digits(code.digits().iter().map(|&digit| names[usize::from(digit)]))
    }
}

impl Shuffle {
    fn reorder(&self, code: Code) -> Code {
        let digits = code.padded();
        Code::from_digits(self.sources[..code.digits().len()].iter().map(|&slot| digits[slot]))
    }
}

/// The digits and positions that are still interchangeable after the guesses so far.
#[derive(Debug, Clone)]
pub struct Symmetry {
    duplicates: bool,
    in_play: Digits,
    unplayed: Digits,
    /// The digits that no candidate holds.
    dead: Digits,
    shuffles: Vec<Shuffle>,
}

/// A set of digits, one bit each.
type Digits = u16;

fn digits_of(code: Code) -> Digits {
    code.digits().iter().fold(0, |set, digit| set | 1 << digit)
}

impl Symmetry {
    pub fn at_start(rules: Rules) -> Self {
        let mut orders = vec![array::from_fn(|slot| slot)];
        for slot in 1..rules.length() {
            let swapped = |mut order: [usize; Code::MAX_LENGTH], other| {
                order.swap(slot, other);
                order
            };
            orders = orders
                .iter()
                .flat_map(|&order| (0..=slot).rev().map(move |other| swapped(order, other)))
                .collect();
        }
        let shuffle = |&sources| Shuffle { sources, renamed: Renaming::default() };
        Self {
            duplicates: rules.duplicates(),
            in_play: rules.digit_bits(),
            unplayed: rules.digit_bits(),
            dead: 0,
            // The first order leaves everything in place.
            shuffles: orders[1..].iter().map(shuffle).collect(),
        }
    }

    pub fn after(&self, guess: Code) -> Self {
        let surviving = self.shuffles.iter().filter_map(|shuffle| {
            let renamed = shuffle.renamed.extended(shuffle.reorder(guess), guess)?;
            Some(Shuffle { renamed, ..*shuffle })
        });
        Self { unplayed: self.unplayed & !digits_of(guess), shuffles: surviving.collect(), ..*self }
    }

    /// This symmetry, with the digits that none of the `candidates` holds interchangeable as well.
    pub fn among<'a>(&self, candidates: impl IntoIterator<Item = &'a Code>) -> Self {
        let dead =
            self.in_play & !candidates.into_iter().fold(0, |alive, &code| alive | digits_of(code));
        Self { dead, ..self.clone() }
    }

    /// Only the symmetry of the digits that none of the `candidates` holds. No later guess breaks it.
    pub fn dead_digits_among(&self, candidates: &[Code]) -> Self {
        Self { unplayed: 0, shuffles: Vec::new(), ..self.among(candidates) }
    }

    /// How many reorderings of the positions are left. [`Self::keeps`] tries each of them.
    pub fn size(&self) -> usize {
        self.shuffles.len()
    }

    /// Whether `guess` is the lowest of the guesses that are equivalent to it.
    pub fn keeps(&self, guess: Code) -> bool {
        self.keeps_digits(guess)
            && self.shuffles.iter().all(|shuffle| {
                self.lowest_renaming(shuffle.renamed.apply(shuffle.reorder(guess))) >= guess
            })
    }

    /// The quick half of [`Self::keeps`]. If it fails for digits in ascending order, it fails
    /// for every order of them.
    pub fn keeps_digits(&self, guess: Code) -> bool {
        self.lowest_renaming(guess) == guess
    }

    fn lowest_renaming(&self, guess: Code) -> Code {
        let mut dead = self.dead;
        let mut unplayed = self.unplayed;
        let mut names = [None; Code::BASE];
        Code::from_digits(guess.digits().iter().map(|&digit| {
            if self.dead & 1 << digit != 0 {
                // Dead digits score nothing, so one can stand for all where it may be repeated.
                if self.duplicates { lowest(dead) } else { take_lowest(&mut dead) }
            } else if self.unplayed & 1 << digit != 0 {
                *names[usize::from(digit)].get_or_insert_with(|| take_lowest(&mut unplayed))
            } else {
                digit
            }
        }))
    }
}

fn lowest(digits: Digits) -> u8 {
    digits.trailing_zeros().to_le_bytes()[0]
}

fn take_lowest(digits: &mut Digits) -> u8 {
    let digit = lowest(*digits);
    *digits &= !(1 << digit);
    digit
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::rules;

    #[test]
    fn seven_first_guesses_stand_for_all_hundred_thousand() {
        let rules = rules(5, 10, true);
        let symmetry = Symmetry::at_start(rules);
        let kept =
            rules.codes().filter(|&guess| symmetry.keeps(guess)).map(|guess| guess.to_string());
        assert!(kept.eq(["00000", "00001", "00011", "00012", "00112", "00123", "01234"]));
    }
}

use std::array;
use std::fmt::{self, Write};
use std::str::FromStr;

use thiserror::Error;

use super::{Clue, Feedback};

/// A secret or a guess: 3 to 5 decimal digits, leading zeros included.
///
/// ```
/// let code: mastermind::Code = "007".parse()?;
/// assert_eq!(code.digits(), [0, 0, 7]);
/// assert_eq!(code.to_string(), "007");
/// # Ok::<(), mastermind::CodeError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    digits: [u8; Self::MAX_LENGTH],
    length: u8,
}

/// Why some text is not a code, or why the rules forbid a code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum CodeError {
    /// The text holds something besides the digits 0 to 9.
    #[error("only digits are allowed")]
    NotDigits,
    /// The text is too short or too long under any rules.
    #[error("a code has 3, 4 or 5 digits")]
    NotACode,
    /// The code has the wrong length. This is the length that the rules ask for.
    #[error("it needs {0} digits")]
    WrongLength(usize),
    /// The rules allow no digit above this one.
    #[error("the digits go from 0 to {0}")]
    DigitAbove(u8),
    /// This digit is repeated, and duplicates are off.
    #[error("{0} is repeated, and duplicates are off")]
    Repeated(u8),
}

impl Code {
    pub(crate) const MIN_LENGTH: usize = 3;
    pub(crate) const MAX_LENGTH: usize = 5;
    /// How many different digits there are.
    pub(crate) const BASE: usize = 10;

    /// Takes at most [`Self::MAX_LENGTH`] digits, which the caller has checked.
    pub(crate) fn from_digits(digits: impl IntoIterator<Item = u8>) -> Self {
        let mut code = Self { digits: [0; Self::MAX_LENGTH], length: 0 };
        for (slot, digit) in code.digits.iter_mut().zip(digits) {
            *slot = digit;
            code.length += 1;
        }
        code
    }

    /// The digits, from left to right.
    #[must_use]
    pub fn digits(&self) -> &[u8] {
        &self.digits[..usize::from(self.length)]
    }

    /// The digits read as a decimal number, so `007` is 7.
    pub(crate) fn number(self) -> u64 {
        self.digits().iter().fold(0, |number, &digit| number * 10 + u64::from(digit))
    }

    /// This code with `digit` in one of its slots.
    pub(crate) fn with(self, slot: usize, digit: u8) -> Self {
        // Assigning by index would keep the code out of registers, which slows `Rules::codes`.
        let digits = array::from_fn(|each| if each == slot { digit } else { self.digits[each] });
        Self { digits, ..self }
    }

    /// The digits, followed by zeros up to the greatest length.
    pub(crate) const fn padded(self) -> [u8; Self::MAX_LENGTH] {
        self.digits
    }

    /// The pegs that `guess` earns when this code is the secret.
    ///
    /// ```
    /// # use mastermind::Code;
    /// let secret: Code = "1234".parse()?;
    /// let pegs = secret.score("1122".parse()?);
    /// assert_eq!((pegs.exact(), pegs.misplaced()), (1, 1));
    /// # Ok::<(), mastermind::CodeError>(())
    /// ```
    #[must_use]
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "a call doubles the time to score a list")]
    pub fn score(self, guess: Self) -> Feedback {
        let compared = self.digits().iter().take(guess.digits().len());
        score(compared.copied().enumerate(), guess)
    }

    /// The indices of the clues that rule this code out as the secret.
    pub(crate) fn broken_clues(self, clues: &[Clue]) -> impl Iterator<Item = usize> {
        (0..clues.len()).filter(move |&index| !clues[index].allows(self))
    }

    /// Whether this code could be the secret behind all the `clues`.
    pub(crate) fn fits(self, clues: &[Clue]) -> bool {
        self.broken_clues(clues).next().is_none()
    }

    /// Each of its digits once, from left to right.
    pub(crate) fn different_digits(self) -> impl Iterator<Item = u8> {
        let is_first = move |&slot: &usize| !self.digits[..slot].contains(&self.digits[slot]);
        (0..usize::from(self.length)).filter(is_first).map(move |slot| self.digits[slot])
    }

    /// The number of copies of each of its different digits.
    pub(crate) fn copies(self) -> impl Iterator<Item = usize> {
        let mut copies = [0; Self::BASE];
        for &digit in self.digits() {
            copies[usize::from(digit)] += 1;
        }
        self.different_digits().map(move |digit| copies[usize::from(digit)])
    }

    /// The first digit that stands in the code more than once.
    pub(crate) fn repeated_digit(self) -> Option<u8> {
        let digits = self.digits();
        (1..digits.len())
            .find_map(|slot| digits[..slot].contains(&digits[slot]).then_some(digits[slot]))
    }
}

/// The pegs that `guess` earns from a secret that has these digits, each given with its slot.
#[inline(always)]
#[expect(clippy::inline_always, reason = "as for `Code::score`")]
pub(super) fn score(secret: impl Iterator<Item = (usize, u8)>, guess: Code) -> Feedback {
    let mut unmatched = [0u8; Code::BASE];
    let mut exact = 0;
    let mut correct = 0;
    for (slot, own) in secret {
        exact += u8::from(own == guess.digits[slot]);
        unmatched[usize::from(own)] += 1;
    }
    for &guessed in guess.digits() {
        let left = &mut unmatched[usize::from(guessed)];
        correct += u8::from(*left > 0);
        *left = left.saturating_sub(1);
    }
    Feedback::new(exact, correct - exact)
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        if !text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(CodeError::NotDigits);
        }
        if !(Self::MIN_LENGTH..=Self::MAX_LENGTH).contains(&text.len()) {
            return Err(CodeError::NotACode);
        }
        Ok(Self::from_digits(text.bytes().map(|byte| byte - b'0')))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits().iter().try_for_each(|digit| f.write_char(char::from(b'0' + digit)))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({self})")
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::testing::{any_deal, code, rules, seeded};

    #[test]
    fn each_different_digit_comes_once_with_its_copies() {
        assert!(code("30300").different_digits().eq([3, 0]));
        assert!(code("30300").copies().eq([2, 3]));
        assert!(code("758").different_digits().eq([7, 5, 8]));
    }

    /// Scores as a person does: strike out the exact pairs, then pair off the rest.
    fn score_by_striking_out(secret: Code, guess: Code) -> Feedback {
        let pairs = secret.digits().iter().zip(guess.digits());
        let (mut hidden, guessed): (Vec<u8>, Vec<u8>) = pairs.filter(|(a, b)| a != b).unzip();
        let exact = secret.digits().len() - hidden.len();
        let mut misplaced = 0;
        for digit in guessed {
            if let Some(found) = hidden.iter().position(|&other| other == digit) {
                hidden.remove(found);
                misplaced += 1;
            }
        }
        Feedback::new(exact.try_into().unwrap(), misplaced)
    }

    #[test]
    fn every_pair_of_classic_codes_scores_as_a_person_would_score_it() {
        let codes: Vec<Code> = rules(4, 6, true).codes().collect();
        assert_eq!(codes.len(), 1296);
        for &secret in &codes {
            for &guess in &codes {
                assert_eq!(secret.score(guess), score_by_striking_out(secret, guess));
            }
        }
    }

    #[test]
    fn a_digit_of_the_secret_is_matched_at_most_once() {
        assert_eq!(code("1234").score(code("1122")), Feedback::new(1, 1));
        assert_eq!(code("1123").score(code("1111")), Feedback::new(2, 0));
        assert_eq!(code("0123").score(code("0011")), Feedback::new(1, 1));
    }

    #[test]
    fn leading_zeros_count_and_are_shown() {
        assert_eq!(code("007").score(code("700")), Feedback::new(1, 2));
        assert_eq!(code("007").to_string(), "007");
    }

    #[test]
    fn only_three_to_five_ascii_digits_are_a_code() {
        for text in ["12a4", "+123", "-123", "12 3", "１２３", "12²"] {
            assert_eq!(text.parse::<Code>(), Err(CodeError::NotDigits), "{text}");
        }
        for text in ["", "12", "123456"] {
            assert_eq!(text.parse::<Code>(), Err(CodeError::NotACode), "{text}");
        }
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn scoring_is_right_and_symmetric_under_all_rules((_, secret, guesses) in any_deal(20)) {
            for guess in guesses {
                prop_assert_eq!(secret.score(guess), score_by_striking_out(secret, guess));
                prop_assert_eq!(secret.score(guess), guess.score(secret));
            }
        }
    }
}

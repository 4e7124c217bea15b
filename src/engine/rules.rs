use std::fmt;
use std::num::NonZeroU16;
use std::ops::{Range, RangeInclusive};

use itertools::Itertools;
use rand::{Rng, RngExt};
use thiserror::Error;

use super::{Clue, Code, CodeError};

/// The rules of one game. Every value of this type is valid.
///
/// The default is 4 of the 10 digits, without duplicates, in 10 attempts.
///
/// ```
/// let classic = mastermind::Rules::default().with_symbols(6)?.with_duplicates(true);
/// assert_eq!(classic.codes().count(), 1296);
/// assert!(classic.with_length(6).is_err());
/// # Ok::<(), mastermind::RulesError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    length: u8,
    symbols: u8,
    duplicates: bool,
    attempts: Option<NonZeroU16>,
}

/// The rule that was given a value outside its range.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The number of digits in a code.
    #[error("length must be 3, 4 or 5")]
    Length,
    /// The number of digits to choose from.
    #[error("symbols must be 6 to 10")]
    Symbols,
    /// The number of guesses allowed.
    #[error("attempts must be 1 to 999, or \"unlimited\"")]
    Attempts,
}

impl Default for Rules {
    fn default() -> Self {
        Self { length: 4, symbols: 10, duplicates: false, attempts: NonZeroU16::new(10) }
    }
}

impl Rules {
    pub(crate) const LENGTHS: RangeInclusive<u8> = 3..=5;
    pub(crate) const SYMBOLS: RangeInclusive<u8> = 6..=10;
    pub(crate) const ATTEMPTS: RangeInclusive<u16> = 1..=999;

    /// These rules with codes of `length` digits.
    ///
    /// # Errors
    /// If `length` is not 3, 4 or 5.
    pub fn with_length(self, length: impl TryInto<u8>) -> Result<Self, RulesError> {
        let length = within(length, &Self::LENGTHS).ok_or(RulesError::Length)?;
        Ok(Self { length, ..self })
    }

    /// These rules with the digits 0 to `symbols - 1`.
    ///
    /// # Errors
    /// If `symbols` is not 6 to 10.
    pub fn with_symbols(self, symbols: impl TryInto<u8>) -> Result<Self, RulesError> {
        let symbols = within(symbols, &Self::SYMBOLS).ok_or(RulesError::Symbols)?;
        Ok(Self { symbols, ..self })
    }

    /// These rules with repeated digits allowed or forbidden, in the secret and in guesses.
    #[must_use]
    pub const fn with_duplicates(self, duplicates: bool) -> Self {
        Self { duplicates, ..self }
    }

    /// These rules with the game lost after `attempts` wrong guesses.
    ///
    /// # Errors
    /// If `attempts` is not 1 to 999.
    pub fn with_attempts(self, attempts: impl TryInto<u16>) -> Result<Self, RulesError> {
        let attempts = within(attempts, &Self::ATTEMPTS).ok_or(RulesError::Attempts)?;
        Ok(Self { attempts: NonZeroU16::new(attempts), ..self })
    }

    /// These rules with no limit on guesses.
    #[must_use]
    pub const fn with_unlimited_attempts(self) -> Self {
        Self { attempts: None, ..self }
    }

    /// How many digits a code has.
    #[must_use]
    pub fn length(self) -> usize {
        self.length.into()
    }

    /// How many digits there are to choose from.
    #[must_use]
    pub const fn symbols(self) -> u8 {
        self.symbols
    }

    /// Whether a code may repeat a digit.
    #[must_use]
    pub const fn duplicates(self) -> bool {
        self.duplicates
    }

    /// How many guesses are allowed, if there is a limit.
    #[must_use]
    pub fn attempts(self) -> Option<usize> {
        self.attempts.map(|limit| limit.get().into())
    }

    /// Every legal code, in ascending order.
    pub fn codes(self) -> impl Iterator<Item = Code> {
        let last = self.length() - 1;
        let endings = self.choices(self.length - 1) as usize;
        // `code_at` is slow, so call it once for all the codes that differ only in the last digit.
        (0..self.code_count()).step_by(endings).flat_map(move |rank| {
            let code = self.code_at(rank);
            let is_free =
                move |digit: &u8| self.duplicates || !code.digits()[..last].contains(digit);
            self.digits().filter(is_free).map(move |digit| code.with(last, digit))
        })
    }

    /// The digits in play.
    pub(crate) fn digits(self) -> Range<u8> {
        0..self.symbols
    }

    /// The digits in play, one bit each.
    pub(crate) fn digit_bits(self) -> u16 {
        (1 << self.symbols) - 1
    }

    pub(crate) fn check_digit(self, digit: u8) -> Result<(), CodeError> {
        if digit < self.symbols { Ok(()) } else { Err(CodeError::DigitAbove(self.symbols - 1)) }
    }

    /// The 30 sets of rules that differ in their codes.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        let kinds = itertools::iproduct!(Self::LENGTHS, [false, true], Self::SYMBOLS);
        kinds.map(|(length, duplicates, symbols)| Self {
            length,
            symbols,
            duplicates,
            ..Self::default()
        })
    }

    pub(crate) fn check(self, code: Code) -> Result<Code, CodeError> {
        if code.digits().len() != self.length() {
            return Err(CodeError::WrongLength(self.length()));
        }
        for &digit in code.digits() {
            self.check_digit(digit)?;
        }
        match code.repeated_digit() {
            Some(digit) if !self.duplicates => Err(CodeError::Repeated(digit)),
            _ => Ok(code),
        }
    }

    /// The legal code that `text` spells.
    pub(crate) fn read(self, text: &str) -> Result<Code, CodeError> {
        match text.parse() {
            Err(CodeError::NotACode) => Err(CodeError::WrongLength(self.length())),
            code => self.check(code?),
        }
    }

    /// Whether any secret at all would give this clue.
    pub(crate) fn can_give(self, clue: Clue) -> bool {
        self.codes().any(|code| clue.allows(code))
    }

    /// The indices of the clues that eliminate at least one code which the earlier ones left. There
    /// are few of these, however long the list is.
    pub(crate) fn telling_clues(self, clues: &[Clue]) -> Vec<usize> {
        let mut left: Vec<Code> = self.codes().collect();
        let mut telling = Vec::new();
        for (index, clue) in clues.iter().enumerate().unique_by(|&(_, clue)| clue) {
            let before = left.len();
            left.retain(|&code| clue.allows(code));
            if left.len() < before {
                telling.push(index);
            }
        }
        telling
    }

    /// The rules for the secret of `my_mastermind`: four distinct pieces from 0 to 8.
    pub(crate) fn of_the_exercise() -> Self {
        Self { symbols: 9, ..Self::default() }
    }

    /// A name for these rules in files and tables, such as `4x6-duplicates`. It omits the attempts.
    pub(crate) fn short_name(self) -> String {
        format!(
            "{}x{}{}",
            self.length,
            self.symbols,
            if self.duplicates { "-duplicates" } else { "" }
        )
    }

    /// The limit on guesses, in words.
    pub(crate) fn limit(self) -> String {
        match self.attempts() {
            Some(1) => "1 attempt".to_owned(),
            Some(limit) => format!("{limit} attempts"),
            None => "no limit".to_owned(),
        }
    }

    pub(crate) fn random_code(self, rng: &mut impl Rng) -> Code {
        self.code_at(rng.random_range(0..self.code_count()))
    }

    pub(crate) fn code_count(self) -> u32 {
        (0..self.length).map(|slot| self.choices(slot)).product()
    }

    /// The legal code at index `rank`, in ascending order.
    pub(crate) fn code_at(self, mut rank: u32) -> Code {
        let mut picks = [0; Code::MAX_LENGTH];
        for slot in (0..self.length).rev() {
            picks[usize::from(slot)] = (rank % self.choices(slot)) as usize;
            rank /= self.choices(slot);
        }
        let mut unused = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        Code::from_digits(picks[..self.length()].iter().map(|&pick| {
            let digit = unused[pick];
            if !self.duplicates {
                unused.copy_within(pick + 1.., pick);
            }
            digit
        }))
    }

    /// How many digits can stand in `slot` once the slots before it are filled.
    fn choices(self, slot: u8) -> u32 {
        u32::from(if self.duplicates { self.symbols } else { self.symbols - slot })
    }
}

fn within<T: PartialOrd>(value: impl TryInto<T>, range: &RangeInclusive<T>) -> Option<T> {
    value.try_into().ok().filter(|value| range.contains(value))
}

/// Describes the codes, such as `4 digits from 0-5, duplicates`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} digits", self.length)?;
        if self.symbols < *Self::SYMBOLS.end() {
            write!(f, " from 0-{}", self.symbols - 1)?;
        }
        f.write_str(if self.duplicates { ", duplicates" } else { ", no duplicates" })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::engine::testing::{code, rules};

    #[test]
    fn values_outside_their_range_are_refused() {
        let rules = Rules::default();
        for length in [-4, 0, 2, 6, 260] {
            assert_eq!(rules.with_length(length), Err(RulesError::Length));
        }
        for symbols in [5, 11, 266] {
            assert_eq!(rules.with_symbols(symbols), Err(RulesError::Symbols));
        }
        for attempts in [-1, 0, 1000, 65_546] {
            assert_eq!(rules.with_attempts(attempts), Err(RulesError::Attempts));
        }
    }

    #[test]
    fn the_codes_are_all_the_legal_ones_in_ascending_order() {
        let sizes = [
            (rules(3, 10, false), 720),
            (rules(4, 10, false), 5040),
            (rules(5, 6, false), 720),
            (rules(5, 8, true), 32_768),
        ];
        for (rules, count) in sizes {
            let codes: Vec<Code> = rules.codes().collect();
            assert_eq!(codes.len(), count);
            assert!(codes.is_sorted_by(|a, b| a < b));
            assert!((0..).zip(&codes).all(|(rank, &code)| rules.code_at(rank) == code));
            assert!(codes.iter().all(|&code| rules.check(code).is_ok()));
        }
    }

    #[test]
    fn an_illegal_code_is_refused_with_its_reason() {
        let rules = rules(4, 6, false);
        assert_eq!(rules.check(code("123")), Err(CodeError::WrongLength(4)));
        assert_eq!(rules.check(code("1236")), Err(CodeError::DigitAbove(5)));
        assert_eq!(rules.check(code("1232")), Err(CodeError::Repeated(2)));
    }

    #[test]
    fn secrets_are_uniform() {
        const EACH: u32 = 200;
        let mut rng = StdRng::seed_from_u64(1);
        for rules in [rules(3, 6, true), rules(3, 10, false)] {
            let mut drawn: HashMap<Code, u32> = HashMap::new();
            for _ in 0..EACH * rules.code_count() {
                *drawn.entry(rules.random_code(&mut rng)).or_default() += 1;
            }
            let deviation = |code| f64::from(drawn[&code]) - f64::from(EACH);
            let chi_squared: f64 =
                rules.codes().map(|code| deviation(code).powi(2) / f64::from(EACH)).sum();
            let freedom = f64::from(rules.code_count() - 1);
            assert!((chi_squared - freedom).abs() < 4.0 * (2.0 * freedom).sqrt());
        }
    }
}

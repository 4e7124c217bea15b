//! The exact totals of first and second guesses, which are the slowest to judge.
//!
//! Up to the names of the digits and the order of the slots there are few such guesses, so
//! `books` works them all out. A line has the first guess with its pegs, if there was one, and then
//! the guess with its total: `0123 01 1456 =6495`.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use itertools::Itertools;

use super::book::BookError;
use super::coach::{Coach, NEVER};
use super::exact::Cost;
use super::position::Position;
use super::review::searched_total;
use crate::engine::{Clue, Code, Feedback, Rules};

/// The presets that are quick to work out. Other rules are judged by a search.
const SHIPPED: [(&str, &str); 3] = [
    ("3x10.totals", include_str!("../../assets/books/3x10.totals")),
    ("4x10.totals", include_str!("../../assets/books/4x10.totals")),
    ("4x6-duplicates.totals", include_str!("../../assets/books/4x6-duplicates.totals")),
];

/// With no more candidates than this, the search is as good as instant.
const FEW_CANDIDATES: usize = 40;

/// The guesses that a guess and the best play after it take over all candidates. They hold outside
/// hard mode, while the limit on attempts is far off.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Totals(BTreeMap<EarlyGuess, Cost>);

/// A first or second guess, in the lowest of the forms that are equivalent by symmetry.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct EarlyGuess {
    after: Option<(Code, Feedback)>,
    guess: Code,
}

impl EarlyGuess {
    /// None if it is a later guess.
    fn of(clues: &[Clue], guess: Code) -> Option<Self> {
        let first = clues.iter().at_most_one().ok()?;
        let length = guess.digits().len();
        let in_order = |slots: Vec<usize>| {
            let mut names = Vec::new();
            let mut renamed = |code: Code| {
                Code::from_digits(
                    slots.iter().map(|&slot| name_of(code.digits()[slot], &mut names)),
                )
            };
            let after = first.map(|clue| (renamed(clue.guess()), clue.feedback()));
            Self { after, guess: renamed(guess) }
        };
        (0..length).permutations(length).map(in_order).min()
    }
}

/// Numbers the digits in the order in which they are `seen`.
fn name_of(digit: u8, seen: &mut Vec<u8>) -> u8 {
    if !seen.contains(&digit) {
        seen.push(digit);
    }
    seen.iter().take_while(|&&other| other != digit).map(|_| 1).sum()
}

impl Totals {
    pub fn file_name(rules: Rules) -> String {
        rules.short_name() + ".totals"
    }

    /// Whether these rules have totals, so that a game under them is quick to judge exactly.
    pub fn exist_for(rules: Rules) -> bool {
        Self::index_of(rules).is_some()
    }

    pub(super) fn shipped(rules: Rules) -> Option<&'static Self> {
        static PARSED: [OnceLock<Totals>; SHIPPED.len()] =
            [const { OnceLock::new() }; SHIPPED.len()];
        let index = Self::index_of(rules)?;
        Some(
            PARSED[index]
                .get_or_init(|| SHIPPED[index].1.parse().expect("the embedded totals are valid")),
        )
    }

    fn index_of(rules: Rules) -> Option<usize> {
        let file_name = Self::file_name(rules);
        SHIPPED.iter().position(|&(name, _)| name == file_name)
    }

    pub(super) fn of(&self, guess: Code, position: &Position) -> Option<Cost> {
        let early = EarlyGuess::of(&position.clues, guess).filter(|_| !position.is_hard)?;
        self.0.get(&early).copied()
    }

    /// Searches every early guess that the review would judge exactly.
    pub fn work_out(rules: Rules) -> Self {
        let rules = rules.with_unlimited_attempts();
        let coach = Coach::new(rules, &NEVER);
        let start = Position::at_start(rules);
        let different = |position: &Position| {
            let all = rules.codes().filter_map(|guess| EarlyGuess::of(&position.clues, guess));
            all.sorted().dedup().collect_vec()
        };
        let after_one_guess =
            different(&start).into_iter().flat_map(|first| start.outcomes(first.guess));
        let mut totals = Self::default();
        for position in [start.clone()].into_iter().chain(after_one_guess) {
            if position.candidates.len() > FEW_CANDIDATES {
                let total = |early: EarlyGuess| {
                    Some((early, searched_total(&coach, &position, early.guess)?))
                };
                totals.0.extend(different(&position).into_iter().filter_map(total));
            }
        }
        totals
    }
}

impl FromStr for Totals {
    type Err = BookError;

    fn from_str(text: &str) -> Result<Self, BookError> {
        let parse_line = |line: &str| {
            let (guesses, total) = line.split_once(" =")?;
            let (after, guess) = match guesses.split(' ').collect_vec()[..] {
                [guess] => (None, guess),
                [first, pegs, guess] => {
                    (Some((first.parse().ok()?, Feedback::read(pegs).ok()?)), guess)
                }
                _ => return None,
            };
            Some((EarlyGuess { after, guess: guess.parse().ok()? }, total.parse().ok()?))
        };
        let lines =
            (1..).zip(text.lines()).map(|(number, line)| parse_line(line).ok_or(BookError(number)));
        lines.collect::<Result<_, _>>().map(Self)
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (EarlyGuess { after, guess }, total) in &self.0 {
            if let Some((first, pegs)) = after {
                write!(f, "{first} {}{} ", pegs.exact(), pegs.misplaced())?;
            }
            writeln!(f, "{guess} ={total}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;
    use crate::engine::Preset;

    const WITH_TOTALS: [Preset; 3] = [Preset::Quick, Preset::Standard, Preset::Classic];

    #[test]
    fn a_second_guess_in_any_digits_has_the_total_that_the_search_finds() {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        for (preset, _) in iproduct!(WITH_TOTALS, 0..4) {
            let rules = preset.rules();
            let [secret, first, second] = [(); 3].map(|()| rules.random_code(rng));
            let position = Position::played(rules, secret, &[first]);
            let searched = searched_total(&Coach::new(rules, &NEVER), &position, second);
            let expected = searched.filter(|_| position.candidates.len() > FEW_CANDIDATES);
            assert_eq!(Totals::shipped(rules).unwrap().of(second, &position), expected);
        }
    }

    #[test]
    #[ignore = "a full sweep"]
    fn the_totals_are_made_again_as_they_are() {
        for rules in WITH_TOTALS.map(Preset::rules) {
            assert_eq!(Some(&Totals::work_out(rules)), Totals::shipped(rules));
        }
    }
}

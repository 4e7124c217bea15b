//! Two rules of thumb, for the second guess and the third, that a person can follow. The lesson,
//! the pupil, the review and the hints all ask here whether a guess keeps them.

use itertools::{Itertools, iproduct};

use super::answer_table::AnswerTable;
use super::outcomes::Outcomes;
use super::situation::Situation;
use crate::engine::{Clue, Code, Rules};

/// The second guess has at least this many new digits, and the third has just this many.
const NEW_DIGITS: usize = 2;

/// What the opening asks of the next guess. A digit is new if no earlier guess has it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OpeningRule {
    /// The second guess keeps some digits of the first, and fills up with new ones.
    Keep { digits: usize, in_place: usize },
    /// The third guess is a code that fits and has two new digits.
    FitTwoNew,
    /// No code that fits has two new digits. So the third guess is one that has one, with a second
    /// swapped in for a digit that only one row has.
    SwapOneIn,
}

/// How a guess breaks an [`OpeningRule`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Breach {
    /// It keeps this many digits of the first guess.
    Keeps(usize),
    /// It leaves this many of them where they were.
    LeavesInPlace(usize),
    /// It repeats a digit without need.
    Repeats,
    /// It has this many different new digits.
    NewDigits(usize),
    DoesNotFit,
    /// It is not one swap away from a code that fits.
    NoSwap,
}

/// A position in which a rule applies, and some guess keeps it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Opening {
    pub rule: OpeningRule,
    rules: Rules,
    clues: Vec<Clue>,
}

impl Situation {
    /// The rule for the next guess, whether or not it helps under these rules.
    pub fn opening(&self) -> Option<Opening> {
        if !(1..=2).contains(&self.clues.len()) {
            return None;
        }
        Opening::new(self, &self.position().ok()?.candidates)
    }

    /// The rule for the next guess, if it is worth advising.
    pub fn advised_opening(&self) -> Option<Opening> {
        Opening::helps_under(self.rules).then(|| self.opening())?
    }

    /// What each answer to `guess` would leave. None if no code fits.
    pub fn outcomes(&self, guess: Code) -> Option<Outcomes> {
        Some(Outcomes::of(guess, &self.position().ok()?.candidates))
    }
}

impl Opening {
    /// Whether the rules save guesses. A test holds this to the figures in `assets/strengths.txt`.
    pub fn helps_under(rules: Rules) -> bool {
        match (rules.length(), rules.duplicates()) {
            (3, false) | (5, true) => rules.symbols() >= 8,
            (4, false) => rules.symbols() >= 9,
            (_, has_duplicates) => has_duplicates,
        }
    }

    /// The most digits of the first guess that the second keeps.
    pub fn most_kept(rules: Rules) -> usize {
        rules.length() - NEW_DIGITS
    }

    pub(super) fn new(situation: &Situation, candidates: &[Code]) -> Option<Self> {
        // Both rules may ask for a guess that can't win.
        let must_fit = situation.is_hard || situation.attempts_left() == Some(1);
        if must_fit || candidates.len() <= AnswerTable::MOST_CODES {
            return None;
        }
        let Situation { rules, ref clues, .. } = *situation;
        let has_two_new = |&code: &Code| new_digits(code, clues).count() == NEW_DIGITS;
        let rule = match clues[..] {
            [first] if first.feedback().correct() > 0 => OpeningRule::Keep {
                digits: Self::most_kept(rules).min(first.feedback().correct().into()),
                in_place: first.feedback().exact().min(1).into(),
            },
            [_, _] if candidates.iter().any(has_two_new) => OpeningRule::FitTwoNew,
            [_, _] => OpeningRule::SwapOneIn,
            _ => return None,
        };
        let opening = Self { rule, rules, clues: clues.clone() };
        let can_be_kept = opening.guesses().next().is_some();
        can_be_kept.then_some(opening)
    }

    /// Every guess that keeps the rule.
    pub fn guesses(&self) -> impl Iterator<Item = Code> {
        self.rules.codes().filter(|&guess| self.is_kept_by(guess))
    }

    pub fn is_kept_by(&self, guess: Code) -> bool {
        self.breach(guess).is_none()
    }

    /// The first thing that `guess` does against the rule.
    pub fn breach(&self, guess: Code) -> Option<Breach> {
        let new = || self.new_digits(guess).count();
        match self.rule {
            OpeningRule::Keep { digits, in_place } => self.second_breach(guess, digits, in_place),
            _ if new() != NEW_DIGITS => Some(Breach::NewDigits(new())),
            OpeningRule::FitTwoNew => (!guess.fits(&self.clues)).then_some(Breach::DoesNotFit),
            OpeningRule::SwapOneIn => {
                self.before_the_swap(guess).is_none().then_some(Breach::NoSwap)
            }
        }
    }

    /// The different digits of `guess` that no earlier guess has.
    pub fn new_digits(&self, guess: Code) -> impl Iterator<Item = u8> {
        new_digits(guess, &self.clues)
    }

    /// The code that fits, and from which [`OpeningRule::SwapOneIn`] makes `guess`.
    pub fn before_the_swap(&self, guess: Code) -> Option<Code> {
        let rows_with = |digit| rows_with(digit, &self.clues);
        let new_slots = guess.digits().iter().positions(|&digit| rows_with(digit) == 0);
        let played_once = self.rules.digits().filter(|&digit| rows_with(digit) == 1);
        iproduct!(new_slots, played_once)
            .map(|(slot, digit)| guess.with(slot, digit))
            .find(|&code| self.rules.check(code).is_ok() && code.fits(&self.clues))
    }

    fn second_breach(&self, guess: Code, to_keep: usize, in_place: usize) -> Option<Breach> {
        let first = self.clues[0].guess();
        let shared = guess.score(first);
        if usize::from(shared.correct()) != to_keep {
            return Some(Breach::Keeps(shared.correct().into()));
        }
        if usize::from(shared.exact()) != in_place {
            return Some(Breach::LeavesInPlace(shared.exact().into()));
        }
        let old_slots =
            guess.digits().iter().filter(|digit| first.digits().contains(digit)).count();
        let untried = usize::from(self.rules.symbols()) - first.different_digits().count();
        let most_new = untried.min(self.rules.length() - to_keep);
        (old_slots > to_keep || self.new_digits(guess).count() < most_new)
            .then_some(Breach::Repeats)
    }
}

fn new_digits(code: Code, clues: &[Clue]) -> impl Iterator<Item = u8> {
    code.different_digits().filter(|&digit| rows_with(digit, clues) == 0)
}

fn rows_with(digit: u8, clues: &[Clue]) -> usize {
    clues.iter().filter(|clue| clue.guess().digits().contains(&digit)).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::{clues, code, rules};

    fn situation(rules: Rules, text: &str) -> Situation {
        Situation::unlimited(rules, false, &clues(text))
    }

    fn breach(rules: Rules, text: &str, guess: &str) -> Option<Breach> {
        situation(rules, text).opening().unwrap().breach(code(guess))
    }

    #[test]
    fn after_one_misplaced_peg_the_second_guess_keeps_one_digit_and_moves_it() {
        let breach = |guess| breach(Rules::default(), "0123=0,1", guess);
        assert_eq!(breach("1456"), None);
        assert_eq!(breach("4567"), Some(Breach::Keeps(0)));
        assert_eq!(breach("1045"), Some(Breach::Keeps(2)));
        assert_eq!(breach("0456"), Some(Breach::LeavesInPlace(1)));
    }

    #[test]
    fn after_exact_pegs_only_one_digit_stays_in_its_place() {
        let breach = |guess| breach(Rules::default(), "0123=2,1", guess);
        assert_eq!(breach("0245"), None);
        assert_eq!(breach("0145"), Some(Breach::LeavesInPlace(2)));
        assert_eq!(breach("1045"), Some(Breach::LeavesInPlace(0)));
    }

    #[test]
    fn however_many_pegs_it_earned_the_first_guess_gives_way_to_two_new_digits() {
        assert_eq!(breach(rules(3, 10, false), "012=0,2", "134"), None);
        assert_eq!(breach(rules(5, 8, true), "01234=0,4", "12056"), None);
    }

    #[test]
    fn the_second_guess_repeats_a_digit_only_when_the_new_ones_run_out() {
        assert_eq!(breach(rules(4, 6, true), "0123=0,1", "1445"), None);
        assert_eq!(breach(rules(4, 6, true), "0123=0,1", "1444"), Some(Breach::Repeats));
        assert_eq!(breach(rules(4, 6, true), "0123=0,1", "1415"), Some(Breach::Repeats));
        assert_eq!(breach(rules(4, 8, true), "0123=0,1", "1445"), Some(Breach::Repeats));
    }

    #[test]
    fn the_third_guess_is_a_code_that_fits_if_one_has_two_new_digits() {
        let breach = |guess| breach(Rules::default(), "0123=0,1 1456=0,1", guess);
        assert_eq!(breach("2748"), None);
        assert_eq!(breach("7189"), Some(Breach::NewDigits(3)));
        assert_eq!(breach("2478"), Some(Breach::DoesNotFit));
    }

    #[test]
    fn otherwise_the_third_guess_swaps_a_new_digit_in_for_one_that_was_played_once() {
        let opening = situation(Rules::default(), "0123=0,1 4567=1,1").opening().unwrap();
        assert_eq!(opening.rule, OpeningRule::SwapOneIn);
        assert_eq!(opening.before_the_swap(code("4985")), Some(code("4085")));
        assert_eq!(opening.breach(code("4085")), Some(Breach::NewDigits(1)));
        assert_eq!(opening.breach(code("8901")), Some(Breach::NoSwap));
    }

    #[test]
    fn there_is_no_rule_for_other_guesses_after_a_blank_first_row_or_among_the_last_codes() {
        for text in ["", "0123=0,0", "0123=0,4", "0123=0,1 1456=0,1 2748=0,1"] {
            assert_eq!(situation(Rules::default(), text).opening(), None, "{text}");
        }
    }

    #[test]
    fn there_is_no_rule_where_no_guess_could_keep_it() {
        assert_eq!(situation(rules(4, 6, true), "0000=2,0").opening(), None);
        assert_eq!(situation(rules(4, 6, true), "0011=0,1 2234=0,1").opening(), None);
    }

    #[test]
    fn there_is_no_rule_in_hard_mode_or_on_the_last_attempt() {
        let open = situation(Rules::default(), "0123=0,1");
        let rules = Rules::default().with_attempts(2).unwrap();
        assert_eq!(Situation { is_hard: true, ..open.clone() }.opening(), None);
        assert_eq!(Situation { rules, ..open }.opening(), None);
    }
}

//! Rules of thumb for the first three guesses, which a person can follow. The lesson,
//! the pupil, the review and the hints all ask here whether a guess keeps them.

use itertools::Itertools;

use super::answer_table::AnswerTable;
use super::book::Book;
use super::outcomes::Outcomes;
use super::situation::Situation;
use crate::engine::{Clue, Code, Rules};

/// The second guess has at least this many new digits, and the third as near to it as it can.
const NEW_DIGITS: usize = 2;

/// What the opening asks of the next guess. A digit is new if no earlier guess has it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OpeningRule {
    /// The first guess repeats its digits as this one, the coach's, does.
    OpenLike(Code),
    /// The second guess keeps some digits of the first, and fills up with new ones.
    Keep { digits: usize, in_place: usize },
    /// The third guess is a code that fits, whose count of new digits is this far from two. No code
    /// that fits comes nearer.
    Fit { off_by: usize },
}

/// How a guess breaks an [`OpeningRule`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Breach {
    /// It is a first guess that repeats its digits in another way.
    OtherShape,
    /// It keeps this many digits of the first guess.
    Keeps(usize),
    /// It leaves this many of them where they were.
    LeavesInPlace(usize),
    /// It repeats a digit without need.
    Repeats,
    /// It has this many different new digits.
    NewDigits(usize),
    DoesNotFit,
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
        if self.clues.len() > 2 {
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
        rules.duplicates() || matches!((rules.length(), rules.symbols()), (3, 8..) | (4, 9..))
    }

    /// The most digits of the first guess that the second keeps.
    pub fn most_kept(rules: Rules) -> usize {
        rules.length() - NEW_DIGITS
    }

    pub(super) fn new(situation: &Situation, candidates: &[Code]) -> Option<Self> {
        // The rule for the second guess may ask for one that can't win.
        let must_fit = situation.is_hard || situation.attempts_left() == Some(1);
        if must_fit || candidates.len() <= AnswerTable::MOST_CODES {
            return None;
        }
        let Situation { rules, ref clues, .. } = *situation;
        let off_by = |&code: &Code| new_digits(code, clues).count().abs_diff(NEW_DIGITS);
        let rule = match clues[..] {
            // Without duplicates, all first guesses are alike.
            [] if rules.duplicates() => OpeningRule::OpenLike(Book::first_guess(rules)),
            [first] if first.feedback().correct() > 0 => OpeningRule::Keep {
                digits: Self::most_kept(rules).min(first.feedback().correct().into()),
                in_place: first.feedback().exact().min(1).into(),
            },
            // If every code that fits comes as near, the rule has nothing to add to fitting.
            [_, _] if !candidates.iter().map(off_by).all_equal() => {
                OpeningRule::Fit { off_by: candidates.iter().map(off_by).min()? }
            }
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
        match self.rule {
            OpeningRule::OpenLike(model) => {
                (!guess.copies().sorted().eq(model.copies().sorted())).then_some(Breach::OtherShape)
            }
            OpeningRule::Keep { digits, in_place } => self.second_breach(guess, digits, in_place),
            OpeningRule::Fit { .. } if !guess.fits(&self.clues) => Some(Breach::DoesNotFit),
            OpeningRule::Fit { off_by } => {
                let new = self.new_digits(guess).count();
                (new.abs_diff(NEW_DIGITS) > off_by).then_some(Breach::NewDigits(new))
            }
        }
    }

    /// The different digits of `guess` that no earlier guess has.
    pub fn new_digits(&self, guess: Code) -> impl Iterator<Item = u8> {
        new_digits(guess, &self.clues)
    }

    /// Every digit that no earlier guess has.
    pub fn untried_digits(&self) -> impl Iterator<Item = u8> {
        self.rules.digits().filter(|&digit| is_untried(digit, &self.clues))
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
    code.different_digits().filter(|&digit| is_untried(digit, clues))
}

fn is_untried(digit: u8, clues: &[Clue]) -> bool {
    clues.iter().all(|clue| !clue.guess().digits().contains(&digit))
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
        assert_eq!(breach("7819"), Some(Breach::NewDigits(3)));
        assert_eq!(breach("2478"), Some(Breach::DoesNotFit));
    }

    #[test]
    fn otherwise_the_third_guess_comes_as_near_to_two_new_digits_as_a_code_that_fits_can() {
        let opening = situation(rules(4, 6, true), "0012=1,1 0334=0,1").opening().unwrap();
        assert_eq!(opening.rule, OpeningRule::Fit { off_by: 1 });
        assert!(
            opening
                .guesses()
                .all(|guess| guess.digits().contains(&5) && guess.fits(&opening.clues))
        );
        assert_eq!(situation(Rules::default(), "0123=0,1 4567=1,1").opening(), None);
    }

    #[test]
    fn where_first_guesses_differ_the_first_has_the_shape_of_the_coachs() {
        let breach = |guess| breach(rules(4, 6, true), "", guess);
        assert_eq!(["0012", "5343"].map(breach), [None; 2]);
        assert_eq!(["0011", "0123"].map(breach), [Some(Breach::OtherShape); 2]);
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
    }

    #[test]
    fn there_is_no_rule_in_hard_mode_or_on_the_last_attempt() {
        let open = situation(Rules::default(), "0123=0,1");
        let rules = Rules::default().with_attempts(2).unwrap();
        assert_eq!(Situation { is_hard: true, ..open.clone() }.opening(), None);
        assert_eq!(Situation { rules, ..open }.opening(), None);
    }
}

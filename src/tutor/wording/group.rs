use itertools::Itertools;

use super::facts::is;
use super::{Parts, Wording};
use crate::engine::{Clue, Rules};
use crate::english::{listed, number_word};
use crate::tutor::{Group, Step};

impl Group {
    /// `exactly one of 8 and 9 is in`.
    pub fn statement(&self, rules: Rules) -> String {
        if rules.duplicates() {
            format!("exactly {}", self.brief(rules))
        } else {
            format!("{} {} in", self.share(), is(self.count as usize))
        }
    }

    /// `one of 8 9 is in`, or `one place holds 0 or 1`, to stand beside the notes.
    pub fn brief(&self, rules: Rules) -> String {
        let count = self.count as usize;
        if !rules.duplicates() {
            return format!(
                "{} of {} {} in",
                number_word(count),
                self.digits().iter().join(" "),
                is(count)
            );
        }
        let places = if count == 1 { "place holds" } else { "places hold" };
        format!("{} {places} {}", number_word(count), listed(self.digits(), "or"))
    }

    /// The statement with its reason. The group must pass [`Self::is_leftover`].
    pub fn reason(&self, rules: Rules, clues: &[Clue]) -> String {
        format!("{}, so {}.", self.rows_account_for(rules, clues), self.statement(rules))
    }

    pub(super) fn parts(&self, step: &Step, Wording { rules, clues, .. }: Wording) -> Parts {
        Parts {
            lead: format!("{}, which leaves {}", self.rows_account_for(rules, clues), self.share()),
            denial: format!(
                "the code can't have {}, which {} leave",
                self.share(),
                self.guesses(clues)
            ),
            given: step.given,
            ..Parts::default()
        }
    }

    fn share(&self) -> String {
        format!("exactly {} of {}", number_word(self.count as usize), listed(self.digits(), "and"))
    }

    fn rows_account_for(&self, rules: Rules, clues: &[Clue]) -> String {
        let held = match rules.length() - self.count as usize {
            0 => "none".to_owned(),
            held => number_word(held),
        };
        format!(
            "{} hold {held} of the code's {} digits",
            self.guesses(clues),
            number_word(rules.length())
        )
    }

    fn guesses(&self, clues: &[Clue]) -> String {
        listed(self.clues.iter().map(|&index| clues[index].guess()), "and")
    }
}

use itertools::Itertools;

use super::facts::is;
use super::{Parts, Wording};
use crate::engine::{Clue, Rules};
use crate::english::{capitalised, number_word};
use crate::text_style::TextStyle;
use crate::tutor::{Beat, Group, Step};

impl Group {
    /// `exactly one of 8 and 9 is in`.
    pub fn statement(&self, rules: Rules, style: TextStyle) -> String {
        if rules.duplicates() {
            format!("exactly {}", self.brief(rules, style))
        } else {
            format!("{} {} in", self.share(style), is(self.count as usize))
        }
    }

    /// `one of 8 9 is in`, or `one place holds 0 or 1`, to stand beside the notes.
    pub fn brief(&self, rules: Rules, style: TextStyle) -> String {
        let count = self.count as usize;
        if !rules.duplicates() {
            return format!(
                "{} of {} {} in",
                number_word(count),
                self.digits().into_iter().map(|digit| style.digit(digit)).join(" "),
                is(count)
            );
        }
        let places = if count == 1 { "place holds" } else { "places hold" };
        format!("{} {places} {}", number_word(count), style.digits(self.digits(), "or"))
    }

    /// The statement with its reason. The group must pass [`Self::is_leftover`].
    pub fn reason(&self, rules: Rules, clues: &[Clue], style: TextStyle) -> Beat {
        let premise = capitalised(&self.rows_account_for(rules, clues, style));
        Beat::new(format!("{premise}, so {}.", self.statement(rules, style)))
            .about(&self.clues)
            .lighting(self.digits())
    }

    pub(super) fn parts(&self, step: &Step, Wording { rules, clues, style }: Wording) -> Parts {
        Parts {
            lead: format!(
                "{}, which leaves {}",
                self.rows_account_for(rules, clues, style),
                self.share(style)
            ),
            denial: format!(
                "the code can't have {}, which {} leave",
                self.share(style),
                style.guesses(&self.clues, clues)
            ),
            given: step.given,
            ..Parts::default()
        }
    }

    fn share(&self, style: TextStyle) -> String {
        format!(
            "exactly {} of {}",
            number_word(self.count as usize),
            style.digits(self.digits(), "and")
        )
    }

    fn rows_account_for(&self, rules: Rules, clues: &[Clue], style: TextStyle) -> String {
        let held = match rules.length() - self.count as usize {
            0 => "none".to_owned(),
            held => number_word(held),
        };
        format!(
            "{} hold {held} of the code's {} {}s",
            style.guesses(&self.clues, clues),
            number_word(rules.length()),
            style.digit_noun()
        )
    }
}

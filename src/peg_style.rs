//! How pegs are written in a sentence. Whoever speaks chooses, and passes the choice in.

use itertools::Itertools;

use crate::engine::{Feedback, Pattern};
use crate::english::spelt;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PegStyle {
    Shapes,
    Ascii,
    /// For a screen reader, which may pass over a symbol.
    Words,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Peg {
    Exact,
    Misplaced,
}

impl PegStyle {
    /// What goes after a `count` of pegs: `●`, or `exact pegs`.
    pub fn noun(self, peg: Peg, count: usize) -> &'static str {
        match (self, peg, count) {
            (Self::Shapes, Peg::Exact, _) => "●",
            (Self::Shapes, Peg::Misplaced, _) => "○",
            (Self::Ascii, Peg::Exact, _) => "@",
            (Self::Ascii, Peg::Misplaced, _) => "o",
            (Self::Words, Peg::Exact, 1) => "exact peg",
            (Self::Words, Peg::Exact, _) => "exact pegs",
            (Self::Words, Peg::Misplaced, 1) => "misplaced peg",
            (Self::Words, Peg::Misplaced, _) => "misplaced pegs",
        }
    }

    /// `a ●`, or `an exact peg`.
    pub fn one(self, peg: Peg) -> String {
        let article = if (self, peg) == (Self::Words, Peg::Exact) { "an" } else { "a" };
        format!("{article} {}", self.noun(peg, 1))
    }

    /// `no ●`, `two ●`, or `two exact pegs`.
    pub fn counted(self, peg: Peg, count: usize) -> String {
        format!("{} {}", spelt(count), self.noun(peg, count))
    }

    /// `75__`, or `7 5 blank blank`.
    pub fn pattern(self, pattern: Pattern) -> String {
        if self != Self::Words || pattern.code().is_some() {
            return pattern.to_string();
        }
        let word = |slot: &Option<u8>| slot.map_or("blank".to_owned(), |digit| digit.to_string());
        pattern.slots().iter().map(word).join(" ")
    }

    /// A row's pegs: `●○○`, or `one exact peg and two misplaced pegs`.
    pub fn row(self, pegs: Feedback) -> String {
        let kinds = [(Peg::Exact, pegs.exact()), (Peg::Misplaced, pegs.misplaced())];
        let earned = kinds.into_iter().filter(|&(_, count)| count > 0);
        match self {
            _ if pegs.correct() == 0 => "no pegs".to_owned(),
            Self::Shapes | Self::Ascii => {
                earned.map(|(peg, count)| self.noun(peg, 1).repeat(count.into())).collect()
            }
            Self::Words => earned.map(|(peg, count)| self.counted(peg, count.into())).join(" and "),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_of_pegs_is_written_in_each_style() {
        let styles = [PegStyle::Shapes, PegStyle::Ascii, PegStyle::Words];
        assert_eq!(
            styles.map(|style| style.row(Feedback::new(1, 2))),
            ["●○○", "@oo", "one exact peg and two misplaced pegs"]
        );
        assert_eq!(styles.map(|style| style.row(Feedback::new(0, 0))), ["no pegs"; 3]);
    }
}

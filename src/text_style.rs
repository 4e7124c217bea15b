//! How pegs and pieces are written in a sentence. Each front end passes in the style it wants.

use std::fmt::Display;

use itertools::Itertools;

use crate::engine::{Alphabet, Feedback, Pattern, Rules};
use crate::english::number_word;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TextStyle {
    pegs: PegStyle,
    pub alphabet: Alphabet,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum PegStyle {
    Shapes,
    Ascii,
    /// For a screen reader, which may skip a symbol such as `●`.
    Words,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Peg {
    Exact,
    Misplaced,
}

impl TextStyle {
    pub const SHAPES: Self = Self { pegs: PegStyle::Shapes, alphabet: Alphabet::DIGITS };
    pub const ASCII: Self = Self { pegs: PegStyle::Ascii, ..Self::SHAPES };
    pub const WORDS: Self = Self { pegs: PegStyle::Words, ..Self::SHAPES };

    pub fn with(self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self }
    }

    pub fn is_spoken(self) -> bool {
        self.pegs == PegStyle::Words
    }

    /// Rewrites `text` in the player's pieces. Every numeral is replaced, so write a count as a
    /// word or add it afterwards.
    pub fn in_pieces(self, text: impl Display) -> String {
        let spelt = self.alphabet.write(&text.to_string());
        if self.alphabet.has_letters() { spelt.replace("digit", "colour") } else { spelt }
    }

    /// `a 5` or `an 8`. The article suits the piece that [`Self::in_pieces`] will write later.
    pub fn with_article(self, digit: u8) -> String {
        let article = if "8AEFHILMNORSX".contains(self.alphabet.piece(digit)) { "an" } else { "a" };
        format!("{article} {digit}")
    }

    /// Describes the rules in full: `4 digits from 0-9, no duplicates`.
    pub fn rules(self, rules: Rules) -> String {
        let duplicates = if rules.duplicates() { "duplicates" } else { "no duplicates" };
        format!(
            "{} {} from {}, {duplicates}",
            rules.length(),
            self.in_pieces("digits"),
            self.alphabet.range(rules.symbols())
        )
    }

    pub fn hole(self) -> &'static str {
        if self.pegs == PegStyle::Ascii { "." } else { "·" }
    }

    /// What goes after a `count` of pegs: `●`, or `exact pegs`.
    pub fn noun(self, peg: Peg, count: usize) -> &'static str {
        match (self.pegs, peg, count) {
            (PegStyle::Shapes, Peg::Exact, _) => "●",
            (PegStyle::Shapes, Peg::Misplaced, _) => "○",
            (PegStyle::Ascii, Peg::Exact, _) => "@",
            (PegStyle::Ascii, Peg::Misplaced, _) => "o",
            (PegStyle::Words, Peg::Exact, 1) => "exact peg",
            (PegStyle::Words, Peg::Exact, _) => "exact pegs",
            (PegStyle::Words, Peg::Misplaced, 1) => "misplaced peg",
            (PegStyle::Words, Peg::Misplaced, _) => "misplaced pegs",
        }
    }

    /// `a ●`, or `an exact peg`.
    pub fn one(self, peg: Peg) -> String {
        let article = if self.is_spoken() && peg == Peg::Exact { "an" } else { "a" };
        format!("{article} {}", self.noun(peg, 1))
    }

    /// `no ●`, `two ●`, or `two exact pegs`.
    pub fn counted(self, peg: Peg, count: usize) -> String {
        format!("{} {}", number_word(count), self.noun(peg, count))
    }

    /// `75__`, or `7 5 blank blank`.
    pub fn pattern(self, pattern: Pattern) -> String {
        if !self.is_spoken() || pattern.code().is_some() {
            return pattern.to_string();
        }
        let word = |slot: &Option<u8>| slot.map_or("blank".to_owned(), |digit| digit.to_string());
        pattern.slots().iter().map(word).join(" ")
    }

    /// A row's pegs: `●○○`, or `one exact peg and two misplaced pegs`.
    pub fn row(self, pegs: Feedback) -> String {
        let kinds = [(Peg::Exact, pegs.exact()), (Peg::Misplaced, pegs.misplaced())];
        let earned = kinds.into_iter().filter(|&(_, count)| count > 0);
        match self.pegs {
            _ if pegs.correct() == 0 => "no pegs".to_owned(),
            PegStyle::Shapes | PegStyle::Ascii => {
                earned.map(|(peg, count)| self.noun(peg, 1).repeat(count.into())).collect()
            }
            PegStyle::Words => {
                earned.map(|(peg, count)| self.counted(peg, count.into())).join(" and ")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_of_pegs_is_written_in_each_style() {
        let styles = [TextStyle::SHAPES, TextStyle::ASCII, TextStyle::WORDS];
        assert_eq!(
            styles.map(|style| style.row(Feedback::new(1, 2))),
            ["●○○", "@oo", "one exact peg and two misplaced pegs"]
        );
        assert_eq!(styles.map(|style| style.row(Feedback::new(0, 0))), ["no pegs"; 3]);
    }
}

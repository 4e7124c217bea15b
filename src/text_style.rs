//! How pegs and pieces are written in a sentence. Each front end passes in the style it wants.

use std::borrow::Borrow;

use itertools::Itertools;

use crate::engine::{Alphabet, Clue, Code, Feedback, Pattern, Rules};
use crate::english::{ORDINALS, listed, number_word};

/// In a sentence beside a board, this private character and the next nine stand for the tiles.
const FIRST_TILE: char = '\u{e000}';

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TextStyle {
    pegs: PegStyle,
    /// Whether a board is in view, so that a digit is drawn as its tile and a row has a number.
    has_a_board: bool,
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
    pub const SHAPES: Self =
        Self { pegs: PegStyle::Shapes, has_a_board: false, alphabet: Alphabet::DIGITS };
    pub const TILES: Self = Self { has_a_board: true, ..Self::SHAPES };
    pub const ASCII: Self = Self { pegs: PegStyle::Ascii, ..Self::SHAPES };
    pub const WORDS: Self = Self { pegs: PegStyle::Words, ..Self::SHAPES };

    pub fn with(self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self }
    }

    pub fn is_spoken(self) -> bool {
        self.pegs == PegStyle::Words
    }

    /// `0125`, or `RGBP`.
    pub fn code(self, code: Code) -> String {
        self.alphabet.write(code)
    }

    /// A list of codes: `0125, 0152 or 0512`.
    pub fn codes(self, codes: impl IntoIterator<Item: Borrow<Code>>, conjunction: &str) -> String {
        listed(codes.into_iter().map(|code| self.code(*code.borrow())), conjunction)
    }

    /// `5`, `P`, or the character that stands for a tile.
    pub fn digit(self, digit: u8) -> char {
        let tile = (FIRST_TILE..).nth(digit.into()).filter(|_| self.has_a_board);
        tile.unwrap_or(self.alphabet.piece(digit))
    }

    /// The digit whose tile the `character` stands for, if it stands for one.
    pub fn tile(character: char) -> Option<u8> {
        let offset = u32::from(character).checked_sub(FIRST_TILE.into())?;
        u8::try_from(offset).ok().filter(|&digit| usize::from(digit) < Code::BASE)
    }

    /// Some of the `clues`: `rows 1 and 2` beside a board, and elsewhere `0123 and 4567`.
    pub fn guesses(self, rows: &[usize], clues: &[Clue]) -> String {
        if self.has_a_board {
            self.numbered(rows)
        } else {
            self.codes(rows.iter().map(|&row| clues[row].guess()), "and")
        }
    }

    /// Rows by their numbers: `rows 1 and 2` beside a board, and elsewhere `guesses 1 and 2`.
    pub fn numbered(self, rows: &[usize]) -> String {
        let noun = match (self.has_a_board, rows.len()) {
            (true, 1) => "row",
            (true, _) => "rows",
            (false, 1) => "guess",
            (false, _) => "guesses",
        };
        format!("{noun} {}", listed(rows.iter().map(|row| row + 1), "and"))
    }

    /// `no digit`, `one digit` or `two digits`.
    pub fn count_of_digits(self, count: usize) -> String {
        format!("{} {}{}", number_word(count), self.digit_noun(), if count > 1 { "s" } else { "" })
    }

    /// A list of digits: `1, 2 and 5`.
    pub fn digits(self, digits: impl IntoIterator<Item: Borrow<u8>>, conjunction: &str) -> String {
        listed(digits.into_iter().map(|digit| self.digit(*digit.borrow())), conjunction)
    }

    /// What the player calls a piece: `digit`, or `colour`. Both take an `s` in the plural.
    pub fn digit_noun(self) -> &'static str {
        if self.alphabet.has_letters() { "colour" } else { "digit" }
    }

    /// `a 5` or `an 8`.
    pub fn with_article(self, digit: u8) -> String {
        let article = if "8AEFHILMNORSX".contains(self.alphabet.piece(digit)) { "an" } else { "a" };
        format!("{article} {}", self.digit(digit))
    }

    /// A digit in a slot: `5 first`.
    pub fn placed(self, slot: usize, digit: u8) -> String {
        format!("{} {}", self.digit(digit), ORDINALS[slot])
    }

    /// Describes the rules in full: `4 digits from 0-9, no duplicates`.
    pub fn rules(self, rules: Rules) -> String {
        let duplicates = if rules.duplicates() { "duplicates" } else { "no duplicates" };
        format!(
            "{} {}s from {}, {duplicates}",
            rules.length(),
            self.digit_noun(),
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
        let is_spelt_out = self.is_spoken() && pattern.code().is_none();
        let (gap, separator) = if is_spelt_out { ("blank", " ") } else { ("_", "") };
        let word = |slot: &Option<u8>| {
            slot.map_or(gap.to_owned(), |digit| self.alphabet.piece(digit).into())
        };
        pattern.slots().iter().map(word).join(separator)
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
    use crate::engine::testing::{code, pattern};

    fn in_colours(style: TextStyle) -> TextStyle {
        style.with("RGBYOP".parse().unwrap())
    }

    #[test]
    fn codes_and_digits_are_written_in_the_players_pieces() {
        let style = in_colours(TextStyle::SHAPES);
        assert_eq!(style.codes([code("0125"), code("4433")], "or"), "RGBP or OOYY");
        assert_eq!(style.digits([0, 1, 5], "and"), "R, G and P");
        assert_eq!([style.with_article(0), style.with_article(1)], ["an R", "a G"]);
    }

    #[test]
    fn beside_a_board_a_digit_is_its_tile_and_a_row_has_a_number() {
        let clues = crate::engine::testing::clues("0123=0,1 4567=1,1");
        assert_eq!(
            [TextStyle::TILES, TextStyle::WORDS].map(|style| TextStyle::tile(style.digit(7))),
            [Some(7), None]
        );
        assert_eq!(
            [TextStyle::TILES, TextStyle::WORDS].map(|style| style.guesses(&[0, 1], &clues)),
            ["rows 1 and 2", "0123 and 4567"]
        );
    }

    #[test]
    fn a_screen_reader_hears_the_gaps_of_a_pattern() {
        assert_eq!(in_colours(TextStyle::SHAPES).pattern(pattern("05__")), "RP__");
        assert_eq!(in_colours(TextStyle::WORDS).pattern(pattern("05__")), "R P blank blank");
        assert_eq!(in_colours(TextStyle::WORDS).pattern(pattern("0512")), "RPGB");
    }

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

//! Splits a line into words, and finds the prompt that may stand before a guess.

use super::{pegs, read_code};
use crate::engine::{Alphabet, Code};

/// What people write before a row's number, or over the column of guesses.
pub const ROW_WORDS: [&str; 8] =
    ["GUESS", "CODE", "ROW", "ROUND", "TRY", "TURN", "ATTEMPT", "MOVE"];
/// What a prompt may say before its row word, as in `Enter your guess`.
const LEAD_INS: [&str; 8] = ["A", "ENTER", "MAKE", "MY", "NEXT", "PLEASE", "TAKE", "YOUR"];
/// No game has more than 999 attempts.
const LONGEST_ROW_NUMBER: usize = 3;

/// A run of letters and digits.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    pub gap_before: &'a str,
    /// All of the line after it.
    pub rest: &'a str,
}

impl Word<'_> {
    pub fn row_number(&self) -> Option<usize> {
        self.text.parse().ok().filter(|_| self.text.len() <= LONGEST_ROW_NUMBER)
    }

    pub fn resembles_a_guess(&self, alphabet: Alphabet) -> bool {
        self.text.bytes().filter(u8::is_ascii_digit).count() >= Code::MIN_LENGTH
            || read_code(self.text, alphabet).is_ok()
    }

    /// One sign before it may be a bullet or a prompt, but more may be pegs.
    pub fn follows_signs_like_pegs(&self) -> bool {
        let signs = self.gap_before.chars().filter(|&sign| !pegs::is_separator(sign));
        signs.count() > 1 || self.gap_before.contains(['●', '○'])
    }

    pub fn is_a_year(&self) -> bool {
        self.text.parse().is_ok_and(|year: u16| (1970..2100).contains(&year))
    }

    pub fn is_number(&self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }
}

pub fn words(line: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut rest = line;
    while let Some(start) = rest.find(char::is_alphanumeric) {
        let (gap_before, from_word) = rest.split_at(start);
        let end = from_word.find(|next: char| !next.is_alphanumeric()).unwrap_or(from_word.len());
        let (text, after) = from_word.split_at(end);
        words.push(Word { text, gap_before, rest: after });
        rest = after;
    }
    words
}

/// The words of a row, without a prompt such as `Guess 2 of 10:`. The row's number stays.
pub fn row_words(line: &str, alphabet: Alphabet) -> Vec<Word<'_>> {
    after_prompt(line, alphabet).unwrap_or_else(|| words(line))
}

/// As [`row_words`], but `None` if the line has no prompt.
pub fn after_prompt(line: &str, alphabet: Alphabet) -> Option<Vec<Word<'_>>> {
    let mut words = words(line).into_iter().skip_while(|word| LEAD_INS.contains(&word.text));
    words
        .next()
        .filter(|word| ROW_WORDS.contains(&word.text) && read_code(word.text, alphabet).is_err())?;
    let mut words: Vec<Word> = words.collect();
    let is_verb = |word: &Word| ["IS", "WAS"].contains(&word.text);
    let idle = match &words[..] {
        [verb, ..] if is_verb(verb) => 0..1,
        [number, ..] if number.row_number().is_none() => 0..0,
        [_, verb, ..] if is_verb(verb) => 1..2,
        [_, Word { text: "OF", .. }, limit, ..] if limit.is_number() => 1..3,
        [_, limit @ Word { gap_before: "/", rest, .. }, ..]
            if limit.is_number() && rest.starts_with(':') =>
        {
            1..2
        }
        _ => 0..0,
    };
    words.drain(idle);
    Some(words)
}

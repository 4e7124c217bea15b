//! One line of a list, and what it looks like before it is read.

use itertools::Itertools;

use super::word::{ROW_WORDS, Word, after_prompt, row_words, words};
use super::{ListError, NotationError, normalised, pegs};
use crate::engine::{Alphabet, Code, compact};
use crate::english::excerpt;

/// Pegs take no more words than this, so a long line is searched for them only near its end.
const MOST_WORDS_OF_PEGS: usize = 16;

#[derive(Clone)]
pub struct Line<'a> {
    /// Counted from 1.
    number: usize,
    /// As it was given.
    pub text: &'a str,
    /// Normalised, and without its comment.
    pub content: String,
}

impl<'a> Line<'a> {
    pub fn all_of(list: &'a str) -> Vec<Self> {
        let texts = list.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
        let line = |(number, text)| {
            let content = without_comment(&normalised(text)).to_owned();
            Self { number, text, content }
        };
        (1..).zip(texts).map(line).collect()
    }

    /// A text that stands by itself, and so has no comment.
    pub fn whole(number: usize, text: &'a str) -> Self {
        Self { number, text, content: normalised(text) }
    }

    /// The same line, to be read as if it said `content`.
    pub fn saying(&self, content: String) -> Self {
        Self { number: self.number, text: self.text, content }
    }

    pub fn refused(&self, cause: NotationError) -> ListError {
        ListError { line: self.number, text: excerpt(self.text.trim()), cause }
    }

    /// What follows its `#`, normalised.
    pub fn comment(&self) -> String {
        normalised(self.text).strip_prefix(&self.content).unwrap_or_default().to_owned()
    }

    /// Whether it has nothing to read: it is empty, a comment, or a rule such as `---`.
    pub fn is_blank(&self) -> bool {
        !self.content.contains(char::is_alphanumeric) && !self.may_be_drawn_pegs()
    }

    /// Whether it has only a few signs, such as `**..`, and they are not those of a rule.
    pub fn may_be_drawn_pegs(&self) -> bool {
        let signs = compact(&self.content);
        let is_a_rule = signs.chars().all(|sign| "-=_~`|,;>─".contains(sign));
        !is_a_rule
            && !signs.contains(char::is_alphanumeric)
            && signs.chars().count() <= 2 * Code::MAX_LENGTH
            && (signs.chars().count() <= Code::MAX_LENGTH
                || !signs.chars().all(|sign| "*+-|:".contains(sign)))
    }

    pub fn begins_with(&self, openings: &[&str]) -> bool {
        openings.iter().any(|opening| self.content.trim_start().starts_with(opening))
    }

    pub fn is_comment(&self) -> bool {
        self.content.trim().is_empty()
    }

    pub fn indent(&self) -> usize {
        self.content.chars().take_while(|sign| sign.is_whitespace()).count()
    }

    pub fn has_a_prompt(&self, alphabet: Alphabet) -> bool {
        after_prompt(&self.content, alphabet).is_some()
    }

    /// Whether it only announces a guess, as `Round 2` does.
    pub fn is_empty_prompt(&self, alphabet: Alphabet) -> bool {
        let is_empty = |words: Vec<Word>| match words[..] {
            [] => true,
            [number] => number.is_number() && number.text.len() < Code::MIN_LENGTH,
            _ => false,
        };
        !self.content.contains(['●', '○', '·'])
            && after_prompt(&self.content, alphabet).is_some_and(is_empty)
    }

    /// Whether it may be meant as a clue, however mistyped. Such a line must be read or refused.
    pub fn resembles_a_clue(&self, alphabet: Alphabet) -> bool {
        let text = without_dates(&without_the_games_name(&self.content));
        let words = row_words(&text, alphabet);
        let after_number = match &words[..] {
            [number, rest @ ..] if number.row_number().is_some() => rest,
            all => all,
        };
        let is_all_numbers = words.len() > 2 && words.iter().all(Word::is_number);
        begins_as_a_clue(&words, alphabet)
            || begins_as_a_clue(after_number, alphabet)
            || is_all_numbers
    }
}

pub fn ends_in_pegs(text: &str) -> bool {
    let last_words = words(text).into_iter().rev().take(MOST_WORDS_OF_PEGS);
    last_words.map(|word| word.rest).chain([text]).any(pegs::stand_alone)
}

/// The name of the game says nothing about the pegs.
pub fn without_the_games_name(text: &str) -> String {
    let names = ["BULLS AND COWS", "BULLS & COWS", "HIT AND BLOW", "HIT & BLOW"];
    names.iter().fold(text.to_owned(), |text, name| text.replace(name, "MASTERMIND"))
}

/// Leaves out dates and times of day, whose numbers are neither guesses nor counts.
pub fn without_dates(text: &str) -> String {
    let is_date = |text: &&str| {
        let bare = text.trim_matches(|end: char| !end.is_alphanumeric());
        let parts = bare.split(['-', '/', '.', ':', 'T']);
        let lengths = parts.map(|part| part.parse::<u16>().map_or(0, |_| part.len()));
        matches!(
            lengths.collect_vec()[..],
            [4, 2, 2] | [4, 2, 2, 2, 2, ..] | [1 | 2, 1 | 2, 2 | 4] | [1 | 2, 2]
        )
    };
    let without_dates = |cell: &str| cell.split(' ').filter(|text| !is_date(text)).join(" ");
    text.split_inclusive([',', ';', '\t']).map(without_dates).collect()
}

fn begins_as_a_clue(words: &[Word], alphabet: Alphabet) -> bool {
    let Some(first) = words.first() else { return false };
    let pieces = first.text.chars().filter(|&sign| is_piece(sign, alphabet)).count();
    let is_mistyped = 2 * pieces >= first.text.len() && pegs::stand_alone(first.rest);

    let start = words.get(..Code::MIN_LENGTH).unwrap_or_default();
    let begins_with_a_piece = |word: &&Word| word.text.starts_with(|sign| is_piece(sign, alphabet));
    // As in `R G B Y`, of which one may be mistyped.
    let is_spaced = start.iter().all(|word| word.text.len() == 1)
        && start.iter().filter(begins_with_a_piece).count() >= Code::MIN_LENGTH - 1;
    // As in `Red Green Blue Yellow 1 0`.
    let is_spelt_out = !start.iter().any(Word::is_number)
        && start.iter().filter(begins_with_a_piece).count() == Code::MIN_LENGTH
        && ends_in_pegs(first.rest);
    first.resembles_a_guess(alphabet) || is_mistyped || is_spaced || is_spelt_out
}

/// Any digit counts, so that a guess in the wrong pieces is refused and not passed over.
fn is_piece(sign: char, alphabet: Alphabet) -> bool {
    sign.is_numeric() || (0..alphabet.count()).any(|symbol| alphabet.piece(symbol) == sign)
}

/// `#` starts a comment, except as the sign of a row's number: `#2 4567=1,1` or `Guess #2`.
fn without_comment(line: &str) -> &str {
    let Some((before, after)) = line.split_once('#') else { return line };
    let figures = after.bytes().take_while(u8::is_ascii_digit).count();
    let is_numbered = match words(before).last() {
        Some(word) => ROW_WORDS.contains(&word.text),
        None => (1..=2).contains(&figures),
    };
    let comment = line.match_indices('#').nth(is_numbered.into());
    comment.map_or(line, |(start, _)| &line[..start])
}

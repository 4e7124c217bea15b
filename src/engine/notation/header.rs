//! Reads the lines above the first clue of a list. A title is ignored, and a header says which
//! column holds which kind of peg.

use itertools::Itertools;

use super::normalised;
use super::pegs::{self, Columns, EXACT_FIRST, Label};
use super::row::{ROW_WORDS, words};
use crate::engine::{Alphabet, Code};

const CELL_SEPARATORS: [char; 5] = [',', ';', '|', '\t', '='];
/// Words that make no difference to what a column counts.
const FILLERS: [&str; 9] = ["AND", "IN", "NO", "NUMBER", "OF", "PEG", "PIECE", "THE", "WELL"];

pub enum Heading {
    Title,
    /// Holds `None` if the line looks like a header but its words are not understood.
    Header(Columns),
}

impl Heading {
    /// Decides whether `line` is a title or a header. `first_row` is the first clue below it.
    pub fn of(line: &str, first_row: &str) -> Self {
        // The name of the game says nothing about the columns.
        let text = normalised(&without_dates(line)).replace("BULLS AND COWS", "");
        let cells = text.split(CELL_SEPARATORS).filter(|cell| cell.contains(char::is_alphabetic));
        let cells = cells.map(singular_words).collect_vec();
        let all_words = cells.concat();
        let labels: Option<Vec<Vec<Label>>> = cells.iter().map(|cell| labels_in(cell)).collect();
        if let Some([one, other]) =
            labels.and_then(|labels| labels.concat().into_iter().collect_array())
        {
            // "Cows and Bulls" may be only a name, unless a column of guesses is named too.
            let is_usual = EXACT_FIRST == Some([one, other]);
            let is_sure = is_usual || all_words.iter().any(|word| names_the_guesses(word));
            return Self::Header(is_sure.then_some([one, other]));
        }
        let is_comment = line
            .trim_start()
            .strip_prefix('#')
            .is_some_and(|rest| !rest.trim_start().starts_with(CELL_SEPARATORS));
        let is_label = |word: &&&str| word.len() > 1 && Label::read(word).is_some();
        let has_columns = if first_row.contains(CELL_SEPARATORS) {
            cells.len() >= 3
        } else {
            all_words.len() >= 2
        };
        if !is_comment && (has_columns || all_words.iter().filter(is_label).count() >= 2) {
            Self::Header(None)
        } else {
            Self::Title
        }
    }
}

/// Whether a line can't be a clue, not even a mistyped one.
pub fn is_prose(line: &str, alphabet: Alphabet) -> bool {
    let text = normalised(&without_dates(line));
    let words = words(&text);
    let figures = |word: &str| word.bytes().filter(u8::is_ascii_digit).count();
    let numbers =
        words.iter().filter(|word| word.text.starts_with(|first: char| first.is_ascii_digit()));
    let has_figures = words.iter().any(|word| figures(word.text) > 2) || numbers.count() > 1;

    let in_pieces = words.iter().filter(|word| alphabet.read(word.text).is_ok());
    let has_a_guess = alphabet.has_letters()
        && in_pieces.map(|word| word.text.len()).sum::<usize>() >= Code::MIN_LENGTH;
    let ends_in_pegs = words.iter().any(|word| pegs::read(word.rest, EXACT_FIRST).is_ok());
    !has_figures && !has_a_guess && !text.contains(['●', '○']) && !ends_in_pegs
}

fn without_dates(line: &str) -> String {
    let is_date = |text: &&str| {
        let parts = text.trim_matches(|end: char| !end.is_alphanumeric()).split(['-', '/', '.']);
        let lengths = parts.map(|part| part.parse::<u16>().map_or(0, |_| part.len()));
        matches!(lengths.collect_vec()[..], [4, 2, 2] | [1 | 2, 1 | 2, 4])
    };
    line.split(' ').filter(|text| !is_date(text)).join(" ")
}

fn singular_words(cell: &str) -> Vec<&str> {
    let words = cell.split(|sign: char| !sign.is_alphabetic()).filter(|word| !word.is_empty());
    words.map(|word| word.strip_suffix('S').filter(|stem| stem.len() > 2).unwrap_or(word)).collect()
}

/// The word has lost any final S, so GUESS has become GUES.
fn names_the_guesses(word: &str) -> bool {
    word.starts_with("GUES") || ROW_WORDS.contains(&word)
}

/// The kinds of peg that one cell of a header names. `None` if it has an unknown word.
fn labels_in(cell: &[&str]) -> Option<Vec<Label>> {
    let telling = |word: &&str| !FILLERS.contains(word) && !names_the_guesses(word);
    let words = cell.iter().copied().filter(telling).collect_vec();
    let mut labels = Vec::new();
    let mut rest = &words[..];
    while let [first, after_first @ ..] = rest {
        let label;
        (label, rest) = match rest {
            ["RIGHT" | "CORRECT", "PLACE" | "POSITION", rest @ ..] => (Label::Exact, rest),
            ["WRONG", "PLACE" | "POSITION", rest @ ..] => (Label::Misplaced, rest),
            ["CORRECT", "DIGIT", rest @ ..] => (Label::Correct, rest),
            _ => (Label::read(first)?, after_first),
        };
        labels.push(label);
    }
    Some(labels)
}

//! Reads one row: an optional row number, the guess as one word or spaced digits, and the pegs.

use itertools::Itertools;

use super::pegs::{self, Columns};
use super::{NotationError, read_code};
use crate::engine::{Alphabet, Clue, Code};

/// What people write before a row's number, or over the column of guesses.
pub const ROW_WORDS: [&str; 7] = ["GUESS", "CODE", "ROW", "ROUND", "TRY", "TURN", "ATTEMPT"];
/// No game has more than 999 attempts.
const LONGEST_ROW_NUMBER: usize = 3;

/// A row read with and without a row number. `1 6 8 2=1,0` allows both, so the list decides.
#[derive(Debug, Clone, Copy)]
pub struct Readings {
    pub unnumbered: Option<Clue>,
    pub numbered: Option<(usize, Clue)>,
}

/// A run of letters and digits.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    gap_before: &'a str,
    /// All of the line after it.
    pub rest: &'a str,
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

/// Reads the clues on one line. If there are several, each must begin with its guess as one word.
pub fn read_line(
    line: &str,
    columns: Columns,
    alphabet: Alphabet,
) -> Result<Vec<Readings>, NotationError> {
    if let Ok(row) = read_row(line, columns, alphabet) {
        return Ok(vec![row]);
    }
    let guesses = words(line).into_iter().filter(|word| read_code(word.text, alphabet).is_ok());
    let later_starts = guesses.skip(1).map(|word| line.len() - word.rest.len() - word.text.len());
    let bounds = [0].into_iter().chain(later_starts).chain([line.len()]);
    bounds
        .tuple_windows()
        .map(|(start, end)| read_row(&line[start..end], columns, alphabet))
        .collect()
}

fn read_row(text: &str, columns: Columns, alphabet: Alphabet) -> Result<Readings, NotationError> {
    let mut words = words(text);
    if words.first().is_some_and(|word| {
        ROW_WORDS.contains(&word.text) && read_code(word.text, alphabet).is_err()
    }) {
        words.remove(0);
    }
    let (first, after_first) = words.split_first().ok_or(NotationError::Shape)?;
    let number = first.text.parse().ok().filter(|_| first.text.len() <= LONGEST_ROW_NUMBER);
    let unnumbered = read_clue(&words, columns, alphabet);
    let numbered = number.ok_or(NotationError::Shape).and_then(|number| {
        check_for_thousands(after_first)?;
        Ok((number, read_clue(after_first, columns, alphabet)?))
    });
    match (unnumbered, numbered) {
        (_, Ok(row)) if first.gap_before.contains('#') => {
            Ok(Readings { unnumbered: None, numbered: Some(row) })
        }
        (Err(NotationError::Shape), Err(_)) if spells_out_its_pieces(&words) => {
            Err(NotationError::NotDigits)
        }
        (Err(NotationError::Shape), Err(cause)) | (Err(cause), Err(_)) => Err(cause),
        _ => Ok(Readings { unnumbered: unnumbered.ok(), numbered: numbered.ok() }),
    }
}

/// Whether the guess is written as names, as in `Red, Red, Green, Green = 1,0`.
fn spells_out_its_pieces(words: &[Word]) -> bool {
    let is_a_name =
        |word: &&Word| word.text.len() > 1 && word.text.chars().all(char::is_alphabetic);
    let mut last_names = words.iter().take_while(is_a_name).skip(Code::MIN_LENGTH - 1);
    last_names.any(|name| pegs::read(name.rest, pegs::EXACT_FIRST).is_ok())
}

/// Refuses `1,234` as row 1 with the guess 234, because a spreadsheet may write 1234 that way.
fn check_for_thousands(after_number: &[Word]) -> Result<(), NotationError> {
    match after_number {
        [Word { text, gap_before: ",", rest }, ..] if text.len() == 3 && !rest.starts_with(',') => {
            Err(NotationError::AmbiguousStart)
        }
        _ => Ok(()),
    }
}

/// Reads a guess and its pegs. The guess is the first word, or evenly spaced single digits.
fn read_clue(words: &[Word], columns: Columns, alphabet: Alphabet) -> Result<Clue, NotationError> {
    let spelt_by = |words: &[Word]| {
        let pegs = pegs::read(words.last().ok_or(NotationError::Shape)?.rest, columns)?;
        Ok(Clue::new(read_code(&words.iter().map(|word| word.text).join(""), alphabet)?, pegs))
    };
    let is_spaced = |words: &&[Word]| {
        words.iter().all(|word| word.text.len() == 1)
            && words[1..].iter().map(|word| word.gap_before).all_equal()
    };
    let longest_first = (Code::MIN_LENGTH..=Code::MAX_LENGTH).rev();
    let spaced = longest_first.filter_map(|length| words.get(..length)).filter(is_spaced);
    let attempts = spaced.chain(words.get(..1)).map(spelt_by);
    // If every reading fails, prefer a specific error to the general `Shape`.
    let best = attempts.min_by_key(|clue| (clue.is_err(), *clue == Err(NotationError::Shape)));
    best.unwrap_or(Err(NotationError::Shape))
}

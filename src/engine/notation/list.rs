//! A list of clues as people keep it: with a title, a header, comments and numbered rows.
//!
//! What can't be read, or could be read in two ways, is refused. It is never passed over.

use itertools::Itertools;
use thiserror::Error;

use super::pegs::{Columns, EXACT_FIRST, Label};
use super::row::{ROW_WORDS, Readings, read_line, words};
use super::{NotationError, normalised};
use crate::engine::{Alphabet, Clue, Code};
use crate::english::excerpt;

#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("'{text}' is no clue: {cause}")]
pub struct ListError {
    /// Counted from 1.
    pub line: usize,
    text: String,
    pub cause: NotationError,
}

/// A line with its number.
type Line<'a> = (usize, &'a str);

/// Reads a whole text. The `length` of its guesses, if that is known, settles what else could not.
pub fn read_list(
    text: &str,
    length: Option<usize>,
    alphabet: Alphabet,
) -> Result<Vec<Clue>, ListError> {
    let mut columns = EXACT_FIRST;
    let mut rows = Vec::new();
    for (number, line) in
        (1..).zip(text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r')))
    {
        let content = without_comment(line);
        if rows.is_empty() && is_title(content, alphabet) {
            columns = named_columns(line).unwrap_or(columns);
        } else if content.contains(char::is_alphanumeric) {
            rows.push((number, content));
        }
    }
    read(&rows, columns, length, alphabet)
}

/// Reads texts that must all be clues.
pub fn read_rows<'a>(
    rows: impl IntoIterator<Item = &'a str>,
    length: Option<usize>,
    alphabet: Alphabet,
) -> Result<Vec<Clue>, ListError> {
    read(&(1..).zip(rows).collect_vec(), EXACT_FIRST, length, alphabet)
}

fn read(
    lines: &[Line],
    columns: Columns,
    length: Option<usize>,
    alphabet: Alphabet,
) -> Result<Vec<Clue>, ListError> {
    let blame = |(line, text): Line, cause| ListError { line, text: excerpt(text.trim()), cause };
    let mut rows = Vec::new();
    let mut sources = Vec::new();
    for &line in lines {
        rows.extend(
            read_line(&normalised(line.1), columns, alphabet)
                .map_err(|cause| blame(line, cause))?,
        );
        sources.resize(rows.len(), line);
    }
    choose_readings(&rows, length).map_err(|(index, cause)| blame(sources[index], cause))
}

/// Takes each row's first number as the row's own or as part of its guess, whichever makes the
/// rows one game. An error has the index of the row at fault.
fn choose_readings(
    rows: &[Readings],
    length: Option<usize>,
) -> Result<Vec<Clue>, (usize, NotationError)> {
    let counts_from_zero = matches!(rows.first(), Some(Readings { numbered: Some((0, _)), .. }));
    let in_sequence = |index: usize| {
        let (number, clue) = rows[index].numbered?;
        (number == index + usize::from(!counts_from_zero)).then_some(clue)
    };
    let is_one_game = |clues: &Vec<Clue>| {
        clues.iter().map(|clue| clue.guess().digits().len()).chain(length).all_equal()
    };
    let numbered = (0..rows.len()).map(in_sequence).collect::<Option<_>>().filter(is_one_game);
    let unnumbered =
        rows.iter().map(|row| row.unnumbered).collect::<Option<_>>().filter(is_one_game);
    match (unnumbered, numbered) {
        // Nobody numbers a list of one.
        (Some(_), Some(_)) if rows.len() > 1 => Err((0, NotationError::AmbiguousStart)),
        (Some(clues), _) | (None, Some(clues)) => Ok(clues),
        (None, None) => {
            let clue = |index: usize| rows[index].unnumbered.or_else(|| in_sequence(index));
            let checked = |index| clue(index).ok_or((index, NotationError::OutOfSequence));
            (0..rows.len()).map(checked).collect()
        }
    }
}

/// `#` starts a comment, except as the sign of a row's number: `#2 4567=1,1`.
fn without_comment(line: &str) -> &str {
    let after_sign = line.trim_start().strip_prefix('#').unwrap_or_default();
    let is_numbered = (1..=2).contains(&after_sign.bytes().take_while(u8::is_ascii_digit).count());
    let comment = line.match_indices('#').nth(is_numbered.into());
    comment.map_or(line, |(start, _)| &line[..start])
}

/// Whether a line before the first clue is prose. One with figures enough to be a mistyped clue
/// is not.
fn is_title(line: &str, alphabet: Alphabet) -> bool {
    let is_date = |text: &&str| {
        let parts = text.trim_matches(|end: char| !end.is_alphanumeric()).split(['-', '/', '.']);
        let lengths = parts.map(|part| part.parse::<u16>().map_or(0, |_| part.len()));
        matches!(lengths.collect_vec()[..], [4, 2, 2] | [1 | 2, 1 | 2, 4])
    };
    let text = normalised(&line.split_whitespace().filter(|text| !is_date(text)).join(" "));
    let words = words(&text);
    let figures = |word: &str| word.bytes().filter(u8::is_ascii_digit).count();
    let in_pieces = words.iter().filter(|word| alphabet.read(word.text).is_ok());
    let has_a_guess = alphabet.has_letters()
        && in_pieces.map(|word| word.text.len()).sum::<usize>() >= Code::MIN_LENGTH;
    let starts_with_a_figure = |word: &str| word.starts_with(|first: char| first.is_ascii_digit());
    !has_a_guess
        && words.iter().all(|word| figures(word.text) <= 2)
        && words.iter().filter(|word| starts_with_a_figure(word.text)).count() <= 1
        && !text.contains(['●', '○'])
}

/// The order of the counts, if this title or header has a word on it.
fn named_columns(line: &str) -> Option<Columns> {
    let text = normalised(line);
    let words = words(&text);
    let label = |word| if word == "WRONG" { Some(Label::Misplaced) } else { Label::read(word) };
    let labels = words.iter().filter_map(|word| label(word.text)).collect_vec();
    let order = match labels[..] {
        [] | [_] => return None,
        [Label::Misplaced, ..] | [Label::B, Label::Exact] => [Label::Misplaced, Label::Exact],
        [one @ Label::Correct, other @ Label::Exact]
        | [one @ Label::Exact, other @ Label::Correct] => [one, other],
        _ => return Some(EXACT_FIRST),
    };
    // "Cows and Bulls" may be no more than the name of the game.
    let is_header =
        words.iter().any(|word| ROW_WORDS.iter().any(|name| word.text.starts_with(name)));
    Some(is_header.then_some(order))
}

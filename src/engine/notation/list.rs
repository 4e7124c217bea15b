//! A list of clues as people keep it: with a title, a header, comments and numbered rows.
//!
//! A row that is unreadable or ambiguous is an error. It is never skipped.

use itertools::Itertools;
use thiserror::Error;

use super::header::{Heading, is_prose};
use super::pegs::{Columns, EXACT_FIRST, RESPONSE_WORDS};
use super::row::{Readings, read_line, words};
use super::{NotationError, normalised};
use crate::engine::{Alphabet, Clue};
use crate::english::excerpt;

#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("'{text}' {}: {cause}", if *.cause == NotationError::UnknownHeader { "may be a header" } else { "is no clue" })]
pub struct ListError {
    /// Counted from 1.
    pub line: usize,
    text: String,
    pub cause: NotationError,
}

/// A line with its number.
type Line = (usize, String);

/// Reads a list of clues. The `length` of the guesses, if known, settles ambiguous rows.
pub fn read_list(
    text: &str,
    length: Option<usize>,
    alphabet: Alphabet,
) -> Result<Vec<Clue>, ListError> {
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    let mut above = Vec::new();
    let mut rows: Vec<Line> = Vec::new();
    for (number, line) in (1..).zip(lines) {
        let content = without_comment(line);
        match rows.last_mut() {
            None if is_prose(content, alphabet) => above.push((number, line)),
            Some((_, guess)) if is_a_response(content) => *guess = format!("{guess} {content}"),
            _ if content.contains(char::is_alphanumeric) => rows.push((number, content.to_owned())),
            _ => {}
        }
    }

    let first_row = rows.first().map_or("", |(_, row)| row);
    let mut header = None;
    for (number, line) in above {
        match Heading::of(line, first_row) {
            Heading::Title => {}
            // A comment does not overrule a header.
            _ if header.is_some() && without_comment(line).trim().is_empty() => {}
            Heading::Header(columns) => header = Some((number, line, columns)),
        }
    }
    let Some((line, text, columns)) = header else {
        return read(&rows, EXACT_FIRST, length, alphabet);
    };
    read(&rows, columns, length, alphabet).map_err(|error| match error.cause {
        NotationError::UnknownHeader => ListError { line, text: excerpt(text.trim()), ..error },
        _ => error,
    })
}

/// Whether the line holds the pegs of the guess above it, as in `Response: 0 bulls, 1 cow`.
fn is_a_response(line: &str) -> bool {
    words(&normalised(line)).first().is_some_and(|word| RESPONSE_WORDS.contains(&word.text))
}

/// Reads texts that must all be clues.
pub fn read_rows<'a>(
    rows: impl IntoIterator<Item = &'a str>,
    length: Option<usize>,
    alphabet: Alphabet,
) -> Result<Vec<Clue>, ListError> {
    read(
        &(1..).zip(rows.into_iter().map(str::to_owned)).collect_vec(),
        EXACT_FIRST,
        length,
        alphabet,
    )
}

fn read(
    lines: &[Line],
    columns: Columns,
    length: Option<usize>,
    alphabet: Alphabet,
) -> Result<Vec<Clue>, ListError> {
    let blame =
        |(line, text): &Line, cause| ListError { line: *line, text: excerpt(text.trim()), cause };
    let mut rows = Vec::new();
    let mut sources = Vec::new();
    for line in lines {
        rows.extend(
            read_line(&normalised(&line.1), columns, alphabet)
                .map_err(|cause| blame(line, cause))?,
        );
        sources.resize(rows.len(), line);
    }
    choose_readings(&rows, length).map_err(|(index, cause)| blame(sources[index], cause))
}

/// Decides whether the rows begin with row numbers, by choosing the reading in which all the
/// guesses have the same length. An error holds the index of the row at fault.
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
        // A single row that reads both ways is taken as unnumbered.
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

//! A list of clues as people keep it: with a title, a header, comments and numbered rows.
//!
//! A row that is unreadable or ambiguous is an error. It is never skipped.

use std::collections::HashSet;

use itertools::Itertools;
use thiserror::Error;

use super::header::{self, Header};
use super::line::{Line, ends_in_pegs};
use super::row::{Readings, RowReader};
use super::{NotationError, pegs, printout, turns};
use crate::engine::{Alphabet, Clue};

#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("'{text}' {}: {cause}", if *.cause == NotationError::UnknownHeader { "may be a header" } else { "is no clue" })]
pub struct ListError {
    /// Counted from 1.
    pub line: usize,
    pub(super) text: String,
    pub cause: NotationError,
}

/// A row as it can be read, and the line that it stands on.
type Row<'a> = (Readings, &'a Line<'a>);

/// Reads a list of clues. The `length` of the guesses, if known, settles ambiguous rows.
pub fn read_list(
    text: &str,
    length: Option<usize>,
    alphabet: Alphabet,
) -> Result<Vec<Clue>, ListError> {
    let lines = Line::all_of(text);
    let reader = RowReader::new(length, alphabet);
    if printout::is_printout(&lines) {
        read_printout(&lines, reader)
    } else {
        read_written(&lines, reader)
    }
}

/// Reads texts that must all be clues.
pub fn read_rows<'a>(
    rows: impl IntoIterator<Item = &'a str>,
    length: Option<usize>,
    alphabet: Alphabet,
) -> Result<Vec<Clue>, ListError> {
    let lines = (1..).zip(rows).map(|(number, text)| Line::whole(number, text)).collect_vec();
    clues_of(&rows_of(&lines, RowReader::new(length, alphabet))?, length)
}

fn read_printout(lines: &[Line], reader: RowReader) -> Result<Vec<Clue>, ListError> {
    let lines = turns::joined(&printout::clue_lines(lines, reader)?, reader)?;
    let mut rows = rows_of(&lines, reader)?;
    // `board` and a review print the rows again, under the same numbers.
    let mut seen = HashSet::new();
    rows.retain(|(row, _)| row.numbered.is_none_or(|numbered| seen.insert(numbered)));
    clues_of(&rows, reader.length)
}

fn read_written(lines: &[Line], reader: RowReader) -> Result<Vec<Clue>, ListError> {
    let (above, below) = lines.split_at(first_clue(lines, reader));
    let below = turns::joined(below, reader)?;
    let header = below.first().and_then(|row| Header::among(above, &row.content));
    let columns = header.as_ref().map_or(reader.columns, |header| header.columns);
    let rows = rows_of(&below, RowReader { columns, ..reader }).map_err(|error| match header {
        Some(header) if error.cause == NotationError::UnknownHeader => {
            header.line.refused(error.cause)
        }
        _ => error,
    })?;
    clues_of(&rows, reader.length)
}

/// The index of the first line that is neither a title nor a header.
fn first_clue(lines: &[Line], reader: RowReader) -> usize {
    // `Guess,B,W` is a header, though its letters could be pieces or pegs.
    let is_header = |text: &str| {
        header::columns(text).is_some()
            && !text.contains(char::is_numeric)
            && reader.lone_guess(text).is_none()
            && reader.read_line(text).is_err()
    };
    let is_clue = |line: &Line| {
        (line.resembles_a_clue(reader.alphabet) || pegs::stand_alone(&line.content))
            && !is_header(&line.content)
    };
    // Without any clue, a line such as `RRGG 1 0` is read so that its error can say what is amiss.
    let nearest = || lines.iter().position(|line| ends_in_pegs(&line.content));
    lines.iter().position(is_clue).or_else(nearest).unwrap_or(lines.len())
}

fn rows_of<'a>(lines: &'a [Line], reader: RowReader) -> Result<Vec<Row<'a>>, ListError> {
    let mut rows = Vec::new();
    for line in lines {
        let on_line = reader.read_line(&line.content).map_err(|cause| line.refused(cause))?;
        rows.extend(on_line.into_iter().map(|row| (row, line)));
    }
    Ok(rows)
}

fn clues_of(rows: &[Row], length: Option<usize>) -> Result<Vec<Clue>, ListError> {
    let readings = rows.iter().map(|&(readings, _)| readings).collect_vec();
    choose_readings(&readings, length).map_err(|(index, cause)| rows[index].1.refused(cause))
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

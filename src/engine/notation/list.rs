//! A list of clues as people keep it: with a title, a header, comments and numbered rows.
//!
//! All that is not read as a row or as the header goes to [`leftover::check`].

use std::collections::HashSet;

use itertools::Itertools;
use thiserror::Error;

use super::header::{self, Header};
use super::leftover::{self, Leftover, Used};
use super::line::{Line, ends_in_pegs};
use super::row::{Readings, RowReader};
use super::turns::Sorted;
use super::{NotationError, printout, turns};
use crate::engine::{Alphabet, Clue};

#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("'{text}' {}: {cause}", cause.verdict())]
pub struct ListError {
    /// Counted from 1.
    pub line: usize,
    pub(super) text: String,
    pub cause: NotationError,
}

impl NotationError {
    fn verdict(self) -> &'static str {
        match self {
            Self::UnknownHeader => "may be a header",
            Self::NamesPegs | Self::CommentNamesPegs | Self::OtherRules => "is not passed over",
            _ => "is no clue",
        }
    }
}

impl ListError {
    /// The error for a list that was piped or pasted, with the way out.
    pub fn in_a_list(&self) -> String {
        let is_a_comment =
            self.cause == NotationError::CommentNamesPegs || self.text.starts_with('#');
        let way_out = if is_a_comment { "" } else { ". Mend the line, or put # before it" };
        format!("line {}: {self}{way_out}", self.line)
    }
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
    let (kept, sentences) = printout::sieve(lines, reader)?;
    let Sorted { rows, unused } = turns::sort(&kept, reader)?;
    let leftovers = unused
        .into_iter()
        .map(Leftover::Remark)
        .chain(sentences.into_iter().map(Leftover::Printed));
    leftover::check(&leftovers.collect_vec(), &Used { reader, rows: &rows, header: None })?;
    let mut rows = rows_of(&rows, reader)?;
    // `board` and a review print the rows again, under the same numbers.
    let mut seen = HashSet::new();
    rows.retain(|(row, _)| row.numbered.is_none_or(|numbered| seen.insert(numbered)));
    clues_of(&rows, reader.length)
}

fn read_written(lines: &[Line], reader: RowReader) -> Result<Vec<Clue>, ListError> {
    let (above, below) = lines.split_at(first_clue(lines, reader));
    let Sorted { rows, unused } = turns::sort(below, reader)?;
    let header = rows.first().and_then(|row| Header::among(above, &row.content));

    let is_not_the_header =
        |line: &&Line| header.as_ref().is_none_or(|header| !std::ptr::eq(header.line, *line));
    let titles = above.iter().filter(is_not_the_header).map(Leftover::Title);
    let comments = lines.iter().filter(is_not_the_header).map(Leftover::Comment);
    let leftovers = titles.chain(unused.into_iter().map(Leftover::Remark)).chain(comments);
    leftover::check(
        &leftovers.collect_vec(),
        &Used { reader, rows: &rows, header: header.as_ref() },
    )?;

    let columns = header.as_ref().map_or(reader.columns, |header| header.columns);
    let rows = rows_of(&rows, RowReader { columns, ..reader }).map_err(|error| match header {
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
        leftover::may_hold_a_clue(line, true, reader.alphabet) && !is_header(&line.content)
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

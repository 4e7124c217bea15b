//! Sorts lines into rows and the rest, and joins a guess that stands alone to the pegs below it.

use itertools::Itertools;

use super::leftover::{may_hold_a_clue, names_pegs};
use super::line::Line;
use super::row::RowReader;
use super::{ListError, NotationError, pegs};
use crate::engine::Alphabet;

pub struct Sorted<'a> {
    /// Each holds whole clues.
    pub rows: Vec<Line<'a>>,
    /// The lines that are part of no clue.
    pub unused: Vec<&'a Line<'a>>,
}

pub fn sort<'a>(lines: &'a [Line<'a>], reader: RowReader) -> Result<Sorted<'a>, ListError> {
    let alphabet = reader.alphabet;
    let is_guess = |line: &Line| reader.lone_guess(&line.content).is_some();
    let is_clue = |line: &Line| reader.read_line(&line.content).is_ok();
    let mut lines = lines.iter().filter(|line| !line.is_blank()).peekable();
    let mut sorted = Sorted { rows: Vec::new(), unused: Vec::new() };
    while let Some(line) = lines.next() {
        if is_guess(line) {
            // `1 2 3 0 1` may be a whole clue, and is a guess only if pegs follow at once.
            if !is_clue(line) {
                sorted
                    .unused
                    .extend(lines.peeking_take_while(|line| is_within_a_turn(line, alphabet)));
            }
            if let Some(first) = lines.next_if(|line| is_answer(line)) {
                // In letters, `BBW` is the pegs if they are still due, and otherwise a guess.
                let more = lines.peeking_take_while(|line| is_answer(line) && !is_guess(line));
                sorted.rows.push(with_pegs(line, first, more)?);
                continue;
            }
        }
        if is_clue(line) {
            sorted.rows.push(line.clone());
        } else if !line.is_empty_prompt(alphabet) {
            sorted.unused.push(line);
        }
    }
    Ok(sorted)
}

fn is_answer(line: &Line) -> bool {
    pegs::stand_alone(&line.content) || pegs::after_response_word(&line.content).is_some()
}

/// Whether `line` is a remark that may part a guess from its pegs, as it announces no other guess.
fn is_within_a_turn(line: &Line, alphabet: Alphabet) -> bool {
    !is_answer(line)
        && !may_hold_a_clue(line, false, alphabet)
        && !names_pegs(&line.content)
        && !line.has_a_prompt(alphabet)
}

fn with_pegs<'a>(
    guess: &Line<'a>,
    first: &'a Line<'a>,
    more: impl Iterator<Item = &'a Line<'a>>,
) -> Result<Line<'a>, ListError> {
    let bare = |line: &'a Line| pegs::after_response_word(&line.content).unwrap_or(&line.content);
    let answer = [first].into_iter().chain(more).map(bare).join(" ");
    // The pegs must be whole by themselves, or they could take a count from the guess.
    match pegs::read(&answer, pegs::EXACT_FIRST) {
        Err(cause) => Err(first.refused(cause)),
        Ok(_) if pegs::is_one_field(&answer) => Err(first.refused(NotationError::OneCount)),
        Ok(_) => Ok(guess.saying(format!("{}={answer}", guess.content))),
    }
}

//! Joins each guess that stands alone to the pegs on the lines below it.

use itertools::Itertools;

use super::line::Line;
use super::row::RowReader;
use super::word::Word;
use super::{ListError, NotationError, pegs};
use crate::engine::Alphabet;

/// The `lines` as rows, each of which should hold whole clues.
///
/// Once a guess has had its pegs below it, the text is a dialogue, and its remarks are passed over.
pub fn joined<'a>(lines: &[Line<'a>], reader: RowReader) -> Result<Vec<Line<'a>>, ListError> {
    let alphabet = reader.alphabet;
    let is_guess = |line: &Line| reader.lone_guess(&line.content).is_some();
    let is_clue = |line: &Line| reader.read_line(&line.content).is_ok();
    let mut lines = lines.iter().filter(|line| !line.is_blank()).peekable();
    let mut rows = Vec::new();
    let mut is_dialogue = false;
    while let Some(line) = lines.next() {
        if line.is_empty_prompt(alphabet) || is_dialogue && is_between_turns(line, alphabet) {
            continue;
        }
        if is_guess(line) {
            // `1 2 3 0 1` may be a whole clue, and is a guess only if pegs follow at once.
            if !is_clue(line) {
                while lines.next_if(|line| is_within_a_turn(line, alphabet)).is_some() {}
            }
            if let Some(first) = lines.next_if(|line| is_answer(line)) {
                // In letters, `BBW` is the pegs if they are still due, and otherwise a guess.
                let more = lines.peeking_take_while(|line| is_answer(line) && !is_guess(line));
                rows.push(with_pegs(line, first, more)?);
                is_dialogue = true;
                continue;
            }
        } else if pegs::stand_alone(&line.content) && !is_clue(line) {
            // A mistake in an earlier row is the likelier cause, so it is named first.
            let mistake = |row: &Line| Some(row.refused(reader.read_line(&row.content).err()?));
            let earlier = rows.iter().find_map(mistake);
            return Err(earlier.unwrap_or_else(|| line.refused(NotationError::NoGuess)));
        }
        rows.push(line.clone());
    }
    Ok(rows)
}

fn is_answer(line: &Line) -> bool {
    pegs::stand_alone(&line.content) || pegs::after_response_word(&line.content).is_some()
}

/// Whether `line` is a remark that may follow the pegs. It may end in a code, such as the secret,
/// but whatever came after that code could be its pegs.
fn is_between_turns(line: &Line, alphabet: Alphabet) -> bool {
    let ends_the_line = |code: Word| code.rest.chars().all(|sign| ".! ".contains(sign));
    !is_answer(line)
        && line.is_remark(alphabet)
        && line.mentioned_guess(alphabet).is_none_or(ends_the_line)
}

/// Whether `line` is a remark that may part a guess from its pegs, as it announces no other guess.
fn is_within_a_turn(line: &Line, alphabet: Alphabet) -> bool {
    is_between_turns(line, alphabet)
        && line.mentioned_guess(alphabet).is_none()
        && !line.has_a_prompt(alphabet)
}

fn with_pegs<'a: 'b, 'b>(
    guess: &Line<'a>,
    first: &'b Line<'a>,
    more: impl Iterator<Item = &'b Line<'a>>,
) -> Result<Line<'a>, ListError> {
    let bare = |line: &'b Line| pegs::after_response_word(&line.content).unwrap_or(&line.content);
    let answer = [first].into_iter().chain(more).map(bare).join(" ");
    // The pegs must be whole by themselves, or they could take a count from the guess.
    match pegs::read(&answer, pegs::EXACT_FIRST) {
        Err(cause) => Err(first.refused(cause)),
        Ok(_) if pegs::is_one_field(&answer) => Err(first.refused(NotationError::OneCount)),
        Ok(_) => Ok(guess.saying(format!("{}={answer}", guess.content))),
    }
}

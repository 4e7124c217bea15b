//! The questions that the decimal games ask.

use std::fmt::Display;
use std::io;

use itertools::Itertools;

use super::dialogue::{Dialogue, Reply};
use super::word::{WORDS, Word};
use crate::engine::{Clue, Code, Feedback, GuessError, Rules, compact};
use crate::peg_style::PegStyle;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Guess(Code),
    Word(Word),
    Quit,
}

/// Asks for the guess of this `number` until it gets a move that the rules and `check` allow.
pub fn next_move(
    dialogue: &mut Dialogue,
    rules: Rules,
    number: usize,
    check: impl Fn(Code) -> Result<(), GuessError>,
) -> io::Result<Move> {
    let read = |line: &str| read_move(line, rules, &check);
    let reply = match rules.attempts() {
        Some(limit) => insist(dialogue, format_args!("Guess {number} of {limit}: "), read),
        None => insist(dialogue, format_args!("Guess {number}: "), read),
    };
    Ok(reply?.unwrap_or(Move::Quit))
}

pub fn read_move(
    line: &str,
    rules: Rules,
    check: impl Fn(Code) -> Result<(), GuessError>,
) -> Result<Move, String> {
    if is_leaving(line) {
        return Ok(Move::Quit);
    }
    if !line.starts_with(|first: char| first.is_ascii_digit())
        && let Some(word) = Word::read(line, rules)?
    {
        return Ok(Move::Word(word));
    }
    if !line.is_empty() && line.chars().all(char::is_alphabetic) {
        return Err(format!("That is no guess, and no word that I know. {WORDS}"));
    }
    let refusal = |error: GuessError| format!("That guess can't be played: {error}.");
    let typed = rules.read(line).or_else(|_| rules.read(&compact(line)));
    let guess = typed.map_err(|error| refusal(error.into()))?;
    check(guess).map_err(refusal)?;
    Ok(Move::Guess(guess))
}

pub fn say_pegs(dialogue: &mut Dialogue, pegs: Feedback) -> io::Result<()> {
    dialogue.say(format_args!("Correct digits: {}", pegs.correct()))?;
    dialogue.say(format_args!("In the right position: {}", pegs.exact()))
}

/// Guesses that were scored before, a line each.
pub fn rows(clues: &[Clue]) -> String {
    let row = |(number, clue): (usize, &Clue)| {
        format!("Guess {number}, {}: {}.", clue.guess(), PegStyle::Words.row(clue.feedback()))
    };
    (1..).zip(clues).map(row).join("\n")
}

/// The answer to a yes-or-no question, or none if the player quits.
pub fn confirm(dialogue: &mut Dialogue, question: &str, default: bool) -> io::Result<Option<bool>> {
    let prompt = format!("{question} (y/n) [{}] ", if default { 'y' } else { 'n' });
    let read = |line: &str| match line.to_ascii_lowercase().as_str() {
        "" => Ok(Some(default)),
        "y" | "yes" | "1" => Ok(Some(true)),
        "n" | "no" | "0" => Ok(Some(false)),
        _ if is_leaving(line) => Ok(None),
        _ => Err("Please answer yes or no."),
    };
    insist(dialogue, prompt, read).map(Option::flatten)
}

/// Asks until `read` accepts the answer or the input ends.
pub fn insist<T, E: Display>(
    dialogue: &mut Dialogue,
    prompt: impl Display,
    read: impl Fn(&str) -> Result<T, E>,
) -> io::Result<Option<T>> {
    loop {
        match dialogue.ask(&prompt)? {
            Reply::EndOfInput => return Ok(None),
            Reply::TooLong => dialogue.say("That line is over the limit of 4 KiB.")?,
            Reply::Line(line) => match read(&line) {
                Ok(answer) => return Ok(Some(answer)),
                Err(reason) => dialogue.say(reason)?,
            },
        }
    }
}

pub fn is_quit(line: &str) -> bool {
    ["quit", "q", "exit"].iter().any(|word| line.eq_ignore_ascii_case(word))
}

fn is_leaving(line: &str) -> bool {
    is_quit(line) || is_negative(line)
}

fn is_negative(line: &str) -> bool {
    line.strip_prefix('-')
        .is_some_and(|rest| !rest.is_empty() && rest.bytes().all(|byte| byte.is_ascii_digit()))
}

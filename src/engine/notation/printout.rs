//! Picks the clues out of what this game prints: a game of `plain` or `my_mastermind`, or a review.
//!
//! The game says much that names codes and pegs and yet is no clue, such as a hint or an opponent's
//! guess. So its sentences are set apart, and get a check of their own.

use super::leftover::may_hold_a_clue;
use super::line::Line;
use super::row::RowReader;
use super::word::{after_prompt, words};
use super::{ListError, NotationError, label, pegs};
use crate::engine::Alphabet;

/// How lines begin that show a text to be this game's.
const SIGNATURES: [&str; 6] = [
    "CORRECT DIGITS:",
    "WELL PLACED PIECES:",
    "WILL YOU FIND THE SECRET CODE",
    "THINK OF A CODE OF",
    "TYPE HELP FOR",
    "TYPE HINT FOR",
];
/// How a line begins that answers the winning guess in place of its pegs.
const WINS: [&str; 2] = ["CONGRATZ", "YOU FOUND"];

pub fn is_printout(lines: &[Line]) -> bool {
    lines.iter().any(|line| line.begins_with(&SIGNATURES) || review_row(line).is_some())
}

/// The lines that hold guesses and pegs, and the game's sentences.
pub fn sieve<'a>(
    lines: &'a [Line<'a>],
    reader: RowReader,
) -> Result<(Vec<Line<'a>>, Vec<&'a Line<'a>>), ListError> {
    let mut sieve = Sieve {
        reader,
        kept: Vec::new(),
        sentences: Vec::new(),
        turn: Turn::Over,
        rows: 0,
        margin: None,
    };
    lines.iter().filter(|line| !line.is_blank()).try_for_each(|line| sieve.take(line))?;
    // The computer's last guess may still wait for its answer.
    sieve.kept.pop_if(|last| last.content.trim() == "PEGS:");
    sieve.kept.pop_if(|last| last.begins_with(&["MY GUESS IS"]));
    Ok((sieve.kept, sieve.sentences))
}

/// What has become of the latest guess.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    Typed,
    /// Pegs have come, and more may follow.
    Scored,
    /// The game replied with something else. If it asks again, the guess was not played.
    Questioned,
    Over,
}

struct Sieve<'a> {
    reader: RowReader,
    kept: Vec<Line<'a>>,
    sentences: Vec<&'a Line<'a>>,
    turn: Turn,
    /// How many rows have been kept.
    rows: usize,
    /// The indent of the latest row. What is indented further only illustrates it.
    margin: Option<usize>,
}

impl<'a> Sieve<'a> {
    fn take(&mut self, line: &'a Line<'a>) -> Result<(), ListError> {
        let alphabet = self.reader.alphabet;
        let awaits_pegs = matches!(self.turn, Turn::Typed | Turn::Scored);
        let is_indented = self.margin.is_some_and(|margin| line.indent() > margin);
        let is_clue = self.reader.read_line(&line.content).is_ok();

        if let Some(row) = review_row(line) {
            self.keep_row(line.saying(row), Turn::Over);
        } else if pegs::stand_alone(&line.content) && (awaits_pegs || !is_indented) {
            self.keep_pegs(line.clone());
        } else if let Some(pegs) = self.winning_pegs(line) {
            self.keep_pegs(line.saying(pegs));
        } else if is_prompt(line) {
            self.take_prompt(line);
        } else if is_clue && line.content.contains('=') {
            self.keep_row(line.clone(), Turn::Over);
        } else if is_indented && (!is_clue || self.margin.is_some() && is_drawn(line)) {
            self.pass_over();
        } else if self.reader.lone_guess(&line.content).is_some() {
            self.keep_row(line.clone(), Turn::Typed);
        } else if !is_clue && (is_sentence(line) || is_command(line) || is_remark(line, alphabet)) {
            self.sentences.push(line);
            self.pass_over();
        } else {
            return Err(line.refused(NotationError::NotPrinted));
        }
        Ok(())
    }

    fn take_prompt(&mut self, line: &Line<'a>) {
        if self.turn == Turn::Questioned {
            self.kept.pop();
            self.rows -= 1;
        }
        self.turn = Turn::Over;
        let is_guess = line.resembles_a_clue(self.reader.alphabet) && !is_leaving(line);
        if is_guess && !self.recalls_a_row(line) {
            let is_whole = self.reader.lone_guess(&line.content).is_none()
                && self.reader.read_line(&line.content).is_ok();
            self.keep_row(line.clone(), if is_whole { Turn::Over } else { Turn::Typed });
        }
    }

    /// Whether `line` speaks of an earlier row, as in `Guess 2, 4567. Good: it cost nothing.`
    fn recalls_a_row(&self, line: &Line) -> bool {
        match after_prompt(&line.content, self.reader.alphabet).as_deref() {
            Some([number, guess, _, ..]) => {
                number.row_number().is_some_and(|number| number <= self.rows)
                    && guess.rest.starts_with(['.', ','])
            }
            _ => false,
        }
    }

    fn winning_pegs(&self, line: &Line) -> Option<String> {
        let is_win = self.turn == Turn::Typed && line.begins_with(&WINS);
        let guess = self.reader.lone_guess(&self.kept.last().filter(|_| is_win)?.content)?;
        Some("●".repeat(guess.digits().len()))
    }

    fn keep_row(&mut self, line: Line<'a>, turn: Turn) {
        self.margin = Some(line.indent());
        self.kept.push(line);
        self.rows += 1;
        self.turn = turn;
    }

    fn keep_pegs(&mut self, line: Line<'a>) {
        self.kept.push(line);
        self.turn = Turn::Scored;
    }

    fn pass_over(&mut self) {
        self.turn = match self.turn {
            Turn::Typed | Turn::Questioned => Turn::Questioned,
            Turn::Scored | Turn::Over => Turn::Over,
        };
    }
}

/// The clue of a row such as ` 2  4567  ●○··    288  0.09`, without the codes left and the cost.
fn review_row(line: &Line) -> Option<String> {
    let mut fields = line.content.split_whitespace();
    let (number, guess, pegs, left) =
        (fields.next()?, fields.next()?, fields.next()?, fields.next()?);
    let is_number = |field: &str| field.parse::<usize>().is_ok();
    let is_verdict = |field: &str| {
        let is_word = !field.contains(char::is_numeric) && label::named_in(field).is_empty();
        is_word || field.contains('.')
    };
    let is_drawn =
        pegs.chars().count() == guess.len() && pegs.chars().all(|sign| "●○·@O.".contains(sign));
    let is_row = is_number(number) && is_drawn && is_number(left) && fields.all(is_verdict);
    // `@` and `o` are our pegs in ASCII. Elsewhere an `o` may be either kind.
    let pegs = pegs.replace('@', "●").replace('O', "○");
    is_row.then(|| format!("{}#{number} {guess}={pegs}", " ".repeat(line.indent())))
}

/// Whether its pegs are drawn, as in the game's tables.
fn is_drawn(line: &Line) -> bool {
    line.content.contains(['●', '○']) || line.content.trim_end().ends_with('-')
}

/// Whether it is a line of figures or a prompt, such as `Your rating: 5.70`.
fn is_remark(line: &Line, alphabet: Alphabet) -> bool {
    let is_the_command = line.begins_with(&["TO CHALLENGE", "TO TAKE IT"]);
    is_the_command || !may_hold_a_clue(line, false, alphabet)
}

fn is_prompt(line: &Line) -> bool {
    let text = line.content.trim_start();
    text.starts_with('>') || text.starts_with("GUESS")
}

/// A negative number at the prompt quits the game.
fn is_leaving(line: &Line) -> bool {
    words(&line.content).last().is_some_and(|last| last.is_number() && last.gap_before == ": -")
}

fn is_sentence(line: &Line) -> bool {
    let text = line.content.trim_end();
    text.ends_with(['.', '!', '?']) && !text.ends_with("..")
}

/// Whether it is the command that started the game, which is often copied with it.
fn is_command(line: &Line) -> bool {
    line.content.contains("MASTERMIND")
}

//! The reader's one guarantee: whatever could change the answer is either used or refused.
//!
//! The other files read rows, and hand over all that they did not use. [`check`] looks at that.

use std::collections::HashSet;

use itertools::Itertools;

use super::header::{self, Header};
use super::label::{Label, names_in};
use super::line::{Line, without_dates, without_the_games_name};
use super::pegs::{self, Columns};
use super::row::RowReader;
use super::word::{Word, words};
use super::{ListError, NotationError};
use crate::engine::Alphabet;

/// Words that people use for a kind of peg, and that the reader does not take.
const OTHER_NAMES_OF_PEGS: [&str; 12] = [
    "GREEN", "ORANGE", "RED", "YELLOW", "GREY", "GRAY", "BLUE", "NEAR", "CLOSE", "RIGHT", "WRONG",
    "MISS",
];
/// Words that this game never prints.
const FOREIGN_NAMES_OF_PEGS: [&str; 10] =
    ["BULL", "COW", "BLACK", "WHITE", "STRIKE", "BALL", "HIT", "BLOW", "GREEN", "ORANGE"];
/// After one of these words, a number is no guess: `Puzzle 101`, `The secret was 7582`.
const NAMING_WORDS: [&str; 6] = ["PUZZLE", "GAME", "NO", "NUMBER", "SECRET", "SOLUTION"];
const MONTHS: [&str; 12] =
    ["JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"];

/// Text that the reader has not used.
pub enum Leftover<'a> {
    /// A line above the first clue that is not the header.
    Title(&'a Line<'a>),
    /// A later line that is no clue.
    Remark(&'a Line<'a>),
    /// The comment of any line but the header.
    Comment(&'a Line<'a>),
    /// A line among this game's output that seems to be one of its sentences.
    Printed(&'a Line<'a>),
}

/// What the reader has used.
pub struct Used<'a> {
    pub reader: RowReader,
    pub rows: &'a [Line<'a>],
    pub header: Option<&'a Header<'a>>,
}

/// Refuses the first of the `leftovers` that could change the answer.
pub fn check(leftovers: &[Leftover], used: &Used) -> Result<(), ListError> {
    let has_bare_counts = used.rows.iter().any(|row| used.needs_columns(row));
    let guessed =
        used.rows.iter().flat_map(|row| words(&row.content)).map(|word| word.text).collect();
    let refusal = |leftover: &Leftover| match *leftover {
        Leftover::Title(line) | Leftover::Remark(line) => {
            let is_a_title = matches!(leftover, Leftover::Title(_));
            if may_hold_a_clue(line, is_a_title, used.reader.alphabet) {
                return Some(used.reader.refusal_of(line));
            }
            let matters = has_bare_counts || !is_a_title && used.header.is_none();
            (matters && used.is_another_order(&line.content))
                .then(|| line.refused(NotationError::NamesPegs))
        }
        Leftover::Comment(line) => {
            let comment = line.comment();
            let matters = has_bare_counts && !is_a_struck_out_clue(&comment, used.reader.alphabet);
            (matters && used.is_another_order(&comment))
                .then(|| line.refused(NotationError::CommentNamesPegs))
        }
        Leftover::Printed(line) => tells_of_another_clue(line, &guessed, used.reader.alphabet)
            .then(|| line.refused(NotationError::NotPrinted)),
    };
    leftovers.iter().filter_map(refusal).min_by_key(|error| error.line).map_or(Ok(()), Err)
}

impl Used<'_> {
    /// Whether the row's counts have no labels, so that their order matters.
    fn needs_columns(&self, row: &Line) -> bool {
        RowReader { columns: None, ..self.reader }.read_line(&row.content).is_err()
    }

    fn columns(&self) -> Columns {
        self.header.map_or(pegs::EXACT_FIRST, |header| header.columns)
    }

    /// Whether `text` names kinds of peg, other than by repeating the order that is in use.
    fn is_another_order(&self, text: &str) -> bool {
        let text = without_the_games_name(text);
        names_pegs(&text)
            && header::columns(&text).is_none_or(|order| Some(order) != self.columns())
    }
}

/// Whether the line has a guess, some pegs, or signs that may be pegs.
pub fn may_hold_a_clue(line: &Line, is_a_title: bool, alphabet: Alphabet) -> bool {
    let text = without_dates(&without_the_games_name(&line.content));
    line.resembles_a_clue(alphabet)
        || pegs::stand_alone(&line.content)
        || line.may_be_drawn_pegs()
        || counts_pegs(&text)
        || mentions_a_guess(&text, is_a_title, alphabet)
}

fn is_a_peg_word(word: &str) -> bool {
    let is_a_word = word.len() > 1 || "●○".contains(word);
    is_a_word && (Label::split_off(&[word]).is_some() || OTHER_NAMES_OF_PEGS.contains(&word))
}

/// Whether `text` has a word for a peg, or letters for both kinds, as in `W/B`.
pub fn names_pegs(text: &str) -> bool {
    let names = names_in(text);
    let is_a_letter = |name: &str| name.len() == 1 && Label::split_off(&[name]).is_some();
    let is_drawn = |name: &str| name.len() > 1 && name.chars().all(|sign| "BW●○".contains(sign));
    names.iter().any(|name| is_a_peg_word(name) || is_drawn(name))
        || names.iter().tuple_windows().any(|(one, next)| is_a_letter(one) && is_a_letter(next))
}

/// Whether a count stands beside a word for a peg, as in `two greens`.
fn counts_pegs(text: &str) -> bool {
    let is_count = |word: &Word| pegs::count(word.text).is_some();
    let is_peg = |word: &Word| names_in(word.text).first().is_some_and(|name| is_a_peg_word(name));
    let words = words(text);
    words
        .iter()
        .tuple_windows()
        .any(|(one, next)| is_count(one) && is_peg(next) || is_peg(one) && is_count(next))
}

fn mentions_a_guess(text: &str, is_a_title: bool, alphabet: Alphabet) -> bool {
    let words = words(text);
    let telling = words.iter().filter(|word| !["WAS", "IS"].contains(&word.text));
    let is_guess = |(before, word): (&Word, &Word)| {
        let is_after_a_month = MONTHS.iter().any(|month| before.text.starts_with(month));
        let is_a_year = (is_a_title || is_after_a_month || before.is_number()) && word.is_a_year();
        let is_named =
            NAMING_WORDS.contains(&before.text) || word.gap_before.ends_with('#') || is_a_year;
        word.resembles_a_guess(alphabet) && (!is_named || has_counts_or_signs(word.rest))
    };
    telling.tuple_windows().any(is_guess)
}

/// Whether the `text` after a code could be its pegs, in any notation.
fn has_counts_or_signs(text: &str) -> bool {
    let is_a_sign = |sign: char| !sign.is_alphanumeric() && !pegs::is_separator(sign);
    let is_count = |word: &Word| {
        pegs::count(word.text).is_some()
            || word.text.chars().count() == 1 && !["A", "I"].contains(&word.text)
    };
    text.contains(is_a_sign) || words(text).iter().any(is_count) || names_pegs(text)
}

/// Whether a comment is a guess and its counts, as `#` before a refused line makes it.
fn is_a_struck_out_clue(comment: &str, alphabet: Alphabet) -> bool {
    let guess = words(comment).into_iter().find(|word| word.resembles_a_guess(alphabet));
    guess.is_some_and(|guess| pegs::stand_alone(guess.rest) || counts_pegs(guess.rest))
}

/// Whether a sentence is not the game's, as it has pegs in other words, or gives pegs to a code
/// that is not among the `guessed`.
fn tells_of_another_clue(line: &Line, guessed: &HashSet<&str>, alphabet: Alphabet) -> bool {
    let text = without_the_games_name(&line.content);
    let words = words(&text);
    let is_scored = |(before, code, after): (&Word, &Word, &Word)| {
        let is_the_opponents = before.text == "GUESSES";
        let has_pegs = ["EARNED", "GOT", "GAVE", "SCORED"].contains(&after.text)
            || pegs::stand_alone(code.rest);
        code.resembles_a_guess(alphabet)
            && !guessed.contains(code.text)
            && has_pegs
            && !is_the_opponents
    };
    let start = Word { text: "", gap_before: "", rest: "" };
    [&start].into_iter().chain(&words).tuple_windows().any(is_scored)
        || names_in(&text).iter().any(|name| FOREIGN_NAMES_OF_PEGS.contains(name))
}

//! Reads one row: an optional row number, the guess as one word or spaced digits, and the pegs.

use itertools::Itertools;

use super::line::Line;
use super::pegs::{self, Columns, EXACT_FIRST};
use super::word::{Word, row_words, words};
use super::{ListError, NotationError, read_code};
use crate::engine::{Alphabet, Clue, Code};

/// A row read with and without a row number. `1 6 8 2=1,0` allows both, so the list decides.
#[derive(Debug, Clone, Copy)]
pub struct Readings {
    pub unnumbered: Option<Clue>,
    pub numbered: Option<(usize, Clue)>,
}

/// What is known of the rows before they are read.
#[derive(Clone, Copy)]
pub struct RowReader {
    pub alphabet: Alphabet,
    pub length: Option<usize>,
    pub columns: Columns,
}

impl RowReader {
    pub fn new(length: Option<usize>, alphabet: Alphabet) -> Self {
        Self { alphabet, length, columns: EXACT_FIRST }
    }

    /// Reads the clues on one line. If there are several, each must begin with its guess as one word.
    pub fn read_line(self, line: &str) -> Result<Vec<Readings>, NotationError> {
        if let Ok(row) = self.read_row(line) {
            return Ok(vec![row]);
        }
        let is_guess = |word: &Word| read_code(word.text, self.alphabet).is_ok();
        let later_guesses = words(line).into_iter().filter(is_guess).skip(1);
        let starts = later_guesses.map(|word| line.len() - word.rest.len() - word.text.len());
        let bounds = [0].into_iter().chain(starts).chain([line.len()]);
        bounds.tuple_windows().map(|(start, end)| self.read_row(&line[start..end])).collect()
    }

    /// Why a line that may hold a clue can't be read as one.
    pub fn refusal_of(self, line: &Line) -> ListError {
        let cause = match self.read_line(&line.content) {
            Err(_) if pegs::stand_alone(&line.content) => NotationError::NoGuess,
            read => read.err().unwrap_or(NotationError::Shape),
        };
        line.refused(cause)
    }

    /// The guess of a line that lacks only its pegs.
    pub fn lone_guess(self, line: &str) -> Option<Code> {
        let row = self.read_row(&format!("{line}=0A0B")).ok()?;
        row.numbered.map(|(_, clue)| clue).or(row.unnumbered).map(Clue::guess)
    }

    fn read_row(self, text: &str) -> Result<Readings, NotationError> {
        // The signs may stand before a prompt, before the row's number or before the guess.
        let is_suspect = |words: &[Word]| words.first().is_some_and(Word::follows_signs_like_pegs);
        let has_signs_before_a_prompt = is_suspect(&words(text));
        let words = row_words(text, self.alphabet);
        let (first, after_first) = words.split_first().ok_or(NotationError::Shape)?;
        if has_signs_before_a_prompt || is_suspect(&words) {
            return Err(NotationError::Shape);
        }
        let unnumbered = self.read_clue(&words);
        let numbered = first.row_number().ok_or(NotationError::Shape).and_then(|number| {
            check_for_thousands(after_first)?;
            if is_suspect(after_first) {
                return Err(NotationError::Shape);
            }
            Ok((number, self.read_clue(after_first)?))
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

    /// Reads a guess and its pegs. The guess is the first word, or evenly spaced single digits.
    fn read_clue(self, words: &[Word]) -> Result<Clue, NotationError> {
        let spelt_by = |guess: &[Word]| {
            let pegs = pegs::read(guess.last().ok_or(NotationError::Shape)?.rest, self.columns)?;
            let code = read_code(&guess.iter().map(|word| word.text).join(""), self.alphabet)?;
            if self.length != Some(guess.len()) && self.runs_into_its_pegs(words, guess.len()) {
                return Err(NotationError::PieceOrPeg);
            }
            Ok(Clue::new(code, pegs))
        };
        let longest_first = (Code::MIN_LENGTH..=Code::MAX_LENGTH).rev();
        let starts = longest_first.filter_map(|length| words.get(..length));
        let attempts = starts.filter(|start| is_spaced(start)).chain(words.get(..1)).map(spelt_by);
        // If every reading fails, prefer the error that says most.
        let rank = |clue: &Result<Clue, NotationError>| match clue {
            Ok(_) => 0,
            Err(NotationError::PieceOrPeg) => 1,
            Err(NotationError::Shape) => 3,
            Err(_) => 2,
        };
        attempts.min_by_key(rank).unwrap_or(Err(NotationError::Shape))
    }

    /// Whether a spaced guess of this `length` could as well end a letter sooner or later, as in
    /// `R R G G B W`, where B is blue or black.
    fn runs_into_its_pegs(self, words: &[Word], length: usize) -> bool {
        let is_both =
            |word: &Word| ["B", "W"].contains(&word.text) && self.alphabet.read(word.text).is_ok();
        let Some(with_first_peg @ [_, .., last_piece, first_peg]) = words.get(..=length) else {
            return false;
        };
        let could_be_shorter = length > Code::MIN_LENGTH && is_both(last_piece);
        let could_be_longer = length < Code::MAX_LENGTH && is_both(first_peg);
        is_spaced(with_first_peg) && !first_peg.is_number() && (could_be_shorter || could_be_longer)
    }
}

fn is_spaced(words: &[Word]) -> bool {
    words.iter().all(|word| word.text.len() == 1)
        && words.iter().skip(1).map(|word| word.gap_before).all_equal()
}

/// Whether the guess is written as names, as in `Red, Red, Green, Green = 1,0`.
fn spells_out_its_pieces(words: &[Word]) -> bool {
    let is_a_name =
        |word: &&Word| word.text.len() > 1 && word.text.chars().all(char::is_alphabetic);
    let names = words.iter().take(Code::MAX_LENGTH).take_while(is_a_name);
    let mut last_names = names.skip(Code::MIN_LENGTH - 1);
    last_names.any(|name| pegs::read(name.rest, EXACT_FIRST).is_ok())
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

//! Guesses and clues as people write them. Every command reads them here.

mod header;
mod label;
mod leftover;
mod line;
mod list;
mod pegs;
mod printout;
mod row;
mod stated;
#[cfg(test)]
mod tests;
mod turns;
mod word;

use itertools::Itertools;
use thiserror::Error;

use self::list::ListError;
pub use self::list::{read_list, read_rows};
pub use self::stated::StatedRules;
use super::{Alphabet, Clue, Code, CodeError, Feedback, Pattern};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub enum NotationError {
    #[error("write a guess and its pegs like 0123=0,1")]
    Shape,
    #[error(
        "B may be a black peg or a bull, or a ball or the B of 1A2B: give both kinds, like 0123=0,1"
    )]
    AmbiguousB,
    #[error(
        "its first number may be the row's or part of the guess: give the length with -n, or write \
         the guess as one word"
    )]
    AmbiguousStart,
    #[error(
        "its first number is not the row's, as rows count 1, 2, 3: write the guess as one word, \
         with no number before it"
    )]
    OutOfSequence,
    #[error(
        "it does not say which of the two counts is which in words that are known here: label the \
         counts, like 0123=0A1B, or put the header guess,exact,misplaced in its place"
    )]
    UnknownHeader,
    #[error(
        "a letter may be a piece or a peg: give the length with -n, or write the guess as one \
         word, like RRGG=BW"
    )]
    PieceOrPeg,
    #[error("it gives only one of the two counts: give both, like 0123=0,1")]
    OneCount,
    #[error("its total counts both kinds of peg, so it can't be less than its other count")]
    TotalTooSmall,
    #[error("these pegs have no guess: write it before them, or on the line above")]
    NoGuess,
    #[error("it stands among lines that this game printed: write a clue there like 0123=0,1")]
    NotPrinted,
    #[error("it speaks of pegs, and so could change what the clues mean")]
    NamesPegs,
    #[error(
        "its comment speaks of pegs, and so could change what the counts mean: take the comment out, or label the counts, like 0123=0A1B"
    )]
    CommentNamesPegs,
    #[error("it states other rules than an earlier line does")]
    OtherRules,
    #[error(
        "only digits are allowed, unless you give each piece a letter, as in --pieces RGBYOP \
         RRGG=1,0"
    )]
    NotDigits,
    #[error("{0} is none of the pieces {pieces}: name all of yours with --pieces", pieces = .1.range(.1.count()))]
    NoPiece(char, Alphabet),
    #[error(transparent)]
    Guess(#[from] CodeError),
}

/// Converts a full-width character, such as `１`, to ASCII. Other characters are unchanged.
pub fn narrow(character: char) -> char {
    let wide = ('！'..='～').contains(&character);
    char::from_u32(u32::from(character) - if wide { u32::from('！') - u32::from('!') } else { 0 })
        .unwrap_or(character)
}

/// Undoes what a messenger does to a command: a long dash is `--` again, and an odd space is plain.
pub fn retyped(command: &str) -> String {
    let is_long_dash = |sign: char| matches!(sign, '\u{2010}'..='\u{2015}' | '\u{2212}');
    let plain = |sign: char| if sign.is_whitespace() { ' ' } else { narrow(sign) };
    let signs = command.chars().dedup_by(|&one, &next| is_long_dash(one) && is_long_dash(next));
    signs.map(plain).collect::<String>().replace(is_long_dash, "--")
}

/// Removes the whitespace from `text`, and converts full-width characters to ASCII.
pub fn compact(text: &str) -> String {
    text.chars().filter(|character| !character.is_whitespace()).map(narrow).collect()
}

impl Clue {
    /// Reads one clue, in any supported notation.
    pub(crate) fn read(text: &str, alphabet: Alphabet) -> Result<Self, NotationError> {
        match read_rows([text], None, alphabet).map_err(|error| error.cause)?[..] {
            [clue] => Ok(clue),
            _ => Err(NotationError::Shape),
        }
    }

    pub(crate) fn notation_in(self, alphabet: Alphabet) -> String {
        let guess = alphabet.write(self.guess());
        format!("{guess}={},{}", self.feedback().exact(), self.feedback().misplaced())
    }

    /// The clue as this game writes it: `0123=0,1`.
    pub(crate) fn notation(self) -> String {
        self.notation_in(Alphabet::DIGITS)
    }
}

impl Feedback {
    /// Reads pegs without their guess, in any notation. `12` means one exact and two misplaced.
    pub(crate) fn read(text: &str) -> Result<Self, NotationError> {
        match compact(text).as_bytes() {
            &[exact @ b'0'..=b'9', misplaced @ b'0'..=b'9'] => {
                Ok(Self::new(exact - b'0', misplaced - b'0'))
            }
            _ => pegs::read(&normalised(text), pegs::EXACT_FIRST),
        }
    }
}

impl Pattern {
    /// Reads `75__`, or the same with `.` or `?` for a gap.
    pub(crate) fn read(text: &str) -> Result<Self, CodeError> {
        let slot = |byte: u8| match byte {
            b'0'..=b'9' => Ok(Some(byte - b'0')),
            b'_' | b'.' | b'?' => Ok(None),
            _ => Err(CodeError::NotDigits),
        };
        let slots: Vec<Option<u8>> = compact(text).bytes().map(slot).collect::<Result<_, _>>()?;
        if !(Code::MIN_LENGTH..=Code::MAX_LENGTH).contains(&slots.len()) {
            return Err(CodeError::NotACode);
        }
        Ok(Self::from_slots(slots))
    }
}

fn read_code(word: &str, alphabet: Alphabet) -> Result<Code, NotationError> {
    let digits = alphabet.read(word).map_err(|odd| match alphabet {
        Alphabet::DIGITS => NotationError::NotDigits,
        _ => NotationError::NoPiece(odd, alphabet),
    });
    Ok(digits?.parse()?)
}

/// Prepares `text` for parsing: letters become ASCII capitals, and peg emoji become `●` and `○`.
fn normalised(text: &str) -> String {
    const EMOJI_STYLE: char = '\u{fe0f}';
    let plain = |character| match character {
        '⚫' => '●',
        '⚪' => '○',
        _ => narrow(character).to_ascii_uppercase(),
    };
    text.chars().filter(|&character| character != EMOJI_STYLE).map(plain).collect()
}

use std::str::FromStr;

use itertools::Itertools;
use thiserror::Error;

use super::{Code, Rules, narrow};

/// How a game's symbols are written. The engine counts them from 0; an alphabet is applied only
/// where text comes in or goes out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Alphabet {
    /// ASCII capitals and digits.
    pieces: [u8; Code::BASE],
    count: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub enum AlphabetError {
    #[error("a piece is a letter from A to Z or a digit, not {0:?}")]
    NoPiece(char),
    #[error("{0} is there twice")]
    Repeated(char),
    #[error("it takes six to ten pieces, not {0}")]
    Count(usize),
}

impl Alphabet {
    pub const DIGITS: Self = Self { pieces: *b"0123456789", count: 10 };
    pub const FROM_ONE: Self = Self { pieces: *b"123456789 ", count: 9 };

    pub fn count(self) -> u8 {
        self.count
    }

    pub fn has_letters(self) -> bool {
        self.pieces.iter().any(u8::is_ascii_alphabetic)
    }

    pub fn piece(self, symbol: u8) -> char {
        self.pieces[usize::from(symbol)].into()
    }

    /// Names the first `symbols` pieces: `1-6` if they are consecutive, or else `RGBYOP`.
    pub fn range(self, symbols: u8) -> String {
        let pieces = &self.pieces[..symbols.into()];
        if pieces.iter().tuple_windows().all(|(one, next)| one + 1 == *next) {
            return format!("{}-{}", self.piece(0), self.piece(symbols - 1));
        }
        pieces.iter().copied().map(char::from).collect()
    }

    pub fn write(self, code: Code) -> String {
        code.digits().iter().map(|&digit| self.piece(digit)).collect()
    }

    /// Replaces each piece in `text` with its digit. The error is the first unknown piece.
    pub fn read(self, text: &str) -> Result<String, char> {
        let digit = |character: char| {
            let mut pieces = ('0'..='9').zip(&self.pieces[..self.count.into()]);
            match pieces.find(|&(_, &piece)| character.eq_ignore_ascii_case(&piece.into())) {
                Some((digit, _)) => Ok(digit),
                None if character.is_alphanumeric() => Err(character),
                None => Ok(character),
            }
        };
        text.chars().map(narrow).map(digit).collect()
    }
}

impl FromStr for Alphabet {
    type Err = AlphabetError;

    fn from_str(text: &str) -> Result<Self, AlphabetError> {
        let text = text.to_ascii_uppercase().replace([',', ' '], "");
        if let Some(odd) = text.chars().find(|piece| !piece.is_ascii_alphanumeric()) {
            return Err(AlphabetError::NoPiece(odd));
        }
        if let Some(repeated) = text.chars().duplicates().next() {
            return Err(AlphabetError::Repeated(repeated));
        }
        let count = text.len().try_into().ok().filter(|count| Rules::SYMBOLS.contains(count));
        let mut alphabet = Self {
            pieces: [b' '; Code::BASE],
            count: count.ok_or(AlphabetError::Count(text.len()))?,
        };
        alphabet.pieces[..text.len()].copy_from_slice(text.as_bytes());
        Ok(alphabet)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::code;

    #[test]
    fn pieces_are_read_in_any_case_and_written_in_capitals() {
        let colours: Alphabet = "rgbYOP".parse().unwrap();
        assert_eq!(colours.read("Rp _b").as_deref(), Ok("05 _2"));
        assert_eq!(colours.read("RW"), Err('W'));
        assert_eq!(colours.write(code("052")), "RPB");
        assert_eq!([colours.range(6), Alphabet::FROM_ONE.range(6)], ["RGBYOP", "1-6"]);
        assert_eq!("123456789".parse(), Ok(Alphabet::FROM_ONE));
    }
}

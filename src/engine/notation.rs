//! Guesses and clues as people write them. Every command reads them here.

use thiserror::Error;

use super::{Clue, Code, CodeError, Feedback, Pattern};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub enum NotationError {
    #[error("write a guess and its pegs like 0123=0,1")]
    Shape,
    #[error("B may be the black pegs or the B of 1A2B: give both kinds, like 0123=0,1")]
    Ambiguous,
    #[error(transparent)]
    Guess(#[from] CodeError),
}

/// An input method's wide form of an ASCII character as that character, and any other as it is.
pub fn narrow(character: char) -> char {
    let wide = ('！'..='～').contains(&character);
    char::from_u32(u32::from(character) - if wide { u32::from('！') - u32::from('!') } else { 0 })
        .unwrap_or(character)
}

/// `text` without its spaces, and with its wide characters made narrow.
pub fn compact(text: &str) -> String {
    text.chars().filter(|character| !character.is_whitespace()).map(narrow).collect()
}

impl Clue {
    /// Reads `1234=1,2`, or the same with `:` for `=`, or with its pegs as `1A2B`, `1B2W`, `1B2C`,
    /// `BWW` or `●○○`.
    pub(crate) fn read(text: &str) -> Result<Self, NotationError> {
        let text = compact(text).to_ascii_uppercase();
        let (guess, pegs) = text.split_once(['=', ':']).ok_or(NotationError::Shape)?;
        let pegs = read_pegs(pegs)?;
        Ok(Self::new(guess.parse()?, pegs))
    }

    /// The clue as this game writes it: `0123=0,1`.
    pub(crate) fn notation(self) -> String {
        format!("{}={},{}", self.guess(), self.feedback().exact(), self.feedback().misplaced())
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

fn read_pegs(text: &str) -> Result<Feedback, NotationError> {
    let count = |text: &str| text.parse().or(Err(NotationError::Shape));
    let digit = |digit: &u8| count(&char::from(*digit).to_string());
    let pegs =
        |kinds: &[char]| text.matches(kinds).count().try_into().or(Err(NotationError::Shape));
    let (exact, misplaced) = match (text.split_once(','), text.as_bytes()) {
        (Some((exact, misplaced)), _) => (count(exact)?, count(misplaced)?),
        _ if !text.is_empty() && text.chars().all(|peg| "B●W○·.-".contains(peg)) => {
            (pegs(&['B', '●'])?, pegs(&['W', '○'])?)
        }
        (
            _,
            [exact, b'A', misplaced, b'B']
            | [exact, b'B', misplaced, b'W' | b'C']
            | [misplaced, b'W' | b'C', exact, b'B'],
        ) => (digit(exact)?, digit(misplaced)?),
        (_, [exact, b'A']) => (digit(exact)?, 0),
        (_, [misplaced, b'W' | b'C']) => (0, digit(misplaced)?),
        (_, [b'0'..=b'9', b'B']) => return Err(NotationError::Ambiguous),
        _ => return Err(NotationError::Shape),
    };
    Ok(Feedback::new(exact, misplaced))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clue_reads_the_same_however_it_is_written() {
        let read = |text| Clue::read(text).map(Clue::notation);
        for text in [
            "1234=1A2B",
            "1234:1,2",
            "1234=BWW",
            "1234=wbw",
            "1234=●○○·",
            "1 2 3 4 = 1, 2",
            "1234=1b2c",
            "1234=2W1B",
            "１２３４＝１，２",
        ] {
            assert_eq!(read(text).as_deref(), Ok("1234=1,2"), "{text}");
        }
        assert_eq!(
            ["1234=····", "1234=2A"].map(|text| read(text).unwrap()),
            ["1234=0,0", "1234=2,0"]
        );
        assert_eq!(read("1234=2B"), Err(NotationError::Ambiguous));
        for text in ["1234", "1234=", "1234=1", "1234=1,", "1234=BX", "1234=AAAB"] {
            assert_eq!(read(text), Err(NotationError::Shape), "{text}");
        }
    }
}

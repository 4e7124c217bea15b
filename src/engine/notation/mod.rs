//! Guesses and clues as people write them. Every command reads them here.

use itertools::Itertools;
use thiserror::Error;

use super::{Clue, Code, CodeError, Feedback, Pattern};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub enum NotationError {
    #[error("write a guess and its pegs like 0123=0,1")]
    Shape,
    #[error(
        "B may be a black peg or a bull, or a ball or the B of 1A2B: give both kinds, like 0123=0,1"
    )]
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
        let text = text.chars().map(narrow).collect::<String>().to_ascii_uppercase();
        let (guess, pegs) = text.split_once(['=', ':']).ok_or(NotationError::Shape)?;
        let pegs = read_pegs(pegs)?;
        Ok(Self::new(compact(guess).parse()?, pegs))
    }

    /// Reads one clue or several, each also in the spellings of Bulls and Cows and of number
    /// baseball: `1234 1A2B`, `123 1 1`, `1234=1S2B`, `1234=(1,2)` or `1234=1 bull 2 cows`.
    pub(crate) fn read_all(text: &str) -> Result<Vec<Self>, NotationError> {
        let error = match Self::read(text) {
            Ok(clue) => return Ok(vec![clue]),
            Err(error) => error,
        };
        // A count of pegs is one digit, so a longer number begins the next clue.
        let text: String = text.trim().chars().map(narrow).collect();
        let runs = runs(&text).collect_vec();
        let is_guess = |run: &str| {
            run.len() >= Code::MIN_LENGTH && run.bytes().all(|byte| byte.is_ascii_digit())
        };
        let read_one = |runs: &[&str]| match runs {
            [guess, pegs @ ..] if is_guess(guess) => {
                let pegs = pegs.concat().to_ascii_uppercase();
                let pegs = pegs
                    .trim_start_matches([' ', '\t', '=', ':', ',', '→'])
                    .trim_start_matches("->");
                Ok(Self::new(
                    guess.parse()?,
                    read_pegs(pegs.trim_end_matches([' ', '\t', ',', ';']))?,
                ))
            }
            _ => Err(error),
        };
        runs.chunk_by(|_, next| !is_guess(next)).map(read_one).collect()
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

/// What stands after a count of pegs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    None,
    Exact,
    Misplaced,
    /// Black and bulls are exact pegs, but the B of 1A2B and of balls is not.
    B,
}

/// Takes the pegs in capital letters.
fn read_pegs(text: &str) -> Result<Feedback, NotationError> {
    let text = text.trim().trim_start_matches('(').trim_end_matches(')').trim();
    let pegs = compact(text);
    if !pegs.is_empty() && pegs.chars().all(|peg| "B●W○·.-".contains(peg)) {
        let count =
            |kinds: [char; 2]| pegs.matches(kinds).count().try_into().or(Err(NotationError::Shape));
        return Ok(Feedback::new(count(['B', '●'])?, count(['W', '○'])?));
    }
    if ["NONE", "NOTHING", "OUT"].contains(&text) {
        return Ok(Feedback::new(0, 0));
    }
    let mut counts = Vec::new();
    let mut runs = runs(text);
    while let Some(number) = runs.next() {
        let count: u8 = number.parse().or(Err(NotationError::Shape))?;
        counts.push((count, read_label(runs.next().unwrap_or_default())?));
    }
    match counts[..] {
        [(exact, Label::None), (misplaced, Label::None)]
        | [(exact, Label::Exact), (misplaced, Label::Misplaced | Label::B)]
        | [(misplaced, Label::Misplaced | Label::B), (exact, Label::Exact)]
        | [(exact, Label::B), (misplaced, Label::Misplaced)]
        | [(misplaced, Label::Misplaced), (exact, Label::B)] => Ok(Feedback::new(exact, misplaced)),
        [(exact, Label::Exact)] => Ok(Feedback::new(exact, 0)),
        [(misplaced, Label::Misplaced)] => Ok(Feedback::new(0, misplaced)),
        [(_, Label::B)] | [(_, Label::B), (_, Label::B)] => Err(NotationError::Ambiguous),
        _ => Err(NotationError::Shape),
    }
}

fn read_label(text: &str) -> Result<Label, NotationError> {
    let word = text.trim().trim_end_matches("AND").trim_matches([' ', '\t', ',', '/']);
    Ok(match word {
        "" => Label::None,
        "A" | "S" | "STRIKE" | "STRIKES" | "BULL" | "BULLS" | "BLACK" | "EXACT" | "●" => {
            Label::Exact
        }
        "C" | "W" | "BALL" | "BALLS" | "COW" | "COWS" | "WHITE" | "MISPLACED" | "○" => {
            Label::Misplaced
        }
        "B" => Label::B,
        _ => return Err(NotationError::Shape),
    })
}

/// `text` cut into its runs of digits and the runs between them.
fn runs(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let is_number = rest.chars().next()?.is_ascii_digit();
        let end = rest.find(|next: char| next.is_ascii_digit() != is_number).unwrap_or(rest.len());
        let (run, after) = rest.split_at(end);
        rest = after;
        Some(run)
    })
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

    #[test]
    fn the_spellings_of_other_games_are_read_also_several_at_once() {
        let read = |text| {
            Clue::read_all(text).map(|clues| clues.iter().map(|clue| clue.notation()).join(" "))
        };
        for text in [
            "1234 1A2B",
            "1234 1 2",
            "1234=1S2B",
            "1234=(1,2)",
            "1234=1b, 2c",
            "1234=1 bull 2 cows",
            "1234: 2 balls and 1 strike",
            "1234 -> 1/2",
            "1234,1,2",
            "1234\t1\t2",
            "1234 ●○○",
        ] {
            assert_eq!(read(text).as_deref(), Ok("1234=1,2"), "{text}");
        }
        for text in ["0123=0,1 4567=1,1", "0123 0 1, 4567 1 1", "0123 1 cow; 4567 1A1B"] {
            assert_eq!(read(text).as_deref(), Ok("0123=0,1 4567=1,1"), "{text}");
        }
        assert_eq!(read("1234 2B"), Err(NotationError::Ambiguous));
        for text in ["1234 1", "1234 5678 1 1", "1234=-1,0", "1234 1 1 1"] {
            assert_eq!(read(text), Err(NotationError::Shape), "{text}");
        }
    }
}

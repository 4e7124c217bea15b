//! Reads what the player types: a guess or a keyword.

use std::fmt::Display;

use crate::engine::{Alphabet, Code, CodeError, Pattern, Rules, compact};
use crate::text_style::TextStyle;
use crate::wording::code_error;

pub const WORDS: &str = "Type help for the words that you can use, such as hint and review.";
pub const HELP: &str = "\
A guess is its digits. You can also type:
board, for the guesses so far.
check and a code, such as check 7582 or check 75__, for what each guess would earn from it.
hint, for the next hint, which counts as help. In a game, a code after it is completed or repaired.
why, for the next step of the full proof.
notes, for what the hints have noted, and undo to take the last change back.
review, to go through your guesses. In a puzzle it gives the answer away, with its proof.
help or a question mark, for this list.
quit, to leave.";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keyword {
    Bench(BenchKeyword),
    Review,
}

/// The keywords that work alike in games, puzzles and exercises.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BenchKeyword {
    /// Asks for a hint, optionally with a draft to complete or repair.
    Hint(Option<Pattern>),
    Why,
    Check(Pattern),
    Board,
    Notes,
    Undo,
    Help,
}

impl Keyword {
    /// Reads the keyword at the start of `line`, if any. The error explains a bad argument.
    pub fn read(line: &str, rules: Rules, alphabet: Alphabet) -> Result<Option<Self>, String> {
        let (name, rest) = line.split_once(' ').unwrap_or((line, ""));
        let draft = || {
            let legal = alphabet
                .read(rest)
                .ok()
                .and_then(|digits| Pattern::read(&digits).ok())
                .filter(|draft| draft.is_legal(rules) && !draft.is_empty());
            legal.ok_or_else(|| {
                format!(
                    "After {}, give a code of {}. Write _ for a gap.",
                    name.to_ascii_lowercase(),
                    TextStyle::WORDS.with(alphabet).rules(rules)
                )
            })
        };
        Ok(Some(match (name.to_ascii_lowercase().as_str(), rest) {
            ("review", "") => Self::Review,
            ("hint", "") => Self::Bench(BenchKeyword::Hint(None)),
            ("hint", _) => Self::Bench(BenchKeyword::Hint(Some(draft()?))),
            ("check", _) => Self::Bench(BenchKeyword::Check(draft()?)),
            ("why", "") => Self::Bench(BenchKeyword::Why),
            ("board", "") => Self::Bench(BenchKeyword::Board),
            ("help" | "?", "") => Self::Bench(BenchKeyword::Help),
            ("notes", "") => Self::Bench(BenchKeyword::Notes),
            ("undo", "") => Self::Bench(BenchKeyword::Undo),
            _ => return Ok(None),
        }))
    }
}

/// Reads a `line` that is not a keyword as a code. The error is a message for the player.
pub fn read_code(line: &str, rules: Rules, alphabet: Alphabet) -> Result<Code, String> {
    let reason = match alphabet.read(&compact(line)) {
        Ok(digits) => match rules.read(&digits) {
            Ok(code) => return Ok(code),
            Err(error) => code_error(error, TextStyle::WORDS.with(alphabet)),
        },
        Err(odd) if alphabet != Alphabet::DIGITS => {
            format!("{odd} is none of the pieces {}", alphabet.range(rules.symbols()))
        }
        Err(_) if line.chars().all(char::is_alphabetic) => {
            return Err(format!("That is no guess, and no word that I know. {WORDS}"));
        }
        Err(_) => CodeError::NotDigits.to_string(),
    };
    Err(unplayable(reason))
}

pub fn unplayable(reason: impl Display) -> String {
    format!("That guess can't be played: {reason}.")
}

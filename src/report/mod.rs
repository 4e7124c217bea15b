//! Results in words, for the screens and the command line alike.

pub mod challenge;
pub mod hint;
pub mod progress;
mod refusal;
pub mod review;
pub mod stats;

pub use self::refusal::refusal;
use crate::engine::{Clue, Code, Rules};
use crate::peg_style::PegStyle;
use crate::tutor::Grade;

/// Why `code` is not the secret, by the clue in `row`.
pub fn clash(code: Code, row: usize, clue: Clue, style: PegStyle) -> String {
    let pegs = style.row(code.score(clue.guess()));
    format!("{code} can't be the secret: guess {} would have scored {pegs}.", row + 1)
}

pub fn no_puzzle(rules: Rules, grade: Grade) -> String {
    format!("No {} puzzle was found with {rules}.", grade.name())
}

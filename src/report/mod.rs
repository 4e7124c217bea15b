//! Results in words, for the screens and the command line alike.

pub mod challenge;
pub mod hint;
pub mod progress;
pub mod review;
pub mod stats;

use crate::engine::{Clue, Code, Rules};
use crate::tutor::Grade;

/// Why `code` is not the secret, by the clue in `row`.
pub fn clash(code: Code, row: usize, clue: Clue) -> String {
    let pegs = code.score(clue.guess());
    let number = row + 1;
    let exact = pegs.exact();
    let misplaced = pegs.misplaced();
    format!(
        "{code} can't be the secret: guess {number} would have scored {exact} ● and {misplaced} ○."
    )
}

pub fn no_puzzle(rules: Rules, grade: Grade) -> String {
    format!("No {} puzzle was found with {rules}.", grade.name())
}

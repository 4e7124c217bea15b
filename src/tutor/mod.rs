//! Why a thing follows from the clues. The tutor never sees a secret.

mod counting;
mod deduction;
mod fact;
mod fitting;
mod placing;
mod proof;
mod puzzle;
mod search;
mod step;
mod supposition;
#[cfg(test)]
mod tests;
mod wording;

pub use deduction::Deduction;
pub use fact::{Fact, Facts};
pub use proof::Tutor;
pub use puzzle::{Grade, Puzzle, RiddleError};
pub use step::Step;
pub use wording::in_words;

//! Why a thing follows from the clues. The tutor never sees a secret.

mod counting;
mod fact;
mod fitting;
mod lesson;
mod placing;
mod proof;
mod puzzle;
mod search;
mod step;
mod supposition;
#[cfg(test)]
mod tests;
mod wording;

pub use fact::{Fact, Facts};
pub use fitting::provable;
pub use lesson::Lesson;
pub use proof::Tutor;
pub use puzzle::{Grade, Puzzle, RiddleError};
pub use step::Step;
pub use wording::in_words;

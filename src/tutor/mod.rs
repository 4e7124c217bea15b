//! Explains why a fact follows from the clues. The tutor never sees a secret.

mod balance;
mod beat;
mod cases;
mod counting;
mod deduction;
mod effort;
mod fact;
mod fitting;
mod group;
mod indirect;
mod placing;
mod proof;
mod puzzle;
mod search;
mod step;
mod supposition;
#[cfg(test)]
mod tests;
mod tier;
mod walk;
mod ways;
mod wording;

pub use beat::Beat;
pub use deduction::WrongNote;
pub use fact::{Fact, Facts};
pub use group::Group;
pub use proof::Tutor;
pub use puzzle::{Grade, Puzzle, PuzzleError};
pub use step::{Step, StepKind};
pub use walk::{Aim, Repair, Walk};
pub use wording::in_words;

//! The two question-and-answer games. They write plain text only.
//!
//! Both take a guess as often as it is typed and keep no past guesses, so they score with
//! [`Code::score`](crate::Code::score) and count, rather than hold a [`Game`](crate::Game).

pub mod classic;
mod dialogue;
pub mod plain;

pub use dialogue::Dialogue;

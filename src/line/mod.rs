//! The question-and-answer games. They write plain text only.
//!
//! [`classic`] and [`plain`] take a guess as often as it is typed, without end, so they score with
//! [`Code::score`](crate::Code::score) and count, rather than hold a [`Game`](crate::Game).

pub mod classic;
mod coach;
mod dialogue;
pub mod learn;
pub mod plain;
pub mod puzzle;
pub mod recorded;
mod turn;
mod word;

pub use dialogue::Dialogue;

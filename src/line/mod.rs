//! The question-and-answer games. They write plain text only.
//!
//! Each game plugs into the one loop of [`Session`]. Only [`classic`] has a loop of its own, as
//! its every byte is prescribed.

pub mod classic;
mod coach;
pub mod codebreaker;
mod dialogue;
pub mod game;
pub mod learn;
pub mod plain;
pub mod puzzle;
mod session;
mod word;

pub use dialogue::Dialogue;
pub use session::{Keeper, Session};

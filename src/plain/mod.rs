//! The question-and-answer games. They write plain text only.
//!
//! Each game plugs into the one loop of [`Session`]. Only [`classic`] has a loop of its own, as
//! its every byte is prescribed.

pub mod classic;
pub mod codebreaker;
mod dialogue;
pub mod game;
mod keyword;
mod keyword_replies;
pub mod learn;
pub mod puzzle;
pub mod questions;
mod session;

pub use dialogue::Dialogue;
pub use session::{RecordStore, Session};

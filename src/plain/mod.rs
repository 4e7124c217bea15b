//! The question-and-answer games. They write plain text only.
//!
//! Every game runs in the loop of [`Session`], except [`classic`], whose output must match the
//! classic exercise byte for byte.

mod arrival;
pub mod classic;
pub mod codebreaker;
mod dialogue;
pub mod game;
mod keyword;
mod keyword_replies;
pub mod learn;
mod puzzle;
pub mod questions;
mod session;

pub use arrival::{Entry, arrive};
pub use dialogue::{Dialogue, PromptEnd};
pub use session::{RecordStore, Session};

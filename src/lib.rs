//! Mastermind, the code-breaking game.

mod engine;

pub use engine::{Clue, Code, CodeError, Feedback, Game, GuessError, Rules, RulesError, Status};

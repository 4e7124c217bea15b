//! Mastermind, the code-breaking game.

mod app;
mod cli;
mod config;
mod engine;
mod runtime;
mod store;
mod ui;

pub use cli::run;
pub use engine::{Clue, Code, CodeError, Feedback, Game, GuessError, Rules, RulesError, Status};

//! Mastermind, the code-breaking game.

mod app;
mod cli;
mod config;
mod engine;
mod journal;
mod line;
mod numbers;
mod runtime;
mod solver;
mod store;
mod ui;

pub use cli::{run, run_classic};
pub use engine::{Clue, Code, CodeError, Feedback, Game, GuessError, Rules, RulesError, Status};
pub use solver::{Advice, ClueError, Conflict, advise};

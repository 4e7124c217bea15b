//! Mastermind, the code-breaking game.
//!
//! The library offers the game's engine, its coach ([`advise`]) and the entry points of its two
//! programs. Here the coach breaks a code:
//!
//! ```
//! use mastermind::{Game, Rules, Status, advise};
//!
//! let mut game = Game::new(Rules::default(), "7582".parse()?)?;
//! while game.status() == Status::Playing {
//!     let advice = advise(game.rules(), game.clues())?;
//!     game.guess(advice.guess())?;
//! }
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod app;
mod average;
mod cli;
mod config;
mod engine;
mod english;
mod journal;
mod line;
mod play;
mod report;
mod runtime;
mod solver;
mod store;
#[cfg(test)]
mod testing;
mod text_style;
mod tutor;
mod ui;

pub use cli::{run, run_classic};
pub use engine::{Clue, Code, CodeError, Feedback, Game, GuessError, Rules, RulesError, Status};
pub use solver::{Advice, ClueError, Conflict, advise};

//! Mastermind, the code-breaking game.
//!
//! The library has the game's rules ([`Rules`], [`Game`]), its coach ([`advise`]) and the entry
//! points of its two programs. Here the coach plays a whole game of the classic board, which has six
//! digits that may repeat:
//!
//! ```
//! use mastermind::{Game, Rules, Status, advise};
//!
//! let rules = Rules::default().with_symbols(6)?.with_duplicates(true);
//! let mut game = Game::random(rules);
//!
//! while game.status() == Status::Playing {
//!     // The coach is given the guesses so far with their pegs, and never the secret.
//!     let advice = advise(rules, game.clues())?;
//!     let pegs = game.guess(advice.guess())?;
//!     println!(
//!         "{} earned {} exact and {} misplaced pegs. Proven best on average: {}",
//!         advice.guess(),
//!         pegs.exact(),
//!         pegs.misplaced(),
//!         advice.is_proven(),
//!     );
//! }
//!
//! assert_eq!(game.status(), Status::Won);
//! println!("The secret was {}.", game.secret());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod app;
mod average;
mod cli;
mod config;
mod engine;
mod english;
mod plain;
mod play;
mod records;
mod runtime;
mod solver;
mod store;
#[cfg(test)]
mod testing;
mod text_style;
mod tutor;
mod ui;
mod wording;

pub use cli::{run, run_classic};
pub use engine::{Clue, Code, CodeError, Feedback, Game, GuessError, Rules, RulesError, Status};
pub use solver::{Advice, ClueError, Conflict, advise};

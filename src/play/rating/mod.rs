//! The rating, from a finished game to the player's figure. It goes in three stages:
//!
//! 1. `judged_game` gives each guess its cost. Best play plus those costs is the game's rating.
//! 2. `cache` keeps that rating, because working it out takes a search.
//! 3. `career` picks the games that count, and lets each move the player's rating.
//!
//! `scale` has the numbers themselves, and the rule by which a game moves a player.

mod cache;
mod career;
mod judged_game;
mod scale;

pub use cache::{CostlyGuess, Fingerprint, GameRating, Need, RatingCache};
pub use career::Career;
pub use judged_game::{HelpTaken, JudgedGame, Mistake, RatingBreakdown};
pub use scale::{PlayerRating, Rating};

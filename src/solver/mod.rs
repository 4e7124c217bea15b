//! The coach. It sees the rules and the scored guesses, never the secret.

mod advice;
mod analysis;
mod answer_table;
mod book;
mod census;
mod coach;
mod compile;
mod conflict;
mod estimate;
mod exact;
mod kernel;
mod last_attempts;
mod member;
mod outcomes;
mod part_counter;
mod planner;
mod position;
mod purpose;
mod review;
mod search;
mod situation;
mod split;
mod symmetry;

pub use advice::{Advice, ClueError};
pub use analysis::{Strategy, play_every_secret};
pub use answer_table::AnswerTable;
pub use book::{Book, best_play};
pub use coach::NEVER;
pub use compile::{ProofAttempt, compile};
pub use conflict::Conflict;
pub use exact::SearchEvent;
pub use last_attempts::Chance;
pub use outcomes::{Outcomes, Part};
pub use review::{Cause, Depth, GuessCost, JudgedGuess, Merit};
pub use situation::{Situation, advise};

//! The coach. It sees the rules and the scored guesses, never the secret.

mod advice;
mod analysis;
mod book;
mod coach;
mod conflict;
mod estimate;
mod exact;
mod kernel;
mod lookahead;
mod position;
mod purpose;
mod review;
mod search;
mod split;
mod symmetry;

pub use advice::{Advice, ClueError, advise, check};
pub use analysis::play_every_secret;
pub use book::EDITIONS;
pub use coach::Strategy;
pub use conflict::Conflict;
pub use position::codes_left;
pub use review::{Turn, review};

//! What is remembered of games, and the statistics drawn from it. It knows no clock and no file.

mod notes;
mod playthrough;
mod puzzles;
mod records;
mod stats;
mod tally;

pub use notes::Notes;
pub use playthrough::{Origin, Playthrough, Record};
pub use puzzles::SolvedPuzzle;
pub use records::{Records, Wanted};
pub use stats::Stats;
pub use tally::{Standing, Tally, Trend};

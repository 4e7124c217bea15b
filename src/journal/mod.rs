//! What is remembered of games, and the statistics drawn from it. It knows no clock and no file.

mod notes;
mod play;
mod stats;
mod tally;

pub use notes::{Mark, Notes};
pub use play::{Origin, Play, Record};
pub use stats::Stats;
pub use tally::{Standing, Tally};

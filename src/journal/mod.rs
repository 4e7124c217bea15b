//! What is remembered of games, and the statistics drawn from it. It knows no clock and no file.

mod notes;
mod playthrough;
mod records;
mod stats;
mod tally;

pub use notes::{Mark, Notes};
pub use playthrough::{Origin, Playthrough, Record};
pub use records::{Records, Wanted};
pub use stats::Stats;
pub use tally::{Standing, Tally, Trend};

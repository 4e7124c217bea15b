//! What is remembered of games, and the statistics drawn from it. It knows no clock and no file.

pub mod calendar;
mod course;
mod daily;
mod history;
mod notes;
mod playthrough;
mod puzzles;
mod records;
mod stats;
mod streak;
mod tally;

pub use course::{CourseProgress, LessonAnswer, Skill};
pub use history::{History, Record, Standing};
pub use notes::Notes;
pub use playthrough::{Origin, Playthrough, RecordKey};
pub use puzzles::{PuzzleStatus, PuzzleWork, SolvedPuzzle};
pub use records::{Invitation, Query, Records};
pub use stats::Stats;
pub use tally::{Tally, Totals, Trend};

//! What is remembered of games, puzzles and lessons, and the statistics drawn from it. It knows no clock and no file.

pub mod calendar;
mod course;
mod daily;
mod duel;
mod entry;
mod history;
mod key;
mod notes;
mod playthrough;
mod puzzles;
mod query;
mod records;
mod stats;
mod streak;
mod tally;

pub use course::{AnswerStatus, CourseProgress, LessonAnswer, Skill};
pub use duel::{Duel, Opponent, Outcome, Score};
pub use entry::{Entry, Kind};
pub use history::{GameSummary, History, Standing};
pub use key::{RecordKey, RecordKeys};
pub use notes::Notes;
pub use playthrough::{Origin, Playthrough};
pub use puzzles::{PuzzleStatus, PuzzleWork, SolvedPuzzle};
pub use query::{Invitation, Query};
pub use records::{Ledger, Records};
pub use stats::Stats;
pub use tally::{Tally, Totals};

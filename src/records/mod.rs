//! What is remembered of games, puzzles and lessons, and the statistics drawn from it. It knows no clock and no file.

pub mod calendar;
mod counting;
mod course;
mod daily;
mod duel;
mod entry;
mod history;
mod key;
mod moment;
mod notes;
mod playthrough;
mod puzzles;
mod query;
mod rating;
mod rivalry;
mod streak;
mod summary;
mod tally;

pub use counting::Standing;
pub use course::{AnswerStatus, CourseProgress, LessonAnswer, Skill};
pub use duel::{Duel, Opponent, Outcome};
pub use entry::{Entry, Kind, LastStored};
pub use history::{History, PastGame, first_played};
pub use key::{RecordKey, RecordKeys};
pub use moment::Moment;
pub use notes::Notes;
pub use playthrough::{Origin, Playthrough};
pub use puzzles::{PuzzleStatus, PuzzleWork, SolvedPuzzle};
pub use query::{Invitation, Query};
pub use rating::Rating;
pub use rivalry::{Match, MatchScore, Matches, Rivalry, Score};
pub use streak::Streak;
pub use summary::Records;
pub use tally::Tally;

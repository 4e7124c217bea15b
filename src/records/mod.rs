//! Records of games, puzzles and lessons, and their statistics. It uses no clock and no file.

mod counting;
mod course;
pub mod daily;
mod duel;
mod game_kind;
mod game_record;
mod history;
mod invitation;
mod key;
mod logbook;
mod moment;
mod notes;
mod play_order;
mod practice;
mod puzzles;
mod record;
mod rivalry;
mod streak;
mod tally;

pub use counting::HowPlayed;
pub use course::{AnswerRecord, AnswerStatus, CourseProgress, Skill, Subject, Topic};
pub use duel::{Duel, DuelOutcome, DuelTerms, Opponent};
pub use game_kind::{ChosenFor, GameKind};
pub use game_record::{GameRecord, GameStage};
pub use history::{History, PastGame};
pub use invitation::Invitation;
pub use key::{RecordKey, RecordKeys};
pub use logbook::{Logbook, Resumable};
pub use moment::Moment;
pub use notes::Notes;
pub use practice::{GoodAnswers, GuessKind, PracticeScore};
pub use puzzles::{PuzzleRecord, PuzzleStatus, SolvedPuzzle};
pub use record::{LastStored, Record, RecordKind, Stored};
pub use rivalry::{DuelCounts, Match, MatchScore, Matches, Rivalry};
pub use streak::{DailyResult, Streak};
pub use tally::Tally;

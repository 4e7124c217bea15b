//! The moves that a player can make, without any keys or words. Both front ends use them.

mod active_game;
mod active_puzzle;
pub mod arrival;
mod check;
pub mod codebreaker;
pub mod course;
pub mod draft;
mod exercise;
mod goal;
mod hints;
mod late_changes;
pub mod note_cursor;
mod opponents;
mod rating;
mod refusal;
mod report;
mod review;
mod task;
mod workbench;

pub use active_game::ActiveGame;
pub use active_puzzle::{ActivePuzzle, PuzzleState};
pub use check::{Fit, RowCheck};
pub use codebreaker::Codebreaker;
pub use exercise::Exercise;
pub use goal::{Contrast, ExerciseState, Goal, MarkFault, Marks, Yardstick};
pub use hints::{HintContent, HintStep, good_walk};
pub use late_changes::{GameSettings, Lateness};
pub use opponents::Pupil;
pub use rating::{
    Career, Fingerprint, GameRating, HelpTaken, JudgedGame, Mistake, Need, PlayerRating, Rating,
    RatingBreakdown, RatingCache,
};
pub use refusal::{Consequence, Refusal};
pub use report::{
    Achievement, DailyReport, DuelColumn, GameReport, MatchTable, RatingEffect, RatingReport, Span,
    Tries,
};
pub use review::Review;
pub use task::{Task, TaskId, TaskResult, finish_tasks};
pub use workbench::{BenchAction, HasWorkbench, Workbench};

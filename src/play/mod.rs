//! What a player may do, with no keys and no words. Both front ends play through it.

mod active_game;
mod active_puzzle;
mod aftermath;
mod check;
pub mod codebreaker;
pub mod course;
pub mod draft;
mod exercise;
mod goal;
mod hints;
mod judgement;
mod ladder;
pub mod note_cursor;
mod opponents;
mod rating;
mod refusal;
mod review;
mod task;
mod workbench;

pub use active_game::{ActiveGame, Setup};
pub use active_puzzle::{ActivePuzzle, PuzzleProgress};
pub use aftermath::{Aftermath, Measure, RatingChange};
pub use check::{Fit, RowCheck};
pub use codebreaker::Codebreaker;
pub use exercise::Exercise;
pub use goal::{Goal, MarkFault, Marks, Progress};
pub use judgement::{Account, Judgement, Mistake};
pub use ladder::{Content, good_walk};
pub use opponents::Pupil;
pub use rating::{RatedGame, Ratings};
pub use refusal::{Loss, Refusal};
pub use review::{Review, View};
pub use task::{Task, TaskId, TaskResult, finish_tasks};
pub use workbench::{BenchAction, HasWorkbench, Workbench};

//! What a player may do, with no keys and no words. Both front ends play through it.

mod active_game;
mod check;
pub mod course;
pub mod draft;
mod exercise;
mod goal;
mod hints;
mod ladder;
pub mod note_cursor;
mod refusal;
mod review;
mod task;
mod workbench;

pub use active_game::{ActiveGame, Setup};
pub use check::{Fit, RowCheck};
pub use exercise::Exercise;
pub use goal::{Goal, MarkFault, Marks, Progress};
pub use ladder::Hint;
pub use refusal::{Loss, Refusal};
pub use review::{Review, View, ask_par};
pub use task::{Resources, Task, TaskId, TaskResult, finish_tasks};
pub use workbench::{BenchAction, HasWorkbench, Workbench};

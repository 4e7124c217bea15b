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
mod question;
mod refusal;
mod review;
mod workbench;

pub use active_game::{ActiveGame, Setup};
pub use check::{Fit, RowCheck};
pub use exercise::Exercise;
pub use goal::{Goal, MarkFault, Marks, Progress};
pub use ladder::Hint;
pub use question::{Answer, Question, QuestionId, Sources, answer_all};
pub use refusal::{Loss, Refusal};
pub use review::{Review, View, ask_par};
pub use workbench::{Work, Workbench, Workplace};

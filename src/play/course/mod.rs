//! The course: a lesson for each skill, made of exercises at the workbench.

mod generate;
mod idea;
mod lesson;
mod marks;
mod opening;
#[cfg(test)]
mod tests;
mod turn;
mod weakness;

pub use idea::Idea;
pub use lesson::{Lesson, LessonStage};
pub use weakness::{Weakness, saving_for, skill_for};

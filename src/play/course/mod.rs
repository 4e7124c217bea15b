//! The course: a lesson for each skill, made of exercises at the workbench.

mod generate;
mod lesson;
mod opening;
#[cfg(test)]
mod tests;
mod weakness;

pub use lesson::{Lesson, LessonStage};
pub use weakness::{Weakness, saving_for, skill_for};

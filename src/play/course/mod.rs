//! The course: a lesson for each skill, made of exercises at the workbench.

mod generate;
mod lesson;
#[cfg(test)]
mod tests;
mod weakness;

pub use lesson::{Lesson, LessonStage};
pub use weakness::{Weakness, skill_for};

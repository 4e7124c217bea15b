//! The course: a lesson for each skill, made of exercises at the workbench.

mod generate;
mod idea;
mod lesson;
mod marks;
mod opening;
mod practice;
#[cfg(test)]
mod tests;
mod turn;
mod weakness;

pub use idea::Idea;
pub use lesson::{Lesson, LessonStage};
pub use practice::Practice;
pub use weakness::{Weakness, saving_for, skill_for, topic_for};

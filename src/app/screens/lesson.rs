use crate::app::{Mode, Next, Services};
use crate::engine::Rules;
use crate::journal::Skill;
use crate::play::course::{Lesson, LessonStage};
use crate::play::{Exercise, Goal, HasWorkbench, Task};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LessonScreen {
    Preparing { skill: Skill, rules: Rules, seed: u64 },
    Open(Box<Lesson>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    /// To the next exercise, or to the next lesson.
    GoOn,
}

impl LessonScreen {
    pub fn lesson(&self) -> Option<&Lesson> {
        if let Self::Open(lesson) = self { Some(lesson) } else { None }
    }

    pub(super) fn lesson_mut(&mut self) -> Option<&mut Lesson> {
        if let Self::Open(lesson) = self { Some(lesson) } else { None }
    }

    pub(super) fn mode(&self) -> Mode {
        let Some(lesson) = self.lesson() else { return Mode::Waiting };
        match lesson.stage() {
            LessonStage::Reading | LessonStage::Answered => Mode::Reading,
            LessonStage::Waiting => Mode::Waiting,
            LessonStage::Working => mode_of(lesson.exercise()),
        }
    }

    pub(super) fn update(&mut self, Command::GoOn: Command, services: &mut Services) -> Next {
        let Some(lesson) = self.lesson_mut() else { return Next::Stay };
        if !lesson.is_complete() {
            lesson.advance();
            return Next::Stay;
        }
        lesson.skill.next().map_or(Next::Back, |skill| Next::open(services.lesson(skill)))
    }

    pub(super) fn task(&self) -> Option<Task<Self>> {
        match self {
            Self::Open(lesson) => Some(lesson.task()?.within(Self::lesson_mut)),
            &Self::Preparing { skill, rules, seed } => Some(Task::new(
                (skill, rules, seed),
                |&(skill, rules, seed), resources| {
                    Lesson::new(
                        skill,
                        rules,
                        seed,
                        &(resources.read_records)(),
                        resources.cancelled,
                    )
                },
                |screen, lesson| *screen = Self::Open(lesson.into()),
            )),
        }
    }
}

pub(super) fn mode_of(exercise: &Exercise) -> Mode {
    match exercise.goal() {
        Goal::Pegs { .. } => Mode::Pegging,
        Goal::Mark(_) => Mode::Marking,
        _ if exercise.bench().cursor.is_active => Mode::Noting,
        Goal::AnyFit(_) | Goal::Second(_) | Goal::Split(_) | Goal::Beat(_) => Mode::Choosing,
    }
}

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
        let Some(lesson) = self.lesson() else { return Mode::Reading };
        match lesson.stage() {
            LessonStage::Reading | LessonStage::Answered | LessonStage::Waiting => Mode::Reading,
            LessonStage::Working => mode_of(lesson.exercise()),
        }
    }

    pub(super) fn update(&mut self, Command::GoOn: Command, services: &mut Services) -> Next {
        let Some(lesson) =
            self.lesson_mut().filter(|lesson| lesson.stage() != LessonStage::Waiting)
        else {
            return Next::Stay;
        };
        if !lesson.is_complete() {
            lesson.advance(services.new_key());
            return Next::Stay;
        }
        let Some(skill) = lesson.skill.next() else { return Next::Back };
        *self = services.lesson(skill);
        Next::Stay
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
        Goal::Mark(_) => Mode::Marking,
        _ if exercise.bench().cursor.is_active => Mode::Noting,
        _ => Mode::Answering,
    }
}

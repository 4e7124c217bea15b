use super::{ScreenLogic, for_the_screen};
use crate::app::{Mode, Next, Notice, Services, State};
use crate::engine::Rules;
use crate::play::course::{Lesson, LessonStage};
use crate::play::draft::Draft;
use crate::play::{BenchAction, Exercise, Goal, HasWorkbench, Refusal, Task};
use crate::records::{Record, Skill};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LessonScreen {
    Preparing { skill: Skill, rules: Rules, seed: u64 },
    Open(Box<Lesson>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    GoOn,
}

impl LessonScreen {
    pub fn lesson(&self) -> Option<&Lesson> {
        if let Self::Open(lesson) = self { Some(lesson) } else { None }
    }

    pub(super) fn lesson_mut(&mut self) -> Option<&mut Lesson> {
        if let Self::Open(lesson) = self { Some(lesson) } else { None }
    }

    /// To the next exercise, or to the next lesson.
    fn go_on(&mut self, services: &mut Services) -> Next {
        match self.lesson_mut().filter(|lesson| lesson.stage() != LessonStage::Waiting) {
            Some(lesson) if lesson.is_complete() => match lesson.skill.next() {
                Some(skill) => *self = services.lesson(skill),
                None => return Next::Back,
            },
            Some(lesson) if lesson.has_another_example() => lesson.show_the_next_example(),
            Some(lesson) => lesson.advance(services.new_key()),
            None => {}
        }
        Next::Stay
    }

    /// The exercise, while it takes work and an answer.
    fn open_exercise(&self) -> Option<&Exercise> {
        self.lesson().filter(|lesson| lesson.stage() == LessonStage::Working).map(Lesson::exercise)
    }

    pub(super) fn update(&mut self, command: Command, services: &mut Services) -> Next {
        match command {
            Command::GoOn => self.go_on(services),
        }
    }
}

impl ScreenLogic for LessonScreen {
    fn perform(&mut self, action: BenchAction, _: &mut Services) -> Result<(), Notice> {
        let exercise = self.lesson_mut().and_then(Lesson::open_exercise);
        Ok(exercise.ok_or(Refusal::AlreadyOver)?.perform(action)?)
    }

    fn offers(&self, action: BenchAction) -> bool {
        self.open_exercise().is_some_and(|exercise| exercise.offers(action))
    }
    fn mode(&self) -> Mode {
        self.open_exercise().map_or(Mode::Reading, mode_of)
    }

    fn record(&self) -> Option<Record> {
        self.lesson()?.answer().map(Record::Answer)
    }

    fn task(&self, services: &Services) -> Option<Task<State>> {
        let &Self::Preparing { skill, rules, seed } = self else {
            return Some(for_the_screen(self.lesson()?.task()?.within(Self::lesson_mut)));
        };
        let records = services.records.clone()?;
        Some(for_the_screen(Task::new(
            (skill, rules, seed),
            move |&(skill, rules, seed), cancelled| {
                Lesson::new(skill, rules, seed, &records, cancelled)
            },
            |screen: &mut Self, lesson| *screen = Self::Open(lesson.into()),
        )))
    }

    fn draft(&self) -> Option<&Draft> {
        draft_of(self.open_exercise()?)
    }
}

pub(super) fn mode_of(exercise: &Exercise) -> Mode {
    match exercise.goal() {
        Goal::Mark(_) => Mode::Marking,
        _ if exercise.bench().cursor.is_active => Mode::Noting,
        _ => Mode::Answering,
    }
}

pub(super) fn draft_of(exercise: &Exercise) -> Option<&Draft> {
    Some(&exercise.bench().draft).filter(|_| !matches!(exercise.goal(), Goal::Mark(_)))
}

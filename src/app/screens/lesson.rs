use std::sync::atomic::AtomicBool;

use super::{ScreenLogic, for_the_screen};
use crate::app::{Mode, Notice, Services, State};
use crate::engine::Rules;
use crate::play::arrival::Deal;
use crate::play::course::{Lesson, LessonStage, Practice};
use crate::play::draft::Draft;
use crate::play::{BenchAction, Exercise, Goal, HasWorkbench, Refusal, Task};
use crate::records::{Logbook, Record, Topic};
use crate::text_style::TextStyle;
use crate::wording::scene::Scene;
use crate::wording::{example, exercise};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LessonScreen {
    Preparing {
        topic: Topic,
        rules: Rules,
        deal: Deal,
    },
    Practising(Box<Practice>),
    Open {
        lesson: Box<Lesson>,
        /// The index of the scene in view, of an example or a verdict.
        step: usize,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    /// To the next step. After the last comes the next example, exercise or lesson.
    GoOn,
    /// The same, where there are steps to go through.
    StepOn,
    StepBack,
    /// Past the steps that are left, to the next exercise.
    Skip,
}

impl LessonScreen {
    pub fn lesson(&self) -> Option<&Lesson> {
        if let Self::Open { lesson, .. } = self { Some(lesson) } else { None }
    }

    fn lesson_mut(&mut self) -> Option<&mut Lesson> {
        if let Self::Open { lesson, .. } = self { Some(lesson) } else { None }
    }

    fn practice_mut(&mut self) -> Option<&mut Practice> {
        if let Self::Practising(practice) = self { Some(practice) } else { None }
    }

    /// The exercise, while it takes work and an answer.
    fn open_exercise(&self) -> Option<&Exercise> {
        match self {
            Self::Preparing { .. } => None,
            Self::Practising(practice) => practice.exercise().filter(|_| !practice.is_answered()),
            Self::Open { lesson, .. } => {
                (lesson.stage() == LessonStage::Working).then(|| lesson.exercise())
            }
        }
    }

    /// The screen that a task makes while this one is [`Self::Preparing`].
    fn prepared(
        topic: Topic,
        rules: Rules,
        deal: Deal,
        records: &Logbook,
        cancelled: &AtomicBool,
    ) -> Option<Self> {
        Some(match topic {
            Topic::Lesson(skill) => Self::Open {
                lesson: Lesson::new(skill, rules, deal.seed, records, cancelled)?.into(),
                step: 0,
            },
            Topic::Practice => {
                Self::Practising(Practice::new(rules, deal, records, cancelled).into())
            }
        })
    }

    pub(super) fn update(&mut self, command: Command, services: &mut Services) {
        match self {
            Self::Practising(practice) if practice.is_answered() && command == Command::GoOn => {
                practice.advance(services.new_key(), services.now.date);
            }
            Self::Open { .. } => self.turn_the_page(command, services),
            Self::Preparing { .. } | Self::Practising(_) => {}
        }
    }

    fn turn_the_page(&mut self, command: Command, services: &mut Services) {
        let Self::Open { lesson, step } = self else { return };
        if !matches!(lesson.stage(), LessonStage::Reading | LessonStage::Answered) {
            return;
        }
        match command {
            Command::StepBack => step_back(lesson, step),
            Command::GoOn | Command::StepOn if step_on(lesson, step) => {}
            _ if lesson.is_complete() => {
                *self = services.learn(Topic::after(lesson.skill));
            }
            Command::GoOn | Command::StepOn | Command::Skip => {
                lesson.advance(services.new_key());
                *step = 0;
            }
        }
    }

    pub(super) fn can_use(&self, command: Command) -> bool {
        let Self::Open { lesson, step } = self else { return command == Command::GoOn };
        match command {
            Command::GoOn => true,
            Command::StepBack => *step > 0 || lesson.example_at(-1).is_some(),
            Command::StepOn => scenes(lesson).len() > 1,
            Command::Skip => *step + 1 < scenes(lesson).len() || lesson.example_at(1).is_some(),
        }
    }
}

impl ScreenLogic for LessonScreen {
    fn perform(&mut self, action: BenchAction, _: &mut Services) -> Result<(), Notice> {
        let exercise = match self {
            Self::Preparing { .. } => None,
            Self::Practising(practice) => practice.open_exercise(),
            Self::Open { lesson, .. } => lesson.open_exercise(),
        };
        Ok(exercise.ok_or(Refusal::AlreadyOver)?.perform(action)?)
    }

    fn offers(&self, action: BenchAction) -> bool {
        self.open_exercise().is_some_and(|exercise| exercise.offers(action))
    }

    fn mode(&self) -> Mode {
        self.open_exercise().map_or(Mode::Reading, mode_of)
    }

    fn record(&self) -> Option<Record> {
        let answer = match self {
            Self::Preparing { .. } => None,
            Self::Practising(practice) => practice.answer(),
            Self::Open { lesson, .. } => lesson.answer(),
        };
        answer.map(Record::Answer)
    }

    fn task(&self, services: &Services) -> Option<Task<State>> {
        Some(for_the_screen(match *self {
            Self::Preparing { topic, rules, deal } => {
                let records = services.records.clone()?;
                Task::new(
                    (topic, rules, deal),
                    move |&(topic, rules, deal), cancelled| {
                        Self::prepared(topic, rules, deal, &records, cancelled)
                    },
                    |screen: &mut Self, prepared| {
                        if let Some(prepared) = prepared {
                            *screen = prepared;
                        }
                    },
                )
            }
            Self::Practising(ref practice) => practice.task()?.within(Self::practice_mut),
            Self::Open { ref lesson, .. } => lesson.task()?.within(Self::lesson_mut),
        }))
    }

    fn is_held_up_by_its_task(&self) -> bool {
        match self {
            Self::Preparing { .. } => true,
            Self::Practising(practice) => practice.urgent_task().is_some(),
            Self::Open { lesson, .. } => lesson.urgent_task().is_some(),
        }
    }

    fn draft(&self) -> Option<&Draft> {
        draft_of(self.open_exercise()?)
    }
}

/// To the step before, which may be the last of the example before.
fn step_back(lesson: &mut Lesson, step: &mut usize) {
    if *step > 0 {
        *step -= 1;
    } else if let Some(earlier) = lesson.example_at(-1) {
        lesson.show_example(earlier);
        *step = scenes(lesson).len() - 1;
    }
}

/// To the next step, which may be the first of the next example. It says whether there was one.
fn step_on(lesson: &mut Lesson, step: &mut usize) -> bool {
    if *step + 1 < scenes(lesson).len() {
        *step += 1;
    } else if let Some(next) = lesson.example_at(1) {
        lesson.show_example(next);
        *step = 0;
    } else {
        return false;
    }
    true
}

/// The steps of the example or the verdict that is in view.
pub fn scenes(lesson: &Lesson) -> Vec<Scene> {
    match lesson.stage() {
        LessonStage::Reading => example::scenes(lesson.idea(), lesson.exercise(), TextStyle::TILES),
        LessonStage::Answered => exercise::verdict(lesson.exercise(), TextStyle::TILES),
        LessonStage::Waiting | LessonStage::Working => Vec::new(),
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

use super::{ScreenLogic, for_the_screen};
use crate::app::{Mode, Next, Notice, Services, State};
use crate::engine::Rules;
use crate::play::course::{Lesson, LessonStage};
use crate::play::draft::Draft;
use crate::play::{BenchAction, Exercise, Goal, HasWorkbench, Refusal, Task};
use crate::records::{Record, Skill};
use crate::text_style::TextStyle;
use crate::wording::scene::Scene;
use crate::wording::{example, exercise};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LessonScreen {
    Preparing {
        skill: Skill,
        rules: Rules,
        seed: u64,
    },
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

    /// The exercise, while it takes work and an answer.
    fn open_exercise(&self) -> Option<&Exercise> {
        self.lesson().filter(|lesson| lesson.stage() == LessonStage::Working).map(Lesson::exercise)
    }

    pub(super) fn update(&mut self, command: Command, services: &mut Services) -> Next {
        let Self::Open { lesson, step } = self else { return Next::Stay };
        match (command, lesson.example_at(-1), lesson.example_at(1)) {
            _ if !matches!(lesson.stage(), LessonStage::Reading | LessonStage::Answered) => {}
            (Command::StepBack, Some(earlier), _) if *step == 0 => {
                lesson.show_example(earlier);
                *step = scenes(lesson).len() - 1;
            }
            (Command::StepBack, ..) => *step = step.saturating_sub(1),
            (Command::GoOn, ..) if *step + 1 < scenes(lesson).len() => *step += 1,
            (Command::GoOn, _, Some(next)) => {
                lesson.show_example(next);
                *step = 0;
            }
            _ if lesson.is_complete() => match lesson.skill.next() {
                Some(skill) => *self = services.lesson(skill),
                None => return Next::Back,
            },
            (Command::GoOn | Command::Skip, ..) => {
                lesson.advance(services.new_key());
                *step = 0;
            }
        }
        Next::Stay
    }

    pub(super) fn can_use(&self, command: Command) -> bool {
        let Self::Open { lesson, step } = self else { return command == Command::GoOn };
        match command {
            Command::GoOn => true,
            Command::StepBack => *step > 0 || lesson.example_at(-1).is_some(),
            Command::Skip => *step + 1 < scenes(lesson).len() || lesson.example_at(1).is_some(),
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
            |screen: &mut Self, lesson| {
                if let Some(lesson) = lesson {
                    *screen = Self::Open { lesson: lesson.into(), step: 0 };
                }
            },
        )))
    }

    fn is_held_up_by_its_task(&self) -> bool {
        self.lesson().is_none_or(|lesson| lesson.urgent_task().is_some())
    }

    fn draft(&self) -> Option<&Draft> {
        draft_of(self.open_exercise()?)
    }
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

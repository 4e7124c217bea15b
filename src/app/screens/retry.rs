use super::lesson::{draft_of, mode_of};
use super::{CommandResult, ScreenLogic, for_the_screen};
use crate::app::{Command as AnyCommand, Mode, Next, Services, State};
use crate::play::draft::Draft;
use crate::play::{Exercise, HasWorkbench, Task};
use crate::records::Record;

/// Another try at a guess that was played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Retry {
    pub exercise: Box<Exercise>,
}

impl Retry {
    pub(super) fn new(exercise: Exercise) -> Self {
        Self { exercise: Box::new(exercise) }
    }
}

impl ScreenLogic for Retry {
    fn mode(&self) -> Mode {
        mode_of(&self.exercise)
    }

    fn update(&mut self, command: AnyCommand, _: &mut Services) -> CommandResult {
        if let AnyCommand::Bench(action) = command {
            self.exercise.perform(action)?;
        }
        Ok(Next::Stay)
    }

    fn can_use(&self, command: AnyCommand, _: &Services) -> bool {
        matches!(command, AnyCommand::Bench(action) if self.exercise.offers(action))
    }

    fn record(&self) -> Option<Record> {
        None
    }

    fn task(&self, _: &Services) -> Option<Task<State>> {
        let task = self.exercise.task()?.within(|retry: &mut Self| Some(&mut *retry.exercise));
        Some(for_the_screen(task))
    }

    fn draft(&self) -> Option<&Draft> {
        draft_of(&self.exercise)
    }
}

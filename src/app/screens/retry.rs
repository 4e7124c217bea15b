use super::lesson::{draft_of, mode_of};
use super::{ScreenLogic, for_the_screen};
use crate::app::{Mode, Notice, Services, State};
use crate::play::draft::Draft;
use crate::play::{BenchAction, Exercise, HasWorkbench, Task};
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

    fn record(&self) -> Option<Record> {
        None
    }

    fn task(&self, _: &Services) -> Option<Task<State>> {
        let task = self.exercise.task()?.within(|retry: &mut Self| Some(&mut *retry.exercise));
        Some(for_the_screen(task))
    }

    fn perform(&mut self, action: BenchAction, _: &mut Services) -> Result<(), Notice> {
        Ok(self.exercise.perform(action)?)
    }

    fn offers(&self, action: BenchAction) -> bool {
        self.exercise.offers(action)
    }

    fn draft(&self) -> Option<&Draft> {
        draft_of(&self.exercise)
    }
}

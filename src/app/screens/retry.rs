//! Another try at a guess that was played.

use super::lesson::{draft_of, mode_of};
use super::{CommandResult, ScreenLogic, for_the_screen};
use crate::app::{Command as AnyCommand, Mode, Next, Services, State};
use crate::play::draft::Draft;
use crate::play::{Exercise, HasWorkbench, Task};
use crate::records::Record;

impl ScreenLogic for Box<Exercise> {
    fn mode(&self) -> Mode {
        mode_of(self)
    }

    fn update(&mut self, command: AnyCommand, _: &mut Services) -> CommandResult {
        if let AnyCommand::Bench(action) = command {
            self.perform(action)?;
        }
        Ok(Next::Stay)
    }

    fn can_use(&self, command: AnyCommand, _: &Services) -> bool {
        matches!(command, AnyCommand::Bench(action) if self.offers(action))
    }

    fn record(&self) -> Option<Record> {
        None
    }

    fn task(&self, _: &Services) -> Option<Task<State>> {
        let task = HasWorkbench::task(&**self)?.within(|retry: &mut Self| Some(&mut **retry));
        Some(for_the_screen(task))
    }

    fn draft(&self) -> Option<&Draft> {
        draft_of(self)
    }
}

use super::{CommandResult, ScreenLogic};
use crate::app::Binding;
use crate::app::{Command as AnyCommand, Mode, Next, Services, State};
use crate::play::Task;
use crate::records::Record;

/// The rules, and the keys that worked where it was opened.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Help {
    pub bindings: Vec<Binding>,
}

impl ScreenLogic for Help {
    fn mode(&self) -> Mode {
        Mode::Help
    }

    fn update(&mut self, _: AnyCommand, _: &mut Services) -> CommandResult {
        Ok(Next::Stay)
    }

    fn can_use(&self, _: AnyCommand, _: &Services) -> bool {
        true
    }

    fn record(&self) -> Option<Record> {
        None
    }

    fn task(&self, _: &Services) -> Option<Task<State>> {
        None
    }
}

use super::{Outcome, ScreenLogic};
use crate::app::Binding;
use crate::app::{Command as AnyCommand, Mode, Next, Services, State};
use crate::play::Task;
use crate::records::Entry;

/// The rules, and the keys that worked where it was opened.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Help {
    pub bindings: Vec<Binding>,
}

impl ScreenLogic for Help {
    fn mode(&self) -> Mode {
        Mode::Help
    }

    fn update(&mut self, _: AnyCommand, _: &mut Services) -> Outcome {
        Ok(Next::Stay)
    }

    fn can_use(&self, _: AnyCommand, _: &Services) -> bool {
        true
    }

    fn record(&self) -> Option<Entry> {
        None
    }

    fn task(&self, _: &Services) -> Option<Task<State>> {
        None
    }
}

use super::{CommandResult, ScreenLogic};
use crate::app::{Binding, Command as AnyCommand, Mode, Next, Services};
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

    fn record(&self) -> Option<Record> {
        None
    }
}

use super::ScreenLogic;
use crate::app::{Binding, Mode};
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

    fn record(&self) -> Option<Record> {
        None
    }
}

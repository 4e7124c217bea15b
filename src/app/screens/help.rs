use super::Next;
use crate::app::{Key, Mode};

/// The rules, and the keys of the screen that it was opened from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Help {
    pub explained: Mode,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    /// A click on a listed key. It gives the mouse the keys that a small footer leaves out.
    Press(Key),
}

impl Help {
    pub(super) fn update(Command::Press(key): Command) -> Next {
        Next::BackAndPress(key)
    }
}

use super::Next;
use crate::app::Mode;
use crate::journal::Playthrough;

/// A finished game, shown as text to send to a friend.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Challenge {
    pub playthrough: Playthrough,
    /// Whether the mouse is left to the terminal, so that the text can be selected.
    pub is_selecting: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Select,
}

impl Challenge {
    pub(super) fn of(playthrough: &Playthrough) -> Self {
        Self { playthrough: playthrough.clone(), is_selecting: false }
    }

    pub(super) fn mode(&self) -> Mode {
        if self.is_selecting { Mode::Selecting } else { Mode::Challenge }
    }

    pub(super) fn update(&mut self, Command::Select: Command) -> Next {
        self.is_selecting = true;
        Next::Stay
    }
}

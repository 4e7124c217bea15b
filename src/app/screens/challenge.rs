use crate::app::{Effect, Mode, Next, Services};
use crate::journal::{Playthrough, SolvedPuzzle};

/// Text to send to a friend.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Challenge {
    pub shared: Shared,
    /// Whether the mouse is left to the terminal, so that the text can be selected.
    pub is_selecting: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Shared {
    Game(Box<Playthrough>),
    Puzzle(SolvedPuzzle),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Select,
}

impl Challenge {
    pub(super) fn copy_and_open(shared: Shared, services: &mut Services) -> Next {
        services.effects.push(Effect::Copy(shared.clone()));
        Next::open(Self { shared, is_selecting: false })
    }

    pub(super) fn mode(&self) -> Mode {
        if self.is_selecting { Mode::Selecting } else { Mode::Challenge }
    }

    pub(super) fn update(&mut self, Command::Select: Command) -> Next {
        self.is_selecting = true;
        Next::Stay
    }
}

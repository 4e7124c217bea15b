//! The questions that come before anything that can't be taken back.

use super::{Command, Mode, Next, Notice, State};
use crate::play::{BenchAction, Consequence};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Prompt {
    /// Is the game to be saved or given up?
    Quit,
    /// Is this command worth the loss?
    Confirm(Consequence, Command),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Yes,
    GiveUp,
    Cancel,
}

impl Prompt {
    pub(super) fn mode(self) -> Mode {
        match self {
            Self::Quit => Mode::Quitting,
            Self::Confirm(..) => Mode::Confirming,
        }
    }
}

impl State {
    pub(super) fn choose(&mut self, choice: Choice) -> Result<(), Notice> {
        match (self.prompt.take(), choice) {
            (None, _) | (_, Choice::Cancel) => {}
            (Some(Prompt::Quit), Choice::Yes) => self.go(Next::Quit),
            (Some(Prompt::Quit), Choice::GiveUp) => {
                self.run(BenchAction::Accept(Consequence::GiveUp).into())?;
                self.go(Next::Quit);
            }
            (Some(Prompt::Confirm(loss, command)), _) => {
                self.run(BenchAction::Accept(loss).into())?;
                self.run(command)?;
            }
        }
        Ok(())
    }
}

//! The questions that come before anything that can't be taken back.

use super::screens::{PuzzleScreen, Stake};
use super::{Command, Mode, Next, Notice, Screen, State};
use crate::play::Loss;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Prompt {
    /// What is to become of the screen in view, on the way there?
    Leaving(Next),
    /// Is the help that this command asks for worth the loss?
    Helping(Loss, Command),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    /// Give the game up, or take the help.
    Confirm,
    Save,
    Cancel,
}

impl Prompt {
    pub(super) fn mode(&self, screen: &Screen) -> Mode {
        match self {
            Self::Helping(..) => Mode::Helping,
            Self::Leaving(_) if screen.stake() != Some(Stake::Resumable) => Mode::Discarding,
            Self::Leaving(Next::Quit) => Mode::Quitting,
            Self::Leaving(_) => Mode::Replacing,
        }
    }
}

impl State {
    pub(super) fn choose(&mut self, choice: Choice) -> Result<(), Notice> {
        match self.prompt.take() {
            Some(Prompt::Leaving(next)) => self.leave(next, choice),
            Some(Prompt::Helping(_, command)) if choice == Choice::Confirm => {
                if let Some(place) = self.page.screen.bench_owner() {
                    place.consent();
                }
                self.run(command)
            }
            Some(Prompt::Helping(..)) | None => Ok(()),
        }
    }

    fn leave(&mut self, next: Next, choice: Choice) -> Result<(), Notice> {
        // Whoever quits is told afterwards that the game could not be saved.
        if choice == Choice::Save && self.warnings.saving_fails() && next != Next::Quit {
            return Err(Notice::CannotBeSaved);
        }
        match (choice, &mut self.page.screen) {
            (Choice::Cancel, _) => return Ok(()),
            (Choice::Confirm, Screen::Board(board)) => {
                board.active.give_up();
                self.notice = board.game().ending().map(Notice::Ended);
            }
            (Choice::Confirm, Screen::Puzzle(PuzzleScreen::Open { active, .. })) => {
                active.give_up();
            }
            (Choice::Confirm | Choice::Save, _) => {}
        }
        self.go_unasked(Next::Back);
        if next != Next::Back {
            self.go(next);
        }
        Ok(())
    }
}

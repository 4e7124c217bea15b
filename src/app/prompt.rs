//! The questions that come before anything that can't be taken back.

use super::screens::board;
use super::{Destination, Mode, Notice, Screen, State};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Prompt {
    /// What is to become of the game in view, on the way there?
    Leaving(Destination),
    /// Is this help worth the daily's place in the streak?
    Helping(board::Command),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    /// Give the game up, or take the help.
    Confirm,
    Save,
    Cancel,
}

impl Prompt {
    pub(super) fn mode(self, screen: &Screen) -> Mode {
        match (self, screen.board().filter(|board| board.is_under_way())) {
            (Self::Helping(_), _) => Mode::Helping,
            (Self::Leaving(_), None) => Mode::Discarding,
            (Self::Leaving(Destination::Shell), Some(_)) => Mode::Quitting,
            (Self::Leaving(_), Some(_)) => Mode::Replacing,
        }
    }
}

impl State {
    pub(super) fn choose(&mut self, choice: Choice) -> Result<(), Notice> {
        let destination = match (self.prompt.take(), choice, &mut self.page.screen) {
            (Some(Prompt::Helping(command)), Choice::Confirm, Screen::Board(board)) => {
                board.playthrough.assisted = true;
                return self.run(command.into());
            }
            (Some(Prompt::Leaving(destination)), Choice::Confirm, Screen::Board(board))
                if board.is_under_way() =>
            {
                board.playthrough.game.give_up();
                self.notice = board.game().ending().map(Notice::Ended);
                destination
            }
            (Some(Prompt::Leaving(to)), Choice::Save, _) if to != Destination::Shell => {
                self.require_saving().map(|()| to)?
            }
            (Some(Prompt::Leaving(destination)), Choice::Confirm | Choice::Save, _) => destination,
            (None | Some(Prompt::Helping(_)), ..) | (_, Choice::Cancel, _) => return Ok(()),
        };
        self.go(Destination::Back);
        if destination == Destination::Back { Ok(()) } else { self.leave(destination) }
    }
}

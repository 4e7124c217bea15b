//! Clues as people write them. Every command reads its clues here.

use thiserror::Error;

use super::{Clue, CodeError, Feedback};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub enum NotationError {
    #[error("write a guess and its pegs like 0123=0,1")]
    Shape,
    #[error(transparent)]
    Guess(#[from] CodeError),
}

impl Clue {
    pub(crate) fn read(text: &str) -> Result<Self, NotationError> {
        let (guess, pegs) = text.split_once('=').ok_or(NotationError::Shape)?;
        let (exact, misplaced) = pegs.split_once(',').ok_or(NotationError::Shape)?;
        let count = |text: &str| text.trim().parse().or(Err(NotationError::Shape));
        Ok(Self::new(guess.trim().parse()?, Feedback::new(count(exact)?, count(misplaced)?)))
    }

    /// The clue as this game writes it: `0123=0,1`.
    pub(crate) fn notation(self) -> String {
        format!("{}={},{}", self.guess(), self.feedback().exact(), self.feedback().misplaced())
    }
}

use crate::engine::{Clue, Code, GuessError};
use crate::tutor::Fact;

/// Why a move was not made. It costs the player nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refusal {
    TooShort {
        length: usize,
    },
    Unplayable(Code, GuessError),
    /// In hard mode, the guess breaks the clue in this row.
    BreaksClue(Code, usize, Clue),
    RowFull,
    DigitAbove {
        digit: u8,
        highest: u8,
    },
    TooManyPegs {
        most: u8,
    },
    PegsMissing,
    PasteNotDigits,
    PasteTooLong,
    NoPreviousGuess,
    NothingToUndo,
    NothingToReview,
    /// Help would cost a daily its place in the streak, so the player must agree to it first.
    CostsTheStreak,
    /// The cell is filled in because of this mark.
    FollowsFrom(Fact),
}

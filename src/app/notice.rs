use super::Key;
use crate::config::Setting;
use crate::engine::{Clue, Code, Ending, GuessError, IdError};
use crate::tutor::Fact;

/// The reply to the last key: why it was refused, or what came of it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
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
    ImpossiblePegs(Clue),
    SameAnswer,
    PasteNotDigits,
    PasteTooLong,
    PasteOverLimit,
    PasteUnused,
    UnusedKey(Key),
    NoPreviousGuess,
    /// The cell is filled in because of this mark.
    FollowsFrom(Fact),
    BadId(IdError),
    OutOfRange(Setting, u16),
    NotANumber,
    CannotBeSaved,
    Failed(String),
    DefaultsSaved,
    Resumed,
    Practice,
    PracticeUnfinished,
    AlreadyPlayed,
    SavedForLater,
    /// How the game before this one ended.
    Ended(Ending),
}

use crate::engine::{Clue, Code, CodeError, GuessError};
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
    NotInPlay(u8, CodeError),
    TooManyPegs {
        most: u8,
    },
    PegsMissing,
    /// No code gives these pegs to this guess.
    ImpossiblePegs(Clue),
    /// The correction of an answer that no code fits is the same answer.
    SameAnswer,
    /// It is not named, as it may have been typed unseen.
    RepeatInSecret,
    NoMarks,
    NoCheckYet,
    AlreadyOver,
    /// Where a guess is to be scored, there are no clues to work on.
    OnlyPegs,
    PasteNotDigits,
    PasteTooLong,
    NoPreviousGuess,
    NothingToUndo,
    NothingToReview,
    NoHelpInADuel,
    NoSecretToShow,
    /// The player must agree to this loss first.
    NeedsConsent(Consequence),
    /// The cell is filled in because of this mark.
    FollowsFrom(Fact),
}

/// What a move can cost, so that the player is asked first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Consequence {
    /// The daily would no longer count for the streak.
    Streak,

    /// A look at the secret spoils a game that still counts.
    Game,
    /// A look at the answer ends a puzzle.
    Puzzle,
    /// Starting another game or puzzle gives this one up.
    GiveUp,
}

impl Refusal {
    /// The reason for an `error`, with the clue that it is about.
    pub(super) fn of(guess: Code, error: GuessError, clues: &[Clue]) -> Self {
        match error {
            GuessError::BreaksClue(number) => {
                Self::BreaksClue(guess, number - 1, clues[number - 1])
            }
            error => Self::Unplayable(guess, error),
        }
    }
}

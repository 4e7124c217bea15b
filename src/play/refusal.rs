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
    /// No code fits the pegs, and the player's correction did not change them.
    SameAnswer,
    /// The secret repeats a digit. The digit is not named, as the secret may be hidden.
    RepeatInSecret,
    NoMarks,
    /// The player asked what a row would earn, but this exercise is to be done without that.
    WouldEarnHidden,
    AlreadyOver,
    /// The exercise only asks for pegs, so notes and hints do not apply.
    OnlyPegs,
    PasteNotDigits,
    PasteTooLong,
    NoPreviousGuess,
    NoEarlierStep,
    NothingToUndo,
    NothingToReview,
    NoHelpInADuel,
    NoSecretToShow,
    /// The player must agree to this consequence first.
    NeedsConsent(Consequence),
    /// The cell is filled in because of this mark.
    FollowsFrom(Fact),
}

/// What a move can cost, so that the player is asked first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Consequence {
    /// The daily would no longer count for the streak.
    Streak,
    /// Showing the secret is help, so the rest of the game would not be rated.
    Game,
    /// A look at the answer ends a puzzle.
    Puzzle,
    /// Starting another game or puzzle gives this one up.
    GiveUp,
}

impl Refusal {
    /// Converts an `error`, adding the broken clue if it is about hard mode.
    pub(super) fn of(guess: Code, error: GuessError, clues: &[Clue]) -> Self {
        match error {
            GuessError::BreaksClue(number) => {
                Self::BreaksClue(guess, number - 1, clues[number - 1])
            }
            error => Self::Unplayable(guess, error),
        }
    }
}

use crate::config::{Config, Source};
use crate::journal::Mark;
use crate::solver::{Answer, Question};

/// Everything that can change the state.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    Command(Command),
    Paste(String),
    /// The screen was drawn, and this many of its rows were out of view.
    Drawn {
        overflow: usize,
    },
    DefaultsSaved(Result<Source, String>),
    Answered(Question, Answer),
    /// The solver has not answered in the time that passes for at once.
    StillThinking,
}

/// What a key asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Digit(u8),
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Erase,
    Submit,
    Previous,
    Reveal,
    Hint,
    MarkSlot(Mark),
    MarkDigit(Mark),
    NextMark,
    EditGuess,
    Unlimited,
    SaveDefaults,
    NewGame,
    Settings,
    Notes,
    Review,
    Solve,
    Help,
    Back,
    /// Leaves, after a question if that would discard guesses.
    Quit,
    GiveUp,
    /// Leaves at once.
    Exit,
    Suspend,
}

/// Work that the reducer leaves to the runtime.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect {
    SaveDefaults(Config),
    Solve(Question),
    Suspend,
    Exit,
}

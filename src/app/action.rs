use super::leave::Fate;
use crate::config::{Config, Source};
use crate::journal::{Mark, Playthrough, Stats};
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
    DefaultsSaved(Source),
    Answered(Question, Answer),
    /// The solver has not answered in the time that passes for at once.
    StillThinking,
    /// A game was saved or recorded, or else why not.
    Kept(Result<(), String>),
    /// The daily puzzle, as the player left it.
    Opened(Box<Playthrough>),
    StatsLoaded(Stats),
    /// What a key asked for could not be done.
    Failed(String),
    Warning(String),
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
    Daily,
    Stats,
    Share,
    Help,
    Back,
    /// Leaves, after a question if that would discard guesses.
    Quit,
    /// The answer to that question.
    Decide(Fate),
    /// Leaves at once.
    Exit,
    Suspend,
}

/// Work that the reducer leaves to the runtime.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect {
    SaveDefaults(Config),
    Solve(Question),
    /// Saves a game, or records it if it is over.
    Keep(Box<Playthrough>),
    /// Lets other windows resume the game with this key.
    Release(u64),
    OpenDaily,
    LoadStats,
    Copy(String),
    Suspend,
    Exit,
}

use derive_more::From;

use super::screens::{
    board, codebreaker, course, home, lesson, puzzle, review, secret, settings, stats,
};
use super::{Key, Scroll, ScrollBy, State, prompt};
use crate::config::{Change, Source};
use crate::play::arrival::{Arrival, Deal, Request};
use crate::play::{BenchAction, GameRating, Task, TaskResult};
use crate::records::{Logbook, Record, RecordKey, Stored};

/// The most bytes that a paste may have.
pub const PASTE_LIMIT: usize = 64 << 10;

/// Everything that can change the state.
#[derive(Debug)]
pub enum Action {
    /// The first frame is on the screen.
    Started,
    Key(Key),
    /// What a click or a signal stands for.
    Command(Command),
    Paste(String),
    /// A frame was drawn, with its rows scrolled like this.
    Drawn(Scroll),
    /// The time that [`State::next_tick`](super::State::next_tick) asked for has passed.
    Tick,
    TaskDone(TaskResult<State>),
    /// These changes were written to this file.
    SettingsSaved(Vec<Change>, Source),
    /// Why the settings could not be written.
    SettingsNotSaved(String),
    /// The result of [`Effect::Store`]: what was stored, or else why that failed.
    Stored(Result<Stored, String>),
    /// The result of [`Effect::Open`].
    Arrived(Box<Arrival>),
    Warning(String),
    /// An effect could not be carried out.
    Failed(String),
    /// All the records, and the ratings of the games that have been judged before.
    RecordsRead(Box<Logbook>, Vec<GameRating>),
}

/// What a key or a click asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, From)]
pub enum Command {
    Common(Common),
    Prompt(prompt::Choice),
    /// A move in the game, puzzle or exercise that is in view.
    Bench(BenchAction),
    Home(home::Command),
    Settings(settings::Command),
    Secret(secret::Command),
    Board(board::Command),
    Review(review::Command),
    Puzzle(puzzle::Command),
    Lesson(lesson::Command),
    Codebreaker(codebreaker::Command),
    Course(course::Command),
    Stats(stats::Command),
}

/// A command that means the same on every screen that offers it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Common {
    Settings,
    Help,
    Back,
    Scroll(ScrollBy),
    /// Leaves, after a question if a game is under way.
    Quit,
    /// Leaves at once.
    Exit,
    Repaint,
    Suspend,
}

/// Work that the reducer leaves to the runtime.
#[derive(Debug, Clone)]
pub enum Effect {
    /// Cancels the task that is running, and starts this one.
    Run(Option<Task<State>>),
    /// Runs the task to its end at once, and then gives the command again.
    RunFirst(Task<State>, Command),
    /// Finds out which game the request opens, and locks that against other windows.
    Open(Request, Deal),
    /// Saves a record, or adds it to its list if it is finished.
    Store(Box<Record>),
    /// Lets other windows open the record with this key.
    Release(RecordKey),
    SaveSettings(Vec<Change>),
    CacheRatings(Vec<GameRating>),
    Copy(String),
    Repaint,
    Suspend,
    Exit,
}

impl Effect {
    pub(super) fn store(record: impl Into<Record>) -> Self {
        Self::Store(Box::new(record.into()))
    }
}

use derive_more::From;

use super::screens::{
    board, challenge, codebreaker, course, daily, exercise, home, review, settings, stats,
};
use super::{Key, Screen, Scroll, ScrollBy, prompt};
use crate::config::{Config, Source};
use crate::journal::{LessonAnswer, Playthrough, PuzzleWork, Query, RecordKey};
use crate::play::{BenchAction, Task, TaskResult};

/// The most bytes that a paste may have.
pub const PASTE_LIMIT: usize = 64 << 10;

/// Everything that can change the state.
#[derive(Debug)]
pub enum Action {
    Key(Key),
    /// What a click or a signal stands for.
    Command(Command),
    Paste(String),
    /// A frame was drawn, with its rows scrolled like this.
    Drawn(Scroll),
    /// The time that [`State::next_tick`](super::State::next_tick) asked for has passed.
    Tick,
    TaskDone(TaskResult<Screen>),
    DefaultsSaved(Source),
    /// A game was saved or recorded, perhaps with a warning; or else why not.
    Stored(Result<Option<String>, String>),
    Loaded(Box<Playthrough>),
    /// An effect could not be carried out.
    Failed(String),
    Warning(String),
}

/// What a key or a click asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, From)]
pub enum Command {
    Common(Common),
    Prompt(prompt::Choice),
    /// For the workbench of whichever screen has one.
    Bench(BenchAction),
    Home(home::Command),
    Settings(settings::Command),
    Board(board::Command),
    Review(review::Command),
    Exercise(exercise::Command),
    Challenge(challenge::Command),
    Codebreaker(codebreaker::Command),
    Course(course::Command),
    Daily(daily::Command),
    Stats(stats::Command),
}

/// A command that means the same on every screen that offers it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Common {
    Home,
    Settings,
    Daily,
    Stats,
    Codebreaker,
    Help,
    Back,
    /// A click on a key that the help lists. It gives the mouse the keys that the footer lacks.
    BackAndPress(Key),
    Scroll(ScrollBy),
    /// Leaves, after a question if that would lose something.
    Quit,
    /// Leaves at once.
    Exit,
    Repaint,
    Suspend,
}

/// BenchAction that the reducer leaves to the runtime.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect {
    /// Drops the work on the last task, and starts on this one.
    Run(Option<Task<Screen>>),
    Load(Query),
    /// Saves a game, or records it if it is over.
    Store(Box<Playthrough>),
    /// Lets other windows resume the game with this key.
    Release(RecordKey),
    SaveDefaults(Config),
    /// Saves a puzzle, or records it if it is over.
    StorePuzzle(PuzzleWork),
    RecordAnswer(LessonAnswer),
    Copy(challenge::Shared),
    Repaint,
    Suspend,
    Exit,
}

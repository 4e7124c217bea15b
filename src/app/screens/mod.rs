//! The screens. Each file has a screen's data, its commands and its [`ScreenLogic`].

pub mod board;
pub mod codebreaker;
pub mod course;
mod help;
pub mod home;
pub mod lesson;
pub mod puzzle;
mod retry;
pub mod review;
pub mod secret;
pub mod settings;
pub mod stats;

use std::ops::{Deref, DerefMut};

use derive_more::{From, TryInto};

pub use self::board::Board;
pub use self::course::Course;
pub use self::help::Help;
pub use self::home::Home;
pub use self::lesson::LessonScreen;
pub use self::puzzle::PuzzleScreen;
pub use self::retry::Retry;
pub use self::review::ReviewScreen;
pub use self::secret::SecretScreen;
pub use self::settings::Settings;
pub use self::stats::StatsScreen;
use super::{Command as AnyCommand, Mode, Next, Notice, Services, State};
use crate::engine::Alphabet;
use crate::play::draft::Draft;
use crate::play::{Codebreaker, Task};
use crate::records::Record;

/// Where a command leads, or why it was refused.
pub type CommandResult = Result<Next, Notice>;

/// What the reducer asks of every screen.
pub trait ScreenLogic {
    /// Which keys are active.
    fn mode(&self) -> Mode;

    fn update(&mut self, command: AnyCommand, services: &mut Services) -> CommandResult;

    /// What is to be stored of the screen, if anything. It has no default, because a screen that
    /// forgot it would lose the player's work.
    fn record(&self) -> Option<Record>;

    /// Whether `command` has anything to act on. If not, its key is not shown.
    fn can_use(&self, _command: AnyCommand, _services: &Services) -> bool {
        true
    }

    /// The next slow work that the screen is waiting for.
    fn task(&self, _services: &Services) -> Option<Task<State>> {
        None
    }

    /// The row that is being typed, if there is one.
    fn draft(&self) -> Option<&Draft> {
        None
    }

    fn alphabet(&self) -> Alphabet {
        Alphabet::DIGITS
    }

    /// Called once, before its record is stored for the last time.
    fn close(&mut self, _services: &mut Services) {}
}

/// Declares [`Screen`], and lets it be used as the [`ScreenLogic`] of whichever screen it holds.
macro_rules! screens {
    ($($variant:ident($data:ty),)*) => {
        #[derive(Debug, Clone, PartialEq, Eq, From, TryInto)]
        #[try_into(ref_mut)]
        pub enum Screen {
            $($variant($data),)*
        }

        impl Deref for Screen {
            type Target = dyn ScreenLogic;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$variant(screen) => screen,)*
                }
            }
        }

        impl DerefMut for Screen {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self {
                    $(Self::$variant(screen) => screen,)*
                }
            }
        }
    };
}

screens! {
    Home(Home),
    Settings(Settings),
    Secret(SecretScreen),
    Board(Board),
    Review(ReviewScreen),
    Puzzle(PuzzleScreen),
    Retry(Retry),
    Lesson(LessonScreen),
    Codebreaker(Codebreaker),
    Course(Course),
    Stats(StatsScreen),
    Help(Help),
}

impl Screen {
    pub fn board(&self) -> Option<&Board> {
        if let Self::Board(board) = self { Some(board) } else { None }
    }
}

/// Sends the result of a screen's `task` to that screen.
fn for_the_screen<Data: 'static>(task: Task<Data>) -> Task<State>
where
    for<'a> &'a mut Data: TryFrom<&'a mut Screen>,
{
    task.within(|state: &mut State| (&mut state.page.screen).try_into().ok())
}

/// The item `steps` after `current`, going round at the ends. Without `current`, the first.
fn cycled<T: PartialEq + Clone>(items: &[T], current: &T, steps: isize) -> T {
    let Some(index) = items.iter().position(|item| item == current) else {
        return items[0].clone();
    };
    let moved = (index.cast_signed() + steps).rem_euclid(items.len().cast_signed());
    items[moved.cast_unsigned()].clone()
}

//! The screens. Each file has a screen's data and its commands, and [`Screen::update`] hands each
//! command to its screen.

pub mod board;
pub mod codebreaker;
pub mod course;
mod help;
pub mod home;
pub mod lesson;
mod logic;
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
pub use self::logic::ScreenLogic;
pub use self::puzzle::PuzzleScreen;
pub use self::retry::Retry;
pub use self::review::ReviewScreen;
pub use self::secret::SecretScreen;
pub use self::settings::Settings;
pub use self::stats::StatsScreen;
use super::{Binding, Command, Next, Notice, Services, State};
use crate::play::{Codebreaker, Task};

/// Where a command leads, or why it was refused.
pub type CommandResult = Result<Next, Notice>;

#[derive(Debug, Clone, PartialEq, Eq, From, TryInto)]
#[try_into(ref, ref_mut)]
pub enum Screen {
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
    /// Hands a command to the screen, if it is of that screen's kind.
    pub(super) fn update(&mut self, command: Command, services: &mut Services) -> CommandResult {
        match command {
            Command::Home(command) => self.only::<Home>()?.update(command, services),
            Command::Settings(command) => self.only::<Settings>()?.update(command, services),
            Command::Secret(command) => self.only::<SecretScreen>()?.update(command, services),
            Command::Board(command) => self.only::<Board>()?.update(command, services),
            Command::Review(command) => Ok(self.only::<ReviewScreen>()?.update(command, services)),
            Command::Puzzle(command) => self.only::<PuzzleScreen>()?.update(command, services),
            Command::Lesson(command) => {
                self.only::<LessonScreen>()?.update(command, services);
                Ok(Next::Stay)
            }
            Command::Codebreaker(command) => self.only::<Codebreaker>()?.update(command),
            Command::Course(command) => Ok(self.only::<Course>()?.update(command, services)),
            Command::Stats(command) => self.only::<StatsScreen>()?.update(command, services),
            Command::Bench(action) => self.perform(action, services).map(|()| Next::Stay),
            Command::Common(_) | Command::Prompt(_) => Err(Notice::NotForThisScreen),
        }
    }

    /// Whether `command` has anything to act on. If not, its key is not shown.
    pub(super) fn can_use(&self, command: Command, services: &Services) -> bool {
        match command {
            Command::Home(command) => self.is(|home: &Home| home.can_use(command)),
            Command::Settings(command) => self.is(|settings: &Settings| settings.can_use(command)),
            Command::Secret(_) => self.is(|_: &SecretScreen| true),
            Command::Board(command) => self.is(|board: &Board| board.can_use(command, services)),
            Command::Review(command) => self.is(|review: &ReviewScreen| review.can_use(command)),
            Command::Puzzle(_) => self.is(|_: &PuzzleScreen| true),
            Command::Lesson(command) => self.is(|lesson: &LessonScreen| lesson.can_use(command)),
            Command::Codebreaker(command) => self.is(|game: &Codebreaker| game.can_use(command)),
            Command::Course(_) => self.is(|_: &Course| true),
            Command::Stats(command) => {
                self.is(|stats: &StatsScreen| stats.can_use(command, services))
            }
            Command::Bench(action) => self.offers(action),
            Command::Common(_) | Command::Prompt(_) => true,
        }
    }

    /// The settings screen, as it opens from this one.
    pub(super) fn settings(&self, services: &Services) -> Self {
        Settings::new(self.game_settings(services)).into()
    }

    pub(super) fn help(bindings: Vec<Binding>) -> Self {
        Help { bindings }.into()
    }

    pub fn board(&self) -> Option<&Board> {
        self.try_into().ok()
    }

    /// Some screens share a mode, and so are offered one another's commands.
    fn only<Data>(&mut self) -> Result<&mut Data, Notice>
    where
        for<'a> &'a mut Data: TryFrom<&'a mut Self>,
    {
        self.try_into().or(Err(Notice::NotForThisScreen))
    }

    fn is<Data>(&self, holds: impl FnOnce(&Data) -> bool) -> bool
    where
        for<'a> &'a Data: TryFrom<&'a Self>,
    {
        self.try_into().is_ok_and(holds)
    }
}

impl Deref for Screen {
    type Target = dyn ScreenLogic;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Home(home) => home,
            Self::Settings(settings) => settings,
            Self::Secret(secret) => secret,
            Self::Board(board) => board,
            Self::Review(review) => review,
            Self::Puzzle(puzzle) => puzzle,
            Self::Retry(retry) => retry,
            Self::Lesson(lesson) => lesson,
            Self::Codebreaker(game) => game,
            Self::Course(course) => course,
            Self::Stats(stats) => stats,
            Self::Help(help) => help,
        }
    }
}

impl DerefMut for Screen {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Home(home) => home,
            Self::Settings(settings) => settings,
            Self::Secret(secret) => secret,
            Self::Board(board) => board,
            Self::Review(review) => review,
            Self::Puzzle(puzzle) => puzzle,
            Self::Retry(retry) => retry,
            Self::Lesson(lesson) => lesson,
            Self::Codebreaker(game) => game,
            Self::Course(course) => course,
            Self::Stats(stats) => stats,
            Self::Help(help) => help,
        }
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

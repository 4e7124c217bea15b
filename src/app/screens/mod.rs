//! The screens. Each file has a screen's data and its commands, and [`Screen::update`] hands each
//! command to its screen.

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
use super::{Command, Mode, Next, Notice, Services, State};
use crate::engine::Alphabet;
use crate::play::draft::Draft;
use crate::play::{BenchAction, Codebreaker, HasWorkbench, Task};
use crate::records::Record;

/// Where a command leads, or why it was refused.
pub type CommandResult = Result<Next, Notice>;

#[derive(Debug, Clone, PartialEq, Eq, From, TryInto)]
#[try_into(ref_mut)]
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

/// What the reducer asks of every screen. Commands are not here, as each screen has its own kind.
trait ScreenLogic {
    /// Which keys are active.
    fn mode(&self) -> Mode;

    /// What is to be stored of the screen, if anything. It has no default, because a screen that
    /// forgot it would lose the player's work.
    fn record(&self) -> Option<Record>;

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
}

impl Screen {
    /// Hands a command to the screen, if it is of that screen's kind.
    pub(super) fn update(&mut self, command: Command, services: &mut Services) -> CommandResult {
        match (self, command) {
            (Self::Home(home), Command::Home(command)) => home.update(command, services),
            (Self::Settings(settings), Command::Settings(command)) => {
                settings.update(command, services)
            }
            (Self::Secret(secret), Command::Secret(command)) => secret.update(command, services),
            (Self::Board(board), Command::Board(command)) => board.update(command, services),
            (Self::Review(review), Command::Review(command)) => {
                Ok(review.update(command, services))
            }
            (Self::Puzzle(puzzle), Command::Puzzle(command)) => puzzle.update(command, services),
            (Self::Lesson(lesson), Command::Lesson(command)) => {
                Ok(lesson.update(command, services))
            }
            (Self::Codebreaker(game), Command::Codebreaker(command)) => game.update(command),
            (Self::Course(course), Command::Course(command)) => {
                Ok(course.update(command, services))
            }
            (Self::Stats(stats), Command::Stats(command)) => stats.update(command, services),
            (screen, Command::Bench(action)) => {
                screen.perform(action, services).map(|()| Next::Stay)
            }
            _ => Err(Notice::NotForThisScreen),
        }
    }

    /// Hands a move to the screen's workbench, or to its draft if that is all it has.
    fn perform(&mut self, action: BenchAction, services: &mut Services) -> Result<(), Notice> {
        match (self, action) {
            (Self::Board(board), _) => board.active.perform(action)?,
            (Self::Puzzle(puzzle), _) => puzzle.perform(action)?,
            (Self::Retry(retry), _) => retry.exercise.perform(action)?,
            (Self::Lesson(lesson), _) => lesson.perform(action)?,
            (Self::Secret(secret), BenchAction::Edit(edit)) => secret.draft.edit(edit)?,
            (Self::Secret(secret), BenchAction::Submit) => secret.submit(services)?,
            (Self::Codebreaker(game), BenchAction::Edit(edit)) => {
                game.unfinished()?.draft.edit(edit)?;
            }
            (Self::Codebreaker(game), BenchAction::Submit) => game.unfinished()?.submit()?,
            _ => return Err(Notice::NotForThisScreen),
        }
        Ok(())
    }

    /// Whether `command` has anything to act on. If not, its key is not shown.
    pub(super) fn can_use(&self, command: Command, services: &Services) -> bool {
        match (self, command) {
            (Self::Home(home), Command::Home(command)) => home.can_use(command),
            (Self::Settings(settings), Command::Settings(command)) => settings.can_use(command),
            (Self::Board(board), Command::Board(command)) => board.can_use(command, services),
            (Self::Board(board), Command::Bench(action)) => board.active.offers(action),
            (Self::Review(review), Command::Review(command)) => review.can_use(command),
            (Self::Puzzle(puzzle), Command::Bench(action)) => puzzle.offers(action),
            (Self::Retry(retry), Command::Bench(action)) => retry.exercise.offers(action),
            (Self::Lesson(lesson), Command::Bench(action)) => lesson.offers(action),
            (Self::Codebreaker(game), Command::Codebreaker(command)) => game.can_use(command),
            (Self::Codebreaker(game), Command::Bench(_)) => game.secret().is_none(),
            (Self::Stats(stats), Command::Stats(command)) => stats.can_use(command, services),
            (Self::Secret(_), Command::Secret(_) | Command::Bench(_))
            | (Self::Puzzle(_), Command::Puzzle(_))
            | (Self::Lesson(_), Command::Lesson(_))
            | (Self::Course(_), Command::Course(_)) => true,
            // Some screens share a mode, and so are asked about one another's keys.
            _ => false,
        }
    }

    pub fn mode(&self) -> Mode {
        self.logic().mode()
    }

    pub fn record(&self) -> Option<Record> {
        self.logic().record()
    }

    pub(super) fn task(&self, services: &Services) -> Option<Task<State>> {
        self.logic().task(services)
    }

    pub fn draft(&self) -> Option<&Draft> {
        self.logic().draft()
    }

    pub fn alphabet(&self) -> Alphabet {
        self.logic().alphabet()
    }

    pub fn board(&self) -> Option<&Board> {
        if let Self::Board(board) = self { Some(board) } else { None }
    }

    fn logic(&self) -> &dyn ScreenLogic {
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

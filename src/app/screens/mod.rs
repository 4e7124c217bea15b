//! The screens. Each has its data, its commands and the function that applies them.

pub mod board;

pub mod codebreaker;
pub mod course;

pub mod home;
pub mod lesson;
pub mod puzzle;
pub mod review;
pub mod secret;
pub mod settings;
pub mod stats;

use std::mem::discriminant;

use derive_more::{From, TryInto};

pub use self::board::Board;

pub use self::course::Course;

pub use self::home::Home;
pub use self::lesson::LessonScreen;
pub use self::puzzle::PuzzleScreen;
pub use self::review::ReviewScreen;
pub use self::secret::SecretScreen;
pub use self::settings::Settings;
pub use self::stats::StatsScreen;
use super::{Command, Effect, Mode, Next, Notice, Services};
use crate::config::Config;
use crate::engine::Alphabet;
use crate::journal::RecordKey;
use crate::play::{BenchAction, Codebreaker, Exercise, HasWorkbench, Task, Workbench};

#[derive(Debug, Clone, PartialEq, Eq, From, TryInto)]
#[try_into(ref_mut)]
pub enum Screen {
    Home(Home),
    Settings(Settings),
    Secret(SecretScreen),
    Board(Board),
    Review(ReviewScreen),
    Puzzle(PuzzleScreen),
    /// Another try at a guess that was played.
    Retry(Box<Exercise>),
    Lesson(LessonScreen),

    Codebreaker(Codebreaker),
    Course(Course),

    Stats(StatsScreen),
    Help(Help),
}

/// The rules, and the keys of the screen that it was opened from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Help {
    pub explained: Mode,
}

/// What is at stake if a screen closes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stake {
    /// A game or a puzzle under way, which can be resumed.
    Resumable,
    UnsavedWork,
}

/// Where a command leads, or why it was refused.
pub type Outcome = Result<Next, Notice>;

impl Screen {
    pub fn mode(&self) -> Mode {
        match self {
            Self::Home(home) => home.mode(),
            Self::Settings(_) => Mode::Settings,
            Self::Secret(secret) => secret.mode(),
            Self::Board(board) => board.mode(),
            Self::Review(_) => Mode::Review,
            Self::Puzzle(puzzle) => puzzle.mode(),
            Self::Retry(exercise) => lesson::mode_of(exercise),
            Self::Lesson(lesson) => lesson.mode(),

            Self::Codebreaker(game) => codebreaker::mode(game),
            Self::Course(_) => Mode::Course,

            Self::Stats(_) => Mode::Statistics,
            Self::Help(_) => Mode::Help,
        }
    }

    pub fn board(&self) -> Option<&Board> {
        if let Self::Board(board) = self { Some(board) } else { None }
    }

    pub fn bench(&self) -> Option<&Workbench> {
        match self {
            Self::Board(board) => Some(board.active.bench()),
            Self::Puzzle(screen) => Some(screen.active()?.bench()),
            Self::Retry(exercise) => Some(exercise.bench()),
            Self::Lesson(screen) => Some(screen.lesson()?.exercise().bench()),
            _ => None,
        }
    }

    pub fn alphabet(&self) -> Alphabet {
        match self {
            Self::Codebreaker(game) => game.alphabet,
            Self::Puzzle(screen) => {
                screen.active().map_or(Alphabet::DIGITS, HasWorkbench::alphabet)
            }
            _ => Alphabet::DIGITS,
        }
    }

    /// How many pieces there are and how they are written, if the keys type pieces here.
    pub(super) fn typed_pieces(&self) -> Option<(u8, Alphabet)> {
        let rules = match self {
            Self::Codebreaker(game) => Some(game.rules).filter(|_| game.is_typing_a_code())?,
            Self::Secret(secret) => secret.rules,
            _ => self.bench()?.rules,
        };
        Some((rules.symbols(), self.alphabet()))
    }

    /// The game, puzzle or exercise that the workbench's actions go to.
    pub(super) fn bench_owner(&mut self) -> Option<&mut dyn HasWorkbench> {
        match self {
            Self::Board(board) => Some(&mut *board.active),
            Self::Puzzle(screen) => Some(screen.active_mut()?),
            Self::Retry(exercise) => Some(&mut **exercise),
            Self::Lesson(screen) => Some(screen.lesson_mut()?.open_exercise()?),
            _ => None,
        }
    }

    /// The key of the entry that it has open.
    pub(super) fn record_key(&self) -> Option<RecordKey> {
        match self {
            Self::Board(board) => Some(board.active.key()),
            Self::Puzzle(screen) => Some(screen.active()?.key),
            Self::Lesson(screen) => screen.lesson()?.key(),
            _ => None,
        }
    }

    pub(super) fn stake(&self) -> Option<Stake> {
        match self {
            Self::Board(board) if board.active.is_under_way() => Some(Stake::Resumable),
            Self::Codebreaker(game) if game.is_under_way() => Some(Stake::UnsavedWork),
            Self::Puzzle(screen) if screen.active()?.is_under_way() => Some(Stake::Resumable),
            _ => None,
        }
    }

    /// A screen takes the place of another of its kind. A game takes the place of all, but for the
    /// calendar, which stays to go back to.
    pub(super) fn replaces(&self, other: &Self) -> bool {
        match self {
            Self::Board(_) => true,
            _ => discriminant(self) == discriminant(other),
        }
    }

    pub(super) fn update(&mut self, command: Command, services: &mut Services) -> Outcome {
        match (self, command) {
            (Self::Home(home), Command::Home(command)) => home.update(command, services),
            (Self::Settings(settings), Command::Settings(command)) => {
                settings.update(command, services)
            }
            (Self::Board(board), Command::Board(command)) => board.update(command, services),

            (Self::Codebreaker(game), Command::Codebreaker(command)) => {
                codebreaker::update(game, command, services)
            }
            (Self::Stats(stats), Command::Stats(command)) => stats.update(command, services),
            (Self::Puzzle(screen), Command::Puzzle(command)) => screen.update(command, services),
            (Self::Lesson(screen), Command::Lesson(command)) => {
                Ok(screen.update(command, services))
            }
            (Self::Review(review), Command::Review(command)) => {
                Ok(review.update(command, services))
            }
            (Self::Course(course), Command::Course(command)) => {
                Ok(course.update(command, services))
            }

            (Self::Secret(secret), Command::Secret(command)) => Ok(secret.update(command)),
            (Self::Secret(secret), Command::Bench(action)) => secret.perform(action, services),
            (screen, Command::Bench(action)) => screen.perform(action),
            // The command is not this screen's.
            (
                _,
                Command::Common(_)
                | Command::Prompt(_)
                | Command::Home(_)
                | Command::Settings(_)
                | Command::Secret(_)
                | Command::Board(_)
                | Command::Course(_)
                | Command::Review(_)
                | Command::Puzzle(_)
                | Command::Lesson(_)
                | Command::Codebreaker(_)
                | Command::Stats(_),
            ) => Ok(Next::Stay),
        }
    }

    fn perform(&mut self, action: BenchAction) -> Outcome {
        if let Self::Codebreaker(game) = self {
            codebreaker::perform(game, action)?;
        } else if let Some(place) = self.bench_owner() {
            place.perform(action)?;
        }
        Ok(Next::Stay)
    }

    /// Whether `command` has anything to act on.
    pub(super) fn can_use(&self, command: Command) -> bool {
        match (self, command) {
            (_, Command::Bench(BenchAction::Undo)) => self.bench().is_some_and(Workbench::can_undo),
            (Self::Home(home), Command::Home(command)) => home.can_use(command),
            (Self::Codebreaker(game), Command::Codebreaker(command)) => {
                codebreaker::can_use(game, command)
            }
            (Self::Review(review), Command::Review(command)) => review.can_use(command),

            (Self::Stats(stats), Command::Stats(command)) => stats.can_use(command),
            (Self::Retry(exercise), Command::Bench(BenchAction::Submit)) => {
                exercise.is_right().is_none()
            }
            (Self::Board(board), Command::Board(command)) => board.can_use(command),
            _ => true,
        }
    }

    pub(super) fn paste(&mut self, text: &str, services: &mut Services) -> Outcome {
        match (self.mode(), self) {
            (_, Self::Home(home)) => return home.paste(text, services),
            (Mode::Scoring, Self::Codebreaker(game)) => game.draft.paste(text)?,
            (Mode::Hiding, Self::Secret(secret)) => secret.draft.paste(text)?,
            (Mode::Playing | Mode::Puzzling | Mode::Choosing, screen) => {
                screen.bench_owner().ok_or(Notice::PasteUnused)?.paste(text)?;
            }
            _ => return Err(Notice::PasteUnused),
        }
        Ok(Next::Stay)
    }

    /// What is to be stored or copied since this was last called.
    pub(super) fn take_effect(&mut self, services: &mut Services) -> Option<Effect> {
        match self {
            Self::Board(board) => board.active.take_changes().map(Effect::store),
            Self::Puzzle(screen) => screen.active_mut()?.take_changes().map(Effect::store),
            Self::Lesson(screen) => {
                screen.lesson_mut()?.take_changes(|| services.new_key()).map(Effect::store)
            }

            _ => None,
        }
    }

    /// The first thing that the screen needs and does not have.
    pub(super) fn task(&self, config: &Config, today: jiff::civil::Date) -> Option<Task<Self>> {
        Some(match self {
            Self::Home(home) => home.task(config)?.within(Self::variant),
            Self::Stats(stats) => stats.task()?.within(Self::variant),
            Self::Course(course) => course.task()?.within(Self::variant),

            Self::Board(board) => board.task(config, today)?.within(Self::variant),
            Self::Review(review) => review.task()?.within(Self::variant),
            Self::Puzzle(screen) => screen.task()?.within(Self::variant),
            Self::Retry(exercise) => exercise
                .task()?
                .within(|screen: &mut Self| screen.variant::<Box<Exercise>>().map(Box::as_mut)),
            Self::Lesson(screen) => screen.task()?.within(Self::variant),
            Self::Codebreaker(game) => game.task()?.within(Self::variant),

            Self::Settings(_) | Self::Secret(_) | Self::Help(_) => return None,
        })
    }

    /// The screen's data, if it is of this type.
    fn variant<Data>(&mut self) -> Option<&mut Data>
    where
        for<'a> &'a mut Data: TryFrom<&'a mut Self>,
    {
        self.try_into().ok()
    }

    /// Called when the screen comes back into view, as games may have ended meanwhile.
    pub(super) fn refresh(&mut self) {
        match self {
            Self::Home(home) => home.refresh(),
            Self::Course(course) => course.is_current = false,

            _ => {}
        }
    }
}

/// The item `steps` after `current`, going round at the ends. Without `current`, the first.
fn cycled<T: PartialEq + Clone>(items: &[T], current: &T, steps: isize) -> T {
    let Some(index) = items.iter().position(|item| item == current) else {
        return items[0].clone();
    };
    let moved = (index.cast_signed() + steps).rem_euclid(items.len().cast_signed());
    items[moved.cast_unsigned()].clone()
}

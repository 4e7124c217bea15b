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
use super::{Command, Mode, Next, Notice, Services};
use crate::config::Config;
use crate::engine::Alphabet;
use crate::journal::Entry;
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
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Help {
    pub bindings: Vec<super::Binding>,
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

            Self::Codebreaker(_) => Mode::Scoring,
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

    pub(super) fn update(&mut self, command: Command, services: &mut Services) -> Outcome {
        match (self, command) {
            (Self::Home(home), Command::Home(command)) => home.update(command, services),
            (Self::Settings(settings), Command::Settings(command)) => {
                settings.update(command, services)
            }
            (Self::Board(board), Command::Board(command)) => board.update(command, services),

            (Self::Codebreaker(game), Command::Codebreaker(command)) => {
                codebreaker::update(game, command)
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
            (Self::Board(board), Command::Bench(action)) => board.active.offers(action),
            (Self::Puzzle(screen), Command::Bench(action)) => {
                screen.active().is_some_and(|active| active.offers(action))
            }
            (Self::Retry(exercise), Command::Bench(action)) => exercise.offers(action),
            (Self::Lesson(screen), Command::Bench(action)) => {
                screen.lesson().is_some_and(|lesson| lesson.exercise().offers(action))
            }
            (Self::Lesson(_) | Self::Retry(_), Command::Puzzle(_))
            | (Self::Puzzle(_), Command::Lesson(_)) => false,
            (Self::Codebreaker(game), Command::Bench(_)) => game.secret().is_none(),
            (Self::Home(home), Command::Home(command)) => home.can_use(command),
            (Self::Codebreaker(game), Command::Codebreaker(command)) => {
                codebreaker::can_use(game, command)
            }
            (Self::Review(review), Command::Review(command)) => review.can_use(command),

            (Self::Stats(stats), Command::Stats(command)) => stats.can_use(command),
            (Self::Board(board), Command::Board(command)) => board.can_use(command),
            _ => true,
        }
    }

    pub(super) fn paste(&mut self, text: &str, services: &mut Services) -> Outcome {
        match (self.mode(), self) {
            (_, Self::Home(home)) => return home.paste(text, services),
            (Mode::Scoring, Self::Codebreaker(game)) => game.draft.paste(text)?,
            (Mode::Hiding, Self::Secret(secret)) => secret.draft.paste(text)?,
            (Mode::Playing | Mode::Answering, screen) => {
                screen.bench_owner().ok_or(Notice::PasteUnused)?.paste(text)?;
            }
            _ => return Err(Notice::PasteUnused),
        }
        Ok(Next::Stay)
    }

    /// What is stored of it, if anything is.
    pub(super) fn record(&self) -> Option<Entry> {
        match self {
            Self::Board(board) => board.active.record(),
            Self::Puzzle(screen) => Some(screen.active()?.work().into()),
            Self::Lesson(screen) => screen.lesson()?.answer().map(Entry::Answer),
            _ => None,
        }
    }

    pub(super) fn close(&mut self, services: &mut Services) {
        match self {
            Self::Board(board) => crate::play::finish_tasks(
                &mut *board.active,
                crate::play::ActiveGame::opponents_turn,
            ),
            Self::Settings(settings) => settings.close(services),
            _ => {}
        }
    }

    pub(super) fn draft(&self) -> Option<&crate::play::draft::Draft> {
        match self {
            Self::Codebreaker(game) => Some(&game.draft),
            Self::Secret(secret) => Some(&secret.draft),
            _ => Some(&self.bench()?.draft),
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

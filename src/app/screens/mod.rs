//! The screens. Each has its data, its commands and the function that applies them.

pub mod board;
pub mod challenge;
pub mod codebreaker;
pub mod daily;
pub mod help;
pub mod home;
pub mod puzzle;
pub mod review;
pub mod settings;
pub mod stats;

use derive_more::From;

pub use self::board::Board;
pub use self::challenge::Challenge;
pub use self::codebreaker::Codebreaker;
pub use self::daily::Daily;
pub use self::help::Help;
pub use self::home::Home;
pub use self::puzzle::Puzzle;
pub use self::review::Review;
pub use self::settings::Settings;
pub use self::stats::StatsScreen;
use super::{
    Answer, Command, Destination, Global, Key, Mode, Notice, Preferences, Prompt, Question,
};
use crate::config::Config;
use crate::journal::{GameQuery, SolvedPuzzle};
use crate::solver::Situation;

#[derive(Debug, Clone, PartialEq, Eq, From)]
pub enum Screen {
    Home(Home),
    Settings(Settings),
    Board(Board),
    Review(Review),
    Puzzle(Puzzle),
    Challenge(Challenge),
    Codebreaker(Codebreaker),
    Daily(Daily),
    Stats(StatsScreen),
    Help(Help),
}

/// What a screen needs from the rest of the program after a command.
#[derive(Debug)]
pub enum Next {
    Stay,
    /// Stay; a guess was played.
    Guessed,
    Prompt(Prompt),
    Open(Box<Screen>),
    Leave(Destination),
    Run(Global),
    Play(GameQuery),
    Practise(Situation),
    BackAndPress(Key),
    SaveDefaults,
    Solved(SolvedPuzzle),
    Share(challenge::Shared),
}

/// What a command leads to, or why it was refused.
pub type Outcome = Result<Next, Notice>;

impl Next {
    fn open(screen: impl Into<Screen>) -> Self {
        Self::Open(Box::new(screen.into()))
    }
}

impl Screen {
    pub fn mode(&self) -> Mode {
        match self {
            Self::Home(home) => home.mode(),
            Self::Settings(_) => Mode::Settings,
            Self::Board(board) => board.mode(),
            Self::Review(_) => Mode::Review,
            Self::Puzzle(puzzle) => puzzle.mode(),
            Self::Challenge(challenge) => challenge.mode(),
            Self::Codebreaker(codebreaker) => codebreaker.mode(),
            Self::Daily(_) => Mode::Calendar,
            Self::Stats(stats) => stats.mode(),
            Self::Help(_) => Mode::Help,
        }
    }

    pub fn board(&self) -> Option<&Board> {
        if let Self::Board(board) = self { Some(board) } else { None }
    }

    /// Whether closing the screen would lose something, as only real games are saved.
    pub(super) fn holds_unsaved_work(&self) -> bool {
        match self {
            Self::Codebreaker(game) => game.is_under_way(),
            Self::Puzzle(puzzle) => puzzle.is_under_way(),
            Self::Board(board) => {
                !board.game().is_over()
                    && board.practice_from.is_some_and(|given| board.game().clues().len() > given)
            }
            _ => false,
        }
    }

    pub(super) fn update(&mut self, command: Command, preferences: &mut Preferences) -> Outcome {
        match (self, command) {
            (Self::Home(home), Command::Home(command)) => {
                home.update(command, &mut preferences.config)
            }
            (Self::Settings(settings), Command::Settings(command)) => {
                settings.update(command, preferences)
            }
            (Self::Board(board), Command::Board(command)) => {
                board.update(command, &preferences.config)
            }
            (Self::Challenge(challenge), Command::Challenge(command)) => {
                Ok(challenge.update(command))
            }
            (Self::Codebreaker(game), Command::Codebreaker(command)) => game.update(command),
            (Self::Stats(stats), Command::Stats(command)) => Ok(stats.update(command)),
            (Self::Puzzle(puzzle), Command::Puzzle(command)) => puzzle.update(command),
            (Self::Review(review), Command::Review(command)) => Ok(review.update(command)),
            (Self::Daily(daily), Command::Daily(command)) => Ok(daily.update(command)),
            (Self::Help(_), Command::Help(command)) => Ok(Help::update(command)),
            // The command is not this screen's.
            (
                _,
                Command::Global(_)
                | Command::Prompt(_)
                | Command::Home(_)
                | Command::Settings(_)
                | Command::Board(_)
                | Command::Daily(_)
                | Command::Review(_)
                | Command::Puzzle(_)
                | Command::Challenge(_)
                | Command::Codebreaker(_)
                | Command::Stats(_)
                | Command::Help(_),
            ) => Ok(Next::Stay),
        }
    }

    /// Whether `command` has anything to act on.
    pub(super) fn can_use(&self, command: Command) -> bool {
        match (self, command) {
            (Self::Home(home), Command::Home(command)) => home.can_use(command),
            (Self::Codebreaker(game), Command::Codebreaker(command)) => game.can_use(command),
            (Self::Board(board), Command::Board(command)) => board.can_use(command),
            (Self::Review(review), Command::Review(command)) => review.can_use(command),
            (Self::Daily(daily), Command::Daily(command)) => daily.can_use(command),
            (Self::Stats(stats), Command::Stats(command)) => stats.can_use(command),
            _ => true,
        }
    }

    pub(super) fn paste(&mut self, text: &str) -> Outcome {
        match (self.mode(), self) {
            (_, Self::Home(home)) => return home.paste(text),
            (Mode::Playing, Self::Board(board)) => board.draft.paste(text)?,
            (Mode::Puzzling, Self::Puzzle(Puzzle::Open(attempt))) => attempt.draft.paste(text)?,
            (Mode::Scoring, Self::Codebreaker(game)) => game.draft.paste(text)?,
            _ => return Err(Notice::PasteUnused),
        }
        Ok(Next::Stay)
    }

    /// The first thing that the screen needs and does not have.
    pub(super) fn question(&self, config: &Config) -> Option<Question> {
        match self {
            Self::Home(home) => (!home.is_current).then_some(Question::Records),
            Self::Stats(stats) => stats.question(),
            Self::Daily(daily) => daily.question(),
            Self::Board(board) => board.question(config),
            Self::Review(review) => review.question(),
            Self::Puzzle(puzzle) => puzzle.question(),
            Self::Codebreaker(game) => game.question(),
            Self::Settings(_) | Self::Challenge(_) | Self::Help(_) => None,
        }
    }

    /// Takes in the answer to [`Self::question`].
    pub(super) fn receive(&mut self, answer: Answer) {
        match (self, answer) {
            (Self::Home(home), Answer::Records(records)) => home.receive(&records),
            (Self::Stats(stats), Answer::Records(records)) => stats.receive(records),
            (Self::Stats(stats), Answer::Appraisal(appraisal)) => stats.appraised(appraisal),
            (Self::Daily(daily), Answer::Records(records)) => {
                daily.records = Some(records);
                daily.is_current = true;
            }
            (Self::Daily(daily), Answer::Par(par)) => daily.receive_par(par),
            (Self::Board(board), Answer::CodesLeft(counts)) => board.codes_left = counts,
            (Self::Board(board), Answer::Advice(advice)) => board.hints.advise(advice.ok()),
            (Self::Board(board), Answer::Lesson(lesson)) => board.teach(lesson),
            (Self::Puzzle(puzzle), Answer::Puzzle(made)) => puzzle.receive(made),
            (Self::Puzzle(Puzzle::Open(attempt)), Answer::Lesson(lesson)) => {
                attempt.hints.teach(lesson, &mut attempt.notes, attempt.puzzle.rules);
            }
            (Self::Review(review), Answer::Review(turns)) => review.turns = Some(turns),
            (Self::Review(review), Answer::LastTurn(turn)) => review.settle(turn.as_ref()),
            (Self::Review(review), Answer::Proof(proof)) => review.proof = Some(proof),
            (Self::Review(review), Answer::Par(par)) => review.par = Some(par),
            (Self::Board(board), Answer::Par(par)) => board.par = Some(par),
            (Self::Codebreaker(game), Answer::CodesLeft(counts)) => game.codes_left = counts,
            (Self::Codebreaker(game), Answer::Advice(advice)) => game.receive(advice),
            // Dropping an answer would have the question asked again for ever.
            _ => debug_assert!(
                false,
                "a screen must take in the answer to each question that it asks"
            ),
        }
    }

    /// Called when the screen comes back into view, as games may have ended meanwhile.
    pub(super) fn refresh(&mut self) {
        match self {
            Self::Home(home) => home.is_current = false,
            Self::Daily(daily) => daily.is_current = false,
            _ => {}
        }
    }
}

/// The item `steps` after `current`, going round at the ends. Without `current`, the first.
fn cycled<T: PartialEq + Clone>(items: &[T], current: &T, steps: isize) -> T {
    let index = items.iter().position(|item| item == current);
    let moved = index
        .map_or(0, |index| (index.cast_signed() + steps).rem_euclid(items.len().cast_signed()));
    items[moved.cast_unsigned()].clone()
}

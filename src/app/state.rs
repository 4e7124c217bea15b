use std::time::Duration;

use itertools::Itertools;

use super::screens::{Home, settings};
use super::warnings::Warnings;
use super::{
    Binding, Command, Common, Key, LastGame, Mode, Next, Notice, Prompt, Screen, Scroll, Services,
};
use crate::engine::Alphabet;
use crate::play::draft::{Draft, Edit};
use crate::play::{BenchAction, TaskId};
use crate::records::LastStored;

const TICK: Duration = Duration::from_millis(70);
/// How many ticks a task may take before the screen says "Thinking…".
const PATIENCE: u8 = 2;

#[derive(Debug, Clone)]
pub struct State {
    pub services: Services,
    /// The screen in view.
    pub page: Page,
    pub prompt: Option<Prompt>,
    pub notice: Option<Notice>,
    pub warnings: Warnings,
    pub last_game: Option<LastGame>,
    /// The last challenge sent to the clipboard. It is printed on exit, in case copying failed.
    pub challenge: Option<String>,
    /// The screens that Esc leads back through, home first.
    pub(super) behind: Vec<Page>,
    pub(super) running: Option<RunningTask>,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct RunningTask {
    pub id: TaskId,
    /// How long it has been running.
    pub ticks: u8,
}

#[derive(Debug, Clone)]
pub struct Page {
    pub screen: Screen,
    pub scroll: Scroll,
    pub(super) is_drawn: bool,
    pub(super) stored: LastStored,
}

impl Page {
    pub(super) fn new(screen: Screen) -> Self {
        Self { screen, scroll: Scroll::default(), is_drawn: false, stored: LastStored::default() }
    }
}

impl State {
    /// Opens on the home screen.
    pub fn new(services: Services) -> Self {
        Self {
            page: Page::new(Home::new(services.preferences.config().rules).into()),
            services,
            prompt: None,
            notice: None,
            warnings: Warnings::default(),
            last_game: None,
            challenge: None,
            behind: Vec::new(),
            running: None,
        }
    }

    pub fn mode(&self) -> Mode {
        self.prompt.map_or_else(|| self.page.screen.mode(), Prompt::mode)
    }

    /// The keys that would do something now. If a key has two usable bindings, the first wins.
    pub fn offers(&self) -> impl Iterator<Item = Binding> {
        let (symbols, alphabet) = self.typed_pieces();
        let bindings = self
            .mode()
            .bindings()
            .into_iter()
            .map(move |binding| binding.for_pieces(symbols, alphabet));
        let usable =
            bindings.filter(|binding| binding.commands().any(|command| self.can_use(command)));
        usable.unique_by(|binding| binding.keys[0].0)
    }

    /// How many pieces the keys can type, and how they are written. Peg counts are always digits.
    pub(super) fn typed_pieces(&self) -> (u8, Alphabet) {
        let screen = &self.page.screen;
        match screen.draft().and_then(Draft::symbols_at_the_cursor) {
            Some(symbols) => (symbols, screen.alphabet()),
            None => (10, Alphabet::DIGITS),
        }
    }

    pub(super) fn command_for(&self, key: Key) -> Option<Command> {
        let mut offered = self.offers().flat_map(|binding| binding.keys);
        if self.typed_pieces().1 != Alphabet::DIGITS {
            return offered.find(|&(bound, _)| bound == key).map(|(_, command)| command);
        }
        let bound = self.mode().commands(key);
        // A move that is not offered is still tried, because its refusal gives the reason.
        let is_tried_anyway = |command: &&Command| match command {
            Command::Bench(_) | Command::Settings(settings::Command::Type('0'..='9')) => true,
            // Only drawing a screen shows whether it can scroll.
            Command::Common(Common::Scroll(_)) => !self.page.is_drawn,
            _ => false,
        };
        bound
            .iter()
            .find(|&&command| self.can_use(command))
            .or(bound.iter().find(is_tried_anyway))
            .copied()
    }

    /// Whether `command` has anything to act on.
    pub fn can_use(&self, command: Command) -> bool {
        match command {
            Command::Common(Common::Scroll(_)) => self.page.scroll.overflow() > 0,
            Command::Common(_) | Command::Prompt(_) => true,
            Command::Bench(BenchAction::Edit(Edit::Clear)) => {
                self.page.screen.draft().is_some_and(Draft::can_clear)
                    && self.page.screen.can_use(command, &self.services)
            }
            _ => self.page.screen.can_use(command, &self.services),
        }
    }

    /// Whether the screen shows the records or acts on them, so that they must be up to date.
    pub fn needs_records(&self) -> bool {
        self.prompt.is_none() && self.page.screen.needs_records()
    }

    /// Whether a task has been running for long enough to be noticed.
    pub fn is_task_slow(&self) -> bool {
        self.running.is_some_and(|task| task.ticks >= PATIENCE)
    }

    /// Whether a slow task holds up the screen. Some screens can be used while their task runs.
    pub fn shows_thinking(&self) -> bool {
        self.is_task_slow() && self.page.screen.is_held_up_by_its_task()
    }

    /// When the reducer next wants [`Action::Tick`](super::Action::Tick), if at all.
    pub fn next_tick(&self) -> Option<Duration> {
        let is_moving = self.services.preferences.config().animate && self.page.screen.is_moving();
        let is_waiting = self.running.is_some() && !self.is_task_slow();
        (is_moving || is_waiting).then_some(TICK)
    }

    /// Shows the screen that the program starts on.
    pub fn open(&mut self, screen: impl Into<Screen>) {
        self.go(Next::open(screen));
    }
}

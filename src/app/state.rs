use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::screens::{Board, Home};
use super::warnings::Warnings;
use super::{
    Binding, Command, Common, Effect, Farewell, Key, Mode, Next, Notice, Prompt, Screen, Scroll,
    Services,
};
use crate::config::{Config, Palette, PaletteName, Source};
use crate::engine::Alphabet;
use crate::journal::{Moment, RecordKey, RecordKeys};
use crate::play::TaskId;

const TICK: Duration = Duration::from_millis(70);
/// How many ticks an answer may take before the screen says that it is on its way.
const PATIENCE: u8 = 2;

/// The config as it stands, and what goes with it.
#[derive(Debug, Clone)]
pub struct Preferences {
    pub config: Config,
    pub source: Source,
    pub palettes: Vec<(PaletteName, Palette)>,
}

#[derive(Debug, Clone)]
pub struct State {
    pub preferences: Preferences,
    /// The screen in view.
    pub page: Page,
    pub prompt: Option<Prompt>,
    pub notice: Option<Notice>,
    pub warnings: Warnings,
    pub farewell: Option<Farewell>,
    /// The last challenge, which is printed on leaving in case the copy did not arrive.
    pub challenge: Option<String>,
    /// The screens that Esc leads back through, home first.
    pub(super) behind: Vec<Page>,
    /// The task that is running, and for how many ticks it has been.
    pub(super) running: Option<(TaskId, u8)>,
    pub(super) effects: Vec<Effect>,
    /// The entries that this window keeps others from opening.
    pub(super) held: Vec<RecordKey>,
    pub(super) now: Moment,
    keys: RecordKeys,
    rng: SmallRng,
}

#[derive(Debug, Clone)]
pub struct Page {
    pub screen: Screen,
    pub scroll: Scroll,
    /// Only drawing a screen shows whether it can scroll.
    pub(super) is_drawn: bool,
}

impl Page {
    pub(super) fn new(screen: Screen) -> Self {
        Self { screen, scroll: Scroll::default(), is_drawn: false }
    }
}

impl Preferences {
    pub fn palette(&self) -> Palette {
        let found = self.palettes.iter().find(|(name, _)| *name == self.config.palette);
        // The basic palette is only ever a default, and so is not among those on offer.
        found.map_or_else(Palette::basic, |&(_, palette)| palette)
    }
}

impl State {
    /// Opens on the home screen.
    pub fn new(preferences: Preferences, seed: u64, keys: RecordKeys, now: Moment) -> Self {
        let screen = Home::new(preferences.config.rules).into();
        Self {
            preferences,
            page: Page::new(screen),
            prompt: None,
            notice: None,
            warnings: Warnings::default(),
            farewell: None,
            challenge: None,
            behind: Vec::new(),
            running: None,
            effects: Vec::new(),
            held: Vec::new(),
            now,
            keys,
            rng: SmallRng::seed_from_u64(seed),
        }
    }

    pub fn mode(&self) -> Mode {
        match &self.prompt {
            Some(prompt) => prompt.mode(&self.page.screen),
            None => self.page.screen.mode(),
        }
    }

    /// The bindings of the mode that would do something now.
    pub fn offers(&self) -> impl Iterator<Item = Binding> {
        self.bindings_of(self.mode())
            .filter(|binding| binding.commands().any(|command| self.can_use(command)))
    }

    /// The bindings of a `mode`, with the keys for digits as the game in hand writes its pieces.
    pub fn bindings_of(&self, mode: Mode) -> impl Iterator<Item = Binding> {
        let explained = self.screens().filter(|screen| !matches!(screen, Screen::Help(_))).last();
        let (symbols, alphabet) =
            explained.and_then(Screen::typed_pieces).unwrap_or((10, Alphabet::DIGITS));
        mode.bindings().into_iter().map(move |binding| binding.for_pieces(symbols, alphabet))
    }

    pub(super) fn command_for(&self, key: Key) -> Option<Command> {
        if self.page.screen.alphabet() == Alphabet::DIGITS {
            // A digit that is not in play is still typed, so that it is told why not.
            return self.mode().command(key);
        }
        let mut keys = self.bindings_of(self.mode()).flat_map(|binding| binding.keys);
        keys.find(|&(bound, _)| bound == key).map(|(_, command)| command)
    }

    /// Whether `command` has anything to act on.
    pub fn can_use(&self, command: Command) -> bool {
        match command {
            Command::Common(Common::Scroll(_)) => self.page.scroll.overflow() > 0,
            _ => self.page.screen.can_use(command),
        }
    }

    /// Whether an answer has taken long enough for the player to wonder.
    pub fn is_thinking(&self) -> bool {
        self.running.as_ref().is_some_and(|&(_, ticks)| ticks >= PATIENCE)
    }

    /// Whether the screen has nothing to show until the answer comes. A review only gets more exact.
    pub fn is_held_up(&self) -> bool {
        let is_refining =
            matches!(&self.page.screen, Screen::Review(screen) if screen.review.is_readable());
        let is_summing_up = matches!(self.mode(), Mode::Home | Mode::Finished);
        self.is_thinking() && !is_refining && !is_summing_up
    }

    /// When the reducer next wants [`Action::Tick`](super::Action::Tick), if at all.
    pub fn next_tick(&self) -> Option<Duration> {
        let is_moving = self.preferences.config.animate
            && self.page.screen.board().is_some_and(Board::is_turning_over);
        let is_waiting = self.running.is_some() && !self.is_thinking();
        (is_moving || is_waiting).then_some(TICK)
    }

    pub fn wants_mouse(&self) -> bool {
        self.preferences.config.mouse
    }

    /// Shows the screen that the program starts on.
    pub fn open(&mut self, screen: impl Into<Screen>) {
        self.go_unasked(Next::open(screen));
    }

    pub(super) fn screen_and_services(&mut self) -> (&mut Screen, Services<'_>) {
        let services = Services {
            preferences: &mut self.preferences,
            effects: &mut self.effects,
            rng: &mut self.rng,
            keys: &mut self.keys,
            now: self.now,
        };
        (&mut self.page.screen, services)
    }

    pub fn services(&mut self) -> Services<'_> {
        self.screen_and_services().1
    }
}

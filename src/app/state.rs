use std::mem::discriminant;
use std::time::Duration;

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::leaving::Farewell;
use super::screens::challenge::Shared;
use super::screens::{Board, Codebreaker, Home};
use super::warnings::Warnings;
use super::{Binding, Command, Effect, Global, Mode, Notice, Prompt, Question, Screen, Scroll};
use crate::config::{Config, Palette, PaletteName, Source};
use crate::engine::{Game, GameId, Rules};
use crate::journal::{GameKey, Origin, Playthrough};
use crate::solver::Situation;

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
    pub shared: Option<Shared>,
    /// The screens that Esc leads back through, home first.
    pub(super) behind: Vec<Page>,
    /// The open question, and for how many ticks it has been open.
    pub(super) asked: Option<(Question, u8)>,
    pub(super) effects: Vec<Effect>,
    /// The key of the latest game.
    key: GameKey,
    pub(super) rng: SmallRng,
}

#[derive(Debug, Clone)]
pub struct Page {
    pub screen: Screen,
    pub scroll: Scroll,
    /// Until it is, nobody knows whether it can scroll.
    pub(super) is_drawn: bool,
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
    pub fn new(preferences: Preferences, seed: u64, key: GameKey) -> Self {
        let screen = Home::new(preferences.config.rules).into();
        Self {
            preferences,
            page: Page { screen, scroll: Scroll::default(), is_drawn: false },
            prompt: None,
            notice: None,
            warnings: Warnings::default(),
            farewell: None,
            shared: None,
            behind: Vec::new(),
            asked: None,
            effects: Vec::new(),
            key,
            rng: SmallRng::seed_from_u64(seed),
        }
    }

    pub fn mode(&self) -> Mode {
        self.prompt.map_or(self.page.screen.mode(), |prompt| prompt.mode(&self.page.screen))
    }

    /// The bindings of the mode that would do something now.
    pub fn offers(&self) -> impl Iterator<Item = Binding> {
        self.mode()
            .bindings()
            .into_iter()
            .filter(|binding| binding.commands().any(|command| self.can_use(command)))
    }

    /// Whether `command` has anything to act on.
    pub(super) fn can_use(&self, command: Command) -> bool {
        match command {
            Command::Global(Global::Scroll(_)) => self.page.scroll.overflow() > 0,
            _ => self.page.screen.can_use(command),
        }
    }

    /// Whether an answer has taken long enough for the player to wonder.
    pub fn is_thinking(&self) -> bool {
        self.asked.as_ref().is_some_and(|&(_, ticks)| ticks >= PATIENCE)
    }

    /// When the reducer next wants [`Action::Tick`](super::Action::Tick), if at all.
    pub fn next_tick(&self) -> Option<Duration> {
        let is_moving = matches!(&self.page.screen, Screen::Board(board) if board.flip.is_some());
        (is_moving || self.asked.is_some() && !self.is_thinking()).then_some(TICK)
    }

    pub fn wants_mouse(&self) -> bool {
        self.preferences.config.mouse && self.mode() != Mode::Selecting
    }

    pub fn start_random(&mut self, rules: Rules) {
        let id = GameId::from_seed(rules, self.rng.random());
        self.start(id, Origin::Random);
    }

    pub fn start(&mut self, id: GameId, origin: Origin) {
        self.key = self.key.next();
        let playthrough = Playthrough::new(id, origin, self.key);
        self.close_games();
        self.open_board(playthrough, self.preferences.config.reveal_secret);
    }

    /// Goes to a game that the archive gave. The config does not reveal its secret.
    pub fn resume(&mut self, playthrough: Playthrough, revealed: bool) {
        let key = playthrough.key;
        self.key = self.key.caught_up_with(key);
        if self.raise(|screen| screen.board().is_some_and(|board| board.playthrough.key == key)) {
            return;
        }
        self.close_games();
        if playthrough.game.is_over() {
            self.notice = Some(Notice::AlreadyPlayed);
        } else if playthrough.is_worth_keeping() {
            self.notice = Some(Notice::Resumed);
        }
        self.open_board(playthrough, revealed);
    }

    /// Plays on from `situation`, against a fresh secret that fits its clues.
    pub(super) fn practise(&mut self, situation: &Situation) {
        let secret = situation
            .position()
            .ok()
            .and_then(|position| position.candidates.choose(&mut self.rng).copied());
        let Some(game) = secret.and_then(|secret| Game::new(situation.rules, secret).ok()) else {
            return;
        };
        let mut playthrough = Playthrough::new(GameId::of(&game, 0), Origin::Chosen, GameKey(0));
        for clue in &situation.clues {
            let _ = playthrough.game.guess(clue.guess());
        }
        playthrough.game = playthrough.game.in_hard_mode(situation.is_hard);
        self.open(Board::for_practice(playthrough));
        self.notice = Some(Notice::Practice);
    }

    fn open_board(&mut self, playthrough: Playthrough, revealed: bool) {
        self.open(Board::new(playthrough.in_mode(self.preferences.config.hard), revealed));
    }

    /// Lets the computer guess, from where it left off if it was under way.
    pub fn open_codebreaker(&mut self) {
        if !self.raise(|screen| matches!(screen, Screen::Codebreaker(game) if game.is_under_way()))
        {
            self.open(Codebreaker::new(self.preferences.config.rules));
        }
    }

    /// Shows `screen`, in place of any other of its kind.
    pub fn open(&mut self, screen: impl Into<Screen>) {
        let screen = screen.into();
        self.close(|open| discriminant(open) == discriminant(&screen));
        self.show(Page { screen, scroll: Scroll::default(), is_drawn: false });
    }

    /// Brings the nearest `wanted` screen into view, and says whether there is one.
    pub(super) fn raise(&mut self, wanted: impl Fn(&Screen) -> bool) -> bool {
        if !wanted(&self.page.screen)
            && let Some(index) = self.behind.iter().rposition(|page| wanted(&page.screen))
        {
            let page = self.behind.remove(index);
            self.show(page);
        }
        wanted(&self.page.screen)
    }

    pub(super) fn screens(&self) -> impl Iterator<Item = &Screen> {
        self.behind.iter().chain([&self.page]).map(|page| &page.screen)
    }

    fn show(&mut self, page: Page) {
        self.behind.push(std::mem::replace(&mut self.page, page));
    }
}

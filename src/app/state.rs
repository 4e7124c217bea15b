use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::answers::Answers;
use super::stats::StatsPage;
use super::warnings::Warnings;
use super::{Board, Form, Message, Mode, Solve, Wish};
use crate::config::{Config, Palette, PaletteName, Source};
use crate::engine::{Game, GameId, Rules};
use crate::journal::{Origin, Playthrough};

/// What the program knows before its first frame.
#[derive(Debug, Clone)]
pub struct Setup {
    pub config: Config,
    pub source: Source,
    pub palettes: Vec<(PaletteName, Palette)>,
    pub no_color: bool,
    pub seed: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    Settings,
    Board,
    Notes,
    Review,
    Solve,
    Stats,
    Share,
    Help,
}

#[derive(Debug)]
pub struct State {
    pub config: Config,
    pub source: Source,
    pub no_color: bool,
    pub form: Form,
    /// In play only while [`Screen::Board`] is open; the welcome hides one that nobody sees.
    pub board: Board,
    pub solve: Solve,
    /// The game that [`Screen::Review`] shows.
    pub reviewed: Game,
    pub answers: Answers,
    pub stats: StatsPage,
    pub warnings: Warnings,
    /// What waits for the player to answer a question.
    pub wish: Option<Wish>,
    /// The answer to the last key.
    pub notice: Option<Message>,
    /// How many rows the screen is scrolled from where it rests.
    pub scroll: usize,
    pub(super) palettes: Vec<(PaletteName, Palette)>,
    /// The board that has just made way for another, until its game has been kept.
    pub(super) replaced: Option<Board>,
    rng: StdRng,
    /// The screens that Esc leads back through, the one in view last.
    screens: Vec<Screen>,
}

impl State {
    /// Opens on the settings screen.
    pub fn new(setup: Setup) -> Self {
        let Setup { config, source, palettes, no_color, seed } = setup;
        let mut rng = StdRng::seed_from_u64(seed);
        let unseen = GameId::from_seed(config.rules, rng.random());
        Self {
            board: Board::new(Playthrough::new(unseen, Origin::Random, rng.random()), false),
            solve: Solve::new(config.rules),
            reviewed: unseen.start(),
            stats: StatsPage::default(),
            warnings: Warnings::default(),
            replaced: None,
            answers: Answers::default(),
            config,
            source,
            no_color,
            form: Form::default(),
            wish: None,
            notice: None,
            scroll: 0,
            palettes,
            rng,
            screens: vec![Screen::Settings],
        }
    }

    pub fn start(&mut self, id: GameId, origin: Origin) {
        let play = Playthrough::new(id, origin, self.rng.random());
        self.take_up(Board::new(play, self.config.reveal_secret));
    }

    pub fn deal(&mut self, rules: Rules) {
        let id = GameId::from_seed(rules, self.rng.random());
        self.start(id, Origin::Random);
    }

    /// Goes to a game that was stored, or to the daily. The config reveals neither's secret.
    pub fn resume(&mut self, play: Playthrough, revealed: bool) {
        if play.key == self.board.play.key {
            return self.open(Screen::Board);
        }
        let news = match (play.game.is_over(), play.is_worth_keeping()) {
            (true, _) => Some("You have played this puzzle already."),
            (false, true) => Some("Resumed your saved game."),
            (false, false) => {
                self.board.is_under_way().then_some("The other game is saved for later.")
            }
        };
        self.notice = news.map(Message::strong);
        self.take_up(Board::new(play, revealed));
    }

    /// Lets the computer guess, from where it left off if it was under way.
    pub fn open_solve(&mut self) {
        if !self.solve.is_under_way() {
            self.solve = Solve::new(self.config.rules);
        }
        self.open(Screen::Solve);
    }

    pub fn screen(&self) -> Screen {
        self.screens.last().copied().unwrap_or(Screen::Settings)
    }

    pub fn mode(&self) -> Mode {
        self.wish.and_then(|wish| wish.question(self)).unwrap_or(self.mode_of(self.screen()))
    }

    /// The mode that the help screen explains: that of the screen it was opened from.
    pub fn explained_mode(&self) -> Mode {
        let below = self.screens.iter().rfind(|&&screen| screen != Screen::Help);
        self.mode_of(below.copied().unwrap_or(Screen::Settings))
    }

    pub fn palette(&self) -> Palette {
        let wanted = if self.no_color { &PaletteName::Mono } else { &self.config.palette };
        let found = self.palettes.iter().find(|(name, _)| name == wanted);
        found.map(|&(_, palette)| palette).unwrap_or_default()
    }

    /// The line to leave on the normal screen.
    pub fn farewell(&self) -> Option<String> {
        let play = self.screens.contains(&Screen::Board).then_some(&self.board.play)?;
        match play.game.ending() {
            Some(ending) => Some(ending.to_string()),
            None if !play.is_worth_keeping() => None,
            None if self.warnings.is_unkept() => Some("The game could not be saved.".to_owned()),
            None => Some("The game is saved. Run mastermind to resume it.".to_owned()),
        }
    }

    pub(super) fn open(&mut self, screen: Screen) {
        let already_open = self.screens.iter().position(|&open| open == screen);
        self.screens.truncate(already_open.unwrap_or(usize::MAX));
        self.screens.push(screen);
        self.scroll = 0;
        self.form.drop_typing();
    }

    pub(super) fn go_back(&mut self) {
        if let [.., below, _] = self.screens[..] {
            self.open(below);
        }
    }

    fn take_up(&mut self, board: Board) {
        self.replaced = Some(std::mem::replace(&mut self.board, board));
        self.screens.clear();
        self.open(Screen::Board);
    }

    fn mode_of(&self, screen: Screen) -> Mode {
        match screen {
            Screen::Settings if self.screens.first() == Some(&screen) => Mode::Welcome,
            Screen::Settings => Mode::Settings,
            Screen::Board if self.board.game().is_over() => Mode::Finished,
            Screen::Board => Mode::Playing,
            Screen::Notes => Mode::Noting,
            Screen::Solve if self.solve.active_row().is_some() => Mode::Solving,
            Screen::Solve => Mode::Solved,
            Screen::Stats => Mode::Browsing,
            Screen::Help | Screen::Review | Screen::Share => Mode::Reading,
        }
    }
}

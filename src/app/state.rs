use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{Answers, Board, Form, Message, Mode, Solve};
use crate::config::{Config, Palette, PaletteName, Source};
use crate::engine::{Ending, Game, Rules};
use crate::journal::Play;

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
    Help,
}

/// What the player wants, once they have said what becomes of the game under way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Prompt {
    Quit,
    NewGame(Rules),
    NewSolve,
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
    pub prompt: Option<Prompt>,
    /// The answer to the last key.
    pub notice: Option<Message>,
    /// How many rows the screen is scrolled from where it rests.
    pub scroll: usize,
    pub(super) palettes: Vec<(PaletteName, Palette)>,
    pub(super) rng: StdRng,
    /// The screens that Esc leads back through, the one in view last.
    screens: Vec<Screen>,
}

impl State {
    /// Opens on the settings screen.
    pub fn new(setup: Setup) -> Self {
        let Setup { config, source, palettes, no_color, seed } = setup;
        let mut rng = StdRng::seed_from_u64(seed);
        let unseen = Game::random(config.rules, &mut rng);
        Self {
            board: Board::new(Play::new(unseen.clone()), false),
            solve: Solve::new(config.rules),
            reviewed: unseen,
            answers: Answers::default(),
            config,
            source,
            no_color,
            form: Form::default(),
            prompt: None,
            notice: None,
            scroll: 0,
            palettes,
            rng,
            screens: vec![Screen::Settings],
        }
    }

    pub fn play(&mut self, game: Game) {
        self.board = Board::new(Play::new(game), self.config.reveal_secret);
        self.screens.clear();
        self.open(Screen::Board);
    }

    pub fn deal(&mut self, rules: Rules) {
        let game = Game::random(rules, &mut self.rng);
        self.play(game);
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
        if self.prompt.is_some() { Mode::Asking } else { self.mode_of(self.screen()) }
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
    pub fn ending(&self) -> Option<Ending> {
        self.board.game().ending().filter(|_| self.has_game())
    }

    pub(super) fn has_game(&self) -> bool {
        self.screens.contains(&Screen::Board)
    }

    pub(super) fn open(&mut self, screen: Screen) {
        let already_open = self.screens.iter().position(|&open| open == screen);
        self.screens.truncate(already_open.unwrap_or(usize::MAX));
        self.screens.push(screen);
        self.scroll = 0;
    }

    pub(super) fn go_back(&mut self) {
        if let [.., below, _] = self.screens[..] {
            self.open(below);
        }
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
            Screen::Help | Screen::Review => Mode::Reading,
        }
    }
}

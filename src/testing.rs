//! Plays the game by real keys, for the tests of the reducer and the screens.

use std::collections::BTreeMap;
use std::sync::Mutex;

use itertools::Itertools;
use jiff::ToSpan;
use jiff::civil::{Date, date};
use proptest::prelude::*;
use strum::VariantArray;

use crate::app::screens::{Board, LessonScreen, PuzzleScreen, home};
use crate::app::{Action, Common, Effect, Key, Screen, Services, State, update};
use crate::config::{Config, Palette, Preferences, Source, TerminalColours};
use crate::engine::testing::{clues, code, rules};
use crate::engine::{Alphabet, Code, Game, GameId, Rules};
use crate::play::arrival::{Arrival, resolve};
use crate::play::{ActivePuzzle, Exercise, HasWorkbench, Task, TaskId, TaskResult, Workbench};
use crate::records::{
    Duel, DuelTerms, GameKind, GameRecord, Logbook, Moment, Opponent, PuzzleRecord, Record,
    RecordKeys, Stored,
};
use crate::solver::NEVER;
use crate::tutor::Puzzle;

const TODAY: Date = date(2026, 12, 25);
const NAMED_KEYS: [(&str, Key); 13] = [
    ("Tab", Key::Tab),
    ("Space", Key::Char(' ')),
    ("Enter", Key::Enter),
    ("Esc", Key::Esc),
    ("Backspace", Key::Backspace),
    ("Del", Key::Delete),
    ("Left", Key::Left),
    ("Right", Key::Right),
    ("Up", Key::Up),
    ("Down", Key::Down),
    ("PgUp", Key::PageUp),
    ("PgDn", Key::PageDown),
    ("Ctrl-U", Key::Ctrl('u')),
];

/// Stands in for the runtime: it runs tasks at once, and stores games in memory.
#[derive(Clone)]
pub struct Player {
    pub state: State,
    pub effects: Vec<Effect>,
    /// The text of config.toml.
    pub config_file: String,
    pub disk: Disk,
    /// A second passes with each action.
    pub now: Moment,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Disk {
    HasRoom,
    Full,
}

impl Player {
    pub fn at_home() -> Self {
        Self::new(1)
    }

    /// At home, with other random secrets and other keys.
    pub fn on_another_machine() -> Self {
        Self::new(2)
    }

    fn new(seed: u32) -> Self {
        let palettes = Palette::selectable(TerminalColours::Many);
        let preferences =
            Preferences::new(Config::default(), Config::default(), Source::default(), palettes);
        let mut player = Self {
            state: State::new(Services::new(
                preferences,
                seed.into(),
                RecordKeys::new(seed),
                Moment::start_of(TODAY),
            )),
            effects: Vec::new(),
            disk: Disk::HasRoom,
            config_file: crate::config::TEMPLATE.to_owned(),
            now: Moment::start_of(TODAY),
        };
        player.read_records();
        player
    }

    /// At home in a new run of the program, with all that this one has stored.
    pub fn restarted(self) -> Self {
        let mut player = Self { effects: self.effects, now: self.now, ..Self::new(3) };
        player.read_records();
        player
    }

    /// At the start of a game under the default rules, as far as the secret fits them.
    pub fn at_board(secret: &str) -> Self {
        Self::at_home().starting(secret)
    }

    pub fn under(rules: Rules, secret: &str) -> Self {
        Self::at_home().starting_under(rules, secret)
    }

    /// At a well-known riddle, whose answer is 042.
    pub fn at_the_lock() -> Self {
        let lock = Puzzle::from_clues(
            rules(3, 10, false),
            clues("682=1,0 614=0,1 206=0,2 738=0,0 780=0,1"),
        );
        let mut player = Self::at_home();
        let key = player.state.services.new_key();
        player.state.open(PuzzleScreen::from(ActivePuzzle::new(
            lock.unwrap(),
            Alphabet::DIGITS,
            key,
        )));
        player
    }

    pub fn in_a_duel(opponent: Opponent) -> Self {
        // The clock makes the key, and the key settles the opponent's choices.
        let mut player = Self::at_home();
        player.now.time = jiff::Timestamp::UNIX_EPOCH - 1.second();
        player.act(Action::Tick);
        player.starting_a_duel(opponent)
    }

    /// With the secret 7582 to find, and the code 3906 for the opponent.
    pub fn starting_a_duel(mut self, opponent: Opponent) -> Self {
        let game = Game::new(Rules::default(), code("3906")).unwrap();
        let duel = Duel { opponent, game, terms: DuelTerms::Fair };
        self.begin(GameKind::Duel(duel), Rules::default(), "7582");
        self
    }

    /// At the end of so many duels, each won with the second guess.
    pub fn winning(self, opponent: Opponent, duels: usize) -> Self {
        let win = |player: Self, _| player.starting_a_duel(opponent).press("0123 Enter 7582 Enter");
        (0..duels).fold(self, win).at_rest()
    }

    /// At the end of so many duels, each lost through weak guesses.
    pub fn losing(self, opponent: Opponent, duels: usize) -> Self {
        let guesses =
            ["0134", "0143", "0314", "0341", "0413", "0431", "1034", "1043", "7582 Enter"];
        let lose =
            |player: Self, _| player.starting_a_duel(opponent).press(&guesses.join(" Enter "));
        (0..duels).fold(self, lose).at_rest()
    }

    /// Once nothing on the screen moves.
    pub fn at_rest(mut self) -> Self {
        while self.state.next_tick().is_some() {
            self.act(Action::Tick);
        }
        self
    }

    /// At home, with a few games played before.
    pub fn with_history() -> Self {
        let games = [
            ("120", "012 Enter 120 Enter"),
            ("7582", "0123 Enter n y"),
            ("9064", "0123 Enter 4567 Enter 1548 Enter 5297 Enter 7531 Enter 9064 Enter"),
            ("3817", "h 0123 Enter 3817 Enter"),
            ("2546", "0123 Enter 4567 Enter 1548 Enter 5297 Enter 2546 Enter"),
            ("5297", "0123 Enter 4567 Enter 1548 Enter 5297 Enter"),
        ];
        let play = |player: Self, (secret, keys)| player.starting(secret).press(keys).press("Home");
        games.into_iter().fold(Self::at_home(), play)
    }

    /// Presses keys, such as `"0123 Enter Left p"`: a word is a key's name, or else its letters.
    /// `Home` goes back to the home screen, and the name of one of its rows chooses that row.
    pub fn press(mut self, keys: &str) -> Self {
        for word in keys.split_whitespace() {
            if word == "Home" {
                self.state.prompt = None;
                while !matches!(self.state.page.screen, Screen::Home(_)) {
                    self.act(Action::Command(Common::Back.into()));
                }
                continue;
            }
            if let Some(&entry) =
                home::MenuItem::VARIANTS.iter().find(|entry| format!("{entry:?}") == word)
            {
                self = self.press("Home").choose(entry);
                continue;
            }
            match NAMED_KEYS.into_iter().find(|&(name, _)| name == word) {
                Some((_, key)) => self.act(Action::Key(key)),
                None => word.chars().for_each(|letter| self.act(Action::Key(Key::Char(letter)))),
            }
        }
        self
    }

    pub fn act(&mut self, action: Action) {
        self.now.time += 1.second();
        let effects = update(&mut self.state, action, self.now);
        // As in the runtime, every effect is carried out before any result comes back.
        let mut task = None;
        let mut results = Vec::new();
        for effect in effects {
            match effect {
                Effect::Store(_) if self.disk == Disk::Full => {
                    results.push(Action::Stored(Err("full".into())));
                }
                Effect::Store(mut entry) => {
                    let latest_end = self.stored().iter().filter_map(|game| game.recorded_at).max();
                    entry.stamp_if_finished(self.now.after(latest_end));
                    self.effects.push(Effect::Store(entry.clone()));
                    results.push(Action::Stored(Ok(Stored { record: entry, warning: None })));
                }
                Effect::Run(next) => task = next,
                Effect::RunFirst(turn, command) => {
                    results.extend([Action::TaskDone(turn.run(&NEVER)), Action::Command(command)]);
                }
                Effect::Open(request, deal) => {
                    results.push(match resolve(&request, &self.logbook(), &[], deal) {
                        Ok(arrival) => Action::Arrived(arrival.into()),
                        Err(cause) => Action::Failed(cause.to_string()),
                    });
                }
                Effect::SaveSettings(changes) => {
                    self.config_file = crate::config::edit(&self.config_file, &changes).unwrap();
                    results.push(Action::SettingsSaved(changes, Source::default()));
                }
                Effect::CacheRatings(_) => {}
                effect => self.effects.push(effect),
            }
        }
        for result in results {
            self.act(result);
        }
        if let Some(task) = task {
            self.run_task(&task);
        }
    }

    pub fn notice(&self) -> String {
        self.state
            .notice
            .as_ref()
            .map(|notice| crate::ui::notice_text(notice, &self.state))
            .unwrap_or_default()
    }

    #[track_caller]
    pub fn board(&self) -> &Board {
        self.state.page.screen.board().expect("the board is in view")
    }

    pub fn rules(&self) -> Rules {
        self.board().game().rules()
    }

    pub fn guesses(&self) -> Vec<Code> {
        let clues = match &self.state.page.screen {
            Screen::Board(board) => board.game().clues(),
            Screen::Puzzle(_) => self.puzzle().clues(),
            _ => self.exercise().clues(),
        };
        clues.iter().map(|clue| clue.guess()).collect()
    }

    /// The games that were handed over to be saved or recorded.
    pub fn stored(&self) -> Vec<&GameRecord> {
        self.entries()
            .filter_map(|entry| if let Record::Game(game) = entry { Some(game) } else { None })
            .collect()
    }

    /// What would be left on the normal screen.
    pub fn farewell(&self) -> Option<String> {
        crate::ui::farewell(&self.state, |record| record.game.result().unwrap().to_string())
    }

    pub fn stored_puzzles(&self) -> impl Iterator<Item = &PuzzleRecord> {
        self.entries()
            .filter_map(|entry| if let Record::Puzzle(work) = entry { Some(work) } else { None })
    }

    /// Opens an entry of the home screen.
    pub fn choose(mut self, entry: home::MenuItem) -> Self {
        self.act(Action::Command(home::Command::Choose(entry).into()));
        self
    }

    /// Moves the marker to an entry of the home screen.
    pub fn pick(mut self, entry: home::MenuItem) -> Self {
        while !matches!(&self.state.page.screen, Screen::Home(home) if home.picked(&self.state.services) == entry)
        {
            self = self.press("Down");
        }
        self
    }

    pub fn has_left(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Exit))
    }

    pub fn starting(self, secret: &str) -> Self {
        let rules = Rules::default().with_length(secret.len()).unwrap();
        self.starting_under(rules.with_duplicates(code(secret).repeated_digit().is_some()), secret)
    }

    fn starting_under(mut self, rules: Rules, secret: &str) -> Self {
        self.begin(GameKind::Ordinary, rules, secret);
        self
    }

    /// Begins a game whose secret the test knows, and which counts all the same.
    fn begin(&mut self, kind: GameKind, rules: Rules, secret: &str) {
        let id = GameId::of(&Game::new(rules, code(secret)).unwrap(), 0);
        let game = GameRecord::new(id, kind, self.state.services.new_key());
        self.state.arrive(Arrival::Begin(game.into(), None));
        self.act(Action::Tick);
    }

    /// Hands the reducer the result of `task`. Many tests run the same slow tasks, so they share
    /// the results that can't depend on a player's records.
    pub fn run_task(&mut self, task: &Task<State>) {
        static SHARED: Mutex<BTreeMap<TaskId, TaskResult<State>>> = Mutex::new(BTreeMap::new());
        let is_personal =
            matches!(self.state.page.screen, Screen::Lesson(LessonScreen::Preparing { .. }));
        let known = SHARED.lock().unwrap().get(&task.id()).filter(|_| !is_personal).cloned();
        let result = known.unwrap_or_else(|| task.run(&NEVER));
        SHARED.lock().unwrap().insert(task.id(), result.clone());
        self.act(Action::TaskDone(result));
    }

    #[track_caller]
    pub fn exercise(&self) -> &Exercise {
        match &self.state.page.screen {
            Screen::Retry(retry) => &retry.exercise,
            Screen::Lesson(LessonScreen::Practising(practice)) => {
                practice.exercise().expect("the position has come")
            }
            Screen::Lesson(screen) => screen.lesson().expect("the lesson has come").exercise(),
            _ => panic!("no exercise is in view"),
        }
    }

    #[track_caller]
    pub fn puzzle(&self) -> &ActivePuzzle {
        let Screen::Puzzle(screen) = &self.state.page.screen else {
            panic!("no puzzle is in view")
        };
        screen.active().expect("the puzzle has come")
    }

    #[track_caller]
    pub fn bench(&self) -> &Workbench {
        match &self.state.page.screen {
            Screen::Board(board) => board.active.bench(),
            Screen::Puzzle(_) => self.puzzle().bench(),
            _ => self.exercise().bench(),
        }
    }

    fn entries(&self) -> impl DoubleEndedIterator<Item = &Record> {
        self.effects.iter().filter_map(|effect| {
            if let Effect::Store(entry) = effect { Some(&**entry) } else { None }
        })
    }

    /// The last state of each entry, the latest first.
    pub fn latest_entries(&self) -> impl Iterator<Item = Record> {
        self.entries().rev().unique_by(|entry| entry.key()).cloned()
    }

    fn logbook(&self) -> Logbook {
        Logbook::new(self.latest_entries().collect())
    }

    pub fn read_records(&mut self) {
        self.act(Action::RecordsRead(self.logbook().into(), Vec::new()));
    }
}

/// A key, with digits likely enough that guesses get played.
pub fn any_key() -> impl Strategy<Value = Key> {
    prop_oneof![
        6 => prop::char::range('0', '9').prop_map(Key::Char),
        2 => Just(Key::Enter),
        3 => prop::sample::select(&NAMED_KEYS[..]).prop_map(|(_, key)| key),
        3 => prop::char::range('a', 'z').prop_map(Key::Char),
        1 => prop::sample::select(&['?', ' ', '²', '１'][..]).prop_map(Key::Char),
    ]
}

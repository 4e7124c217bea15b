//! Plays the game by real keys, for the tests of the reducer and the screens.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::Mutex;

use itertools::Itertools;
use jiff::civil::Date;
use proptest::prelude::*;

use crate::app::screens::{Board, ExerciseScreen, home};
use crate::app::{Action, Effect, Key, Preferences, Screen, State, update};
use crate::config::{Config, Palette, Source};
use crate::engine::testing::{clues, code, rules};
use crate::engine::{Code, Game, GameId, Rules};
use crate::journal::{
    self, CourseProgress, History, Origin, Playthrough, PuzzleStatus, PuzzleWork, Records,
    SolvedPuzzle, Stats,
};
use crate::play::{Exercise, Resources, Task, TaskId, TaskResult, Workbench};
use crate::solver::NEVER;
use crate::tutor::Puzzle;
use jiff::civil::date;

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

/// Stands in for the runtime: it answers tasks at once, and stores games in memory.
#[derive(Clone)]
pub struct Player {
    pub state: State,
    pub effects: Vec<Effect>,
}

impl Player {
    pub fn at_home() -> Self {
        let preferences = Preferences {
            config: Config::default(),
            source: Source::default(),
            palettes: Palette::built_in(),
        };
        let mut player =
            Self { state: State::new(preferences, 1, journal::RecordKey(1)), effects: Vec::new() };
        player.act(Action::Tick);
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
        let lock =
            Puzzle::riddle(rules(3, 10, false), clues("682=1,0 614=0,1 206=0,2 738=0,0 780=0,1"));
        let mut player = Self::at_home();
        player.state.open(ExerciseScreen::from(Exercise::from_puzzle(lock.unwrap())));
        player
    }

    /// At home, with a few games played before.
    pub fn with_history() -> Self {
        let games = [
            ("120", "012 Enter 120 Enter"),
            ("7582", "0123 Enter n q"),
            ("9064", "0123 Enter 4567 Enter 1548 Enter 5297 Enter 7531 Enter 9064 Enter"),
            ("3817", "h 0123 Enter 3817 Enter"),
            ("2546", "0123 Enter 4567 Enter 1548 Enter 5297 Enter 2546 Enter"),
            ("5297", "0123 Enter 4567 Enter 1548 Enter 5297 Enter"),
        ];
        let play = |player: Self, (secret, keys)| player.starting(secret).press(keys).press("m");
        games.into_iter().fold(Self::at_home(), play)
    }

    /// Presses keys, such as `"0123 Enter Left p"`: a word is a key's name, or else its letters.
    pub fn press(mut self, keys: &str) -> Self {
        for word in keys.split_whitespace() {
            match NAMED_KEYS.into_iter().find(|&(name, _)| name == word) {
                Some((_, key)) => self.act(Action::Key(key)),
                None => word.chars().for_each(|letter| self.act(Action::Key(Key::Char(letter)))),
            }
        }
        self
    }

    pub fn act(&mut self, action: Action) {
        for effect in update(&mut self.state, action) {
            match effect {
                Effect::Run(Some(task)) => self.run_task(&task),
                Effect::Load(wanted) => {
                    let fresh = wanted
                        .start(TODAY, journal::RecordKey(1 << 20 | self.effects.len() as u64));
                    let is_wanted = |saved: &Playthrough| {
                        fresh.as_ref().is_none_or(|fresh| fresh.id == saved.id)
                    };
                    let saved = self.records().saved.into_iter().find(is_wanted);
                    self.act(Action::Loaded(saved.or(fresh).expect("a game to open").into()));
                }
                Effect::Run(None) => {}
                effect => self.effects.push(effect),
            }
        }
    }

    pub fn notice(&self) -> String {
        self.state.notice.as_ref().map(crate::ui::notice_text).unwrap_or_default()
    }

    #[track_caller]
    pub fn board(&self) -> &Board {
        self.state.page.screen.board().expect("the board is in view")
    }

    pub fn rules(&self) -> Rules {
        self.board().game().rules()
    }

    pub fn guesses(&self) -> Vec<Code> {
        self.bench().clues().iter().map(|clue| clue.guess()).collect()
    }

    /// The games that were handed over to be saved or recorded.
    pub fn stored(&self) -> Vec<&Playthrough> {
        let stored = self.effects.iter().filter_map(|effect| match effect {
            Effect::Store(playthrough) => Some(&**playthrough),
            _ => None,
        });
        stored.collect()
    }

    /// What would be left on the normal screen.
    pub fn farewell(&self) -> Option<String> {
        crate::ui::farewell(&self.state)
    }

    pub fn stored_puzzles(&self) -> impl Iterator<Item = &PuzzleWork> {
        self.effects.iter().filter_map(|effect| match effect {
            Effect::StorePuzzle(work) => Some(work),
            _ => None,
        })
    }

    /// Opens an entry of the home screen.
    pub fn choose(mut self, entry: home::Entry) -> Self {
        self.act(Action::Command(home::Command::Choose(entry).into()));
        self
    }

    pub fn has_left(&self) -> bool {
        self.effects.contains(&Effect::Exit)
    }

    pub fn starting(self, secret: &str) -> Self {
        let rules = Rules::default().with_length(secret.len()).unwrap();
        self.starting_under(rules.with_duplicates(code(secret).repeated_digit().is_some()), secret)
    }

    fn starting_under(mut self, rules: Rules, secret: &str) -> Self {
        self.state.start(GameId::of(&Game::new(rules, code(secret)).unwrap(), 0), Origin::Random);
        self.act(Action::Tick);
        self
    }

    /// Hands the reducer the answer to `task`. Many tests ask the same slow tasks, so they
    /// share the answers that do not depend on a player's records.
    pub fn run_task(&mut self, task: &Task<Screen>) {
        static SHARED: Mutex<BTreeMap<TaskId, TaskResult<Screen>>> = Mutex::new(BTreeMap::new());
        let known = SHARED.lock().unwrap().get(&task.id()).cloned();
        let answer = known.unwrap_or_else(|| {
            let is_personal = Cell::new(false);
            let read_records = || {
                is_personal.set(true);
                self.records()
            };
            let answer = task.run(&Resources { cancelled: &NEVER, read_records: &read_records });
            if !is_personal.get() {
                SHARED.lock().unwrap().insert(task.id(), answer.clone());
            }
            answer
        });
        self.act(Action::TaskDone(answer));
    }

    #[track_caller]
    pub fn exercise(&self) -> &Exercise {
        let Screen::Exercise(screen) = &self.state.page.screen else {
            panic!("no exercise is in view")
        };
        screen.exercise().expect("the exercise has come")
    }

    #[track_caller]
    pub fn bench(&self) -> &Workbench {
        self.state.page.screen.bench().expect("a workbench is in view")
    }

    fn records(&self) -> Records {
        let latest = self.stored().into_iter().rev().unique_by(|game| game.key).cloned();
        let (over, saved): (Vec<_>, Vec<_>) = latest.partition(|stored| stored.game.is_over());
        let mut history = History::default();
        for game in &over {
            history.add(game, TODAY);
        }
        let solved = self.stored_puzzles().filter(|work| work.status == PuzzleStatus::Solved);
        let mut course = CourseProgress::default();
        for effect in &self.effects {
            if let Effect::RecordAnswer(answer) = effect {
                course.add(answer);
            }
        }
        Records {
            course,
            puzzles: solved
                .map(|work| SolvedPuzzle { grade: work.grade, is_assisted: work.is_assisted })
                .collect(),
            saved_puzzle: self
                .stored_puzzles()
                .last()
                .filter(|work| work.status == PuzzleStatus::Open)
                .cloned(),
            today: TODAY,
            stats: Stats::new(history, &saved, TODAY),
            saved,
            ..Records::default()
        }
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

//! Plays the game by real keys, for the tests of the reducer and the screens.

use jiff::civil::{Date, date};
use proptest::prelude::*;

use super::{Action, Effect, Key, Setup, State, update};
use crate::config::{Config, Palette, Source};
use crate::engine::testing::code;
use crate::engine::{Code, Game, GameId, Rules};
use crate::journal::{Origin, Playthrough, Record, Stats};

const TODAY: Date = date(2026, 12, 25);
const NAMED_KEYS: [Key; 12] = [
    Key::Tab,
    Key::Char(' '),
    Key::Enter,
    Key::Esc,
    Key::Backspace,
    Key::Delete,
    Key::Left,
    Key::Right,
    Key::Up,
    Key::Down,
    Key::PageUp,
    Key::PageDown,
];

pub struct Player {
    pub state: State,
    pub effects: Vec<Effect>,
    history: Vec<Record>,
}

impl Player {
    pub fn at_welcome() -> Self {
        let setup = Setup {
            config: Config::default(),
            source: Source::default(),
            palettes: Palette::built_in(),
            no_color: false,
            seed: 1,
        };
        Self { state: State::new(setup), effects: Vec::new(), history: Vec::new() }
    }

    /// At the start of a game under the default rules, as far as the secret fits them.
    pub fn at_board(secret: &str) -> Self {
        let rules = Rules::default().with_length(secret.len()).unwrap();
        Self::under(rules.with_duplicates(code(secret).repeated_digit().is_some()), secret)
    }

    pub fn under(rules: Rules, secret: &str) -> Self {
        let mut player = Self::at_welcome();
        player.state.start(GameId::of(&Game::new(rules, code(secret)).unwrap(), 0), Origin::Random);
        player
    }

    /// At the welcome, with a few games played before.
    pub fn with_history() -> Self {
        let games = [
            ("120", "012 Enter 120 Enter"),
            ("7582", "0123 Enter qq"),
            ("9064", "0123 Enter 4567 Enter 1548 Enter 5297 Enter 7531 Enter 9064 Enter"),
            ("3817", "h 0123 Enter 3817 Enter"),
            ("2546", "0123 Enter 4567 Enter 1548 Enter 5297 Enter 2546 Enter"),
            ("5297", "0123 Enter 4567 Enter 1548 Enter 5297 Enter"),
        ];
        let record = |(secret, keys)| Record {
            play: Self::at_board(secret).press(keys).state.board.play,
            finished: TODAY,
        };
        Self { history: games.map(record).into(), ..Self::at_welcome() }
    }

    /// Presses keys, such as `"0123 Enter Left p"`: a word is a key's name, or else its letters.
    pub fn press(mut self, keys: &str) -> Self {
        for word in keys.split_whitespace() {
            match NAMED_KEYS
                .into_iter()
                .find(|key| word == key.to_string() || word == format!("{key:?}"))
            {
                Some(key) => self.press_key(key),
                None => word.chars().for_each(|letter| self.press_key(Key::Char(letter))),
            }
        }
        self
    }

    pub fn press_key(&mut self, key: Key) {
        if let Some(command) = self.state.mode().command(key) {
            self.act(Action::Command(command));
        }
    }

    /// Feeds the reducer, and answers its questions to the solver and the history at once.
    pub fn act(&mut self, action: Action) {
        for effect in update(&mut self.state, action) {
            match effect {
                Effect::Solve(question) => {
                    let answer = question.answer();
                    self.act(Action::Answered(question, answer));
                }
                Effect::LoadStats => {
                    self.act(Action::StatsLoaded(Stats::new(self.history.clone(), TODAY)));
                }
                effect => self.effects.push(effect),
            }
        }
    }

    pub fn notice(&self) -> &str {
        self.state.notice.as_ref().map_or("", |notice| &notice.text)
    }

    pub fn rules(&self) -> Rules {
        self.state.board.game().rules()
    }

    pub fn guesses(&self) -> Vec<Code> {
        self.state.board.game().clues().iter().map(|clue| clue.guess()).collect()
    }

    /// The games that were handed over to be saved or recorded.
    pub fn kept(&self) -> Vec<&Playthrough> {
        let plays = self.effects.iter().filter_map(|effect| match effect {
            Effect::Keep(play) => Some(&**play),
            _ => None,
        });
        plays.collect()
    }

    pub fn has_left(&self) -> bool {
        self.effects.contains(&Effect::Exit)
    }
}

/// Fewer than `count` keys, with enough digits among them that guesses get played.
pub fn any_keys(count: usize) -> impl Strategy<Value = Vec<Key>> {
    let key = prop_oneof![
        6 => prop::char::range('0', '9').prop_map(Key::Char),
        2 => Just(Key::Enter),
        3 => prop::sample::select(&NAMED_KEYS[..]),
        3 => prop::char::range('a', 'z').prop_map(Key::Char),
        1 => prop::sample::select(&['?', ' ', '²', '１'][..]).prop_map(Key::Char),
    ];
    prop::collection::vec(key, 0..count)
}

//! The one table of keys. Dispatch, the footer and the help screen all read it.

use std::fmt;

use super::Command;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Enter,
    Esc,
    Backspace,
    Delete,
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
}

/// A set of keys that are active together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Welcome,
    Settings,
    Playing,
    Finished,
    Asking,
    Reading,
}

/// When a binding stands in the footer. The help screen lists them all.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shown {
    Always,
    IfRoom,
    Never,
}

#[derive(Debug, Clone, Copy)]
pub struct Binding {
    keys: Keys,
    pub shown: Shown,
    pub label: &'static str,
    pub help: &'static str,
}

#[derive(Debug, Clone, Copy)]
enum Keys {
    Digits,
    One(Key, Command),
    Two([(Key, Command); 2]),
}

use Shown::{Always, IfRoom, Never};

const fn bind(keys: Keys, shown: Shown, label: &'static str, help: &'static str) -> Binding {
    Binding { keys, shown, label, help }
}

const fn letter(letter: char, command: Command) -> Keys {
    Keys::One(Key::Char(letter), command)
}

const ENTER: Keys = Keys::One(Key::Enter, Command::Submit);
const ESC: Keys = Keys::One(Key::Esc, Command::Back);
const ACROSS: Keys = Keys::Two([(Key::Left, Command::Left), (Key::Right, Command::Right)]);
const UP_DOWN: Keys = Keys::Two([(Key::Up, Command::Up), (Key::Down, Command::Down)]);
const PAGES: Keys = Keys::Two([(Key::PageUp, Command::PageUp), (Key::PageDown, Command::PageDown)]);
const ERASERS: Keys = Keys::Two([(Key::Backspace, Command::Erase), (Key::Delete, Command::Erase)]);
const EXITS: Keys = Keys::Two([(Key::Ctrl('c'), Command::Exit), (Key::Ctrl('d'), Command::Exit)]);

#[rustfmt::skip]
mod table {
    use super::{ACROSS, Always, Binding, Command, ENTER, ERASERS, ESC, EXITS, IfRoom, Key, Keys, Never, PAGES, UP_DOWN, bind, letter};

    pub const FORM: &[Binding] = &[
        bind(ENTER, Always, "play", "start a game with these settings"),
        bind(UP_DOWN, IfRoom, "pick", "pick a setting"),
        bind(ACROSS, IfRoom, "change", "change it"),
        bind(Keys::Digits, IfRoom, "type", "type a number"),
        bind(ERASERS, Never, "erase", "erase a typed digit"),
        bind(letter('u', Command::Unlimited), Never, "unlimited", "allow unlimited attempts"),
        bind(letter('w', Command::SaveDefaults), IfRoom, "save as defaults", "save the settings as the defaults"),
    ];

    pub const DRAFT: &[Binding] = &[
        bind(Keys::Digits, IfRoom, "type", "fill the slot and move on"),
        bind(ACROSS, IfRoom, "move", "move between the slots"),
        bind(UP_DOWN, IfRoom, "change", "change the digit"),
        bind(ERASERS, Never, "erase", "erase a digit"),
    ];

    pub const PLAYING: &[Binding] = &[
        bind(ENTER, Always, "guess", "play the guess"),
        bind(letter('p', Command::Previous), IfRoom, "previous", "copy the previous guess; again for the one before"),
        bind(letter('r', Command::Reveal), IfRoom, "reveal", "show or hide the secret"),
    ];

    pub const BOARD: &[Binding] = &[
        bind(PAGES, Never, "scroll", "scroll the guesses"),
        bind(letter('n', Command::NewGame), IfRoom, "new", "start a new game"),
        bind(letter('s', Command::Settings), IfRoom, "settings", "open the settings"),
    ];

    pub const ASKING: &[Binding] = &[
        bind(letter('q', Command::GiveUp), Always, "give up", "give up and see the secret"),
        bind(ESC, Always, "play on", "play on"),
    ];

    pub const READING: &[Binding] = &[
        bind(UP_DOWN, IfRoom, "scroll", "scroll"),
        bind(PAGES, Never, "scroll", "scroll faster"),
    ];

    pub const BACK: &[Binding] = &[bind(ESC, Always, "back", "go back")];

    pub const SCREEN: &[Binding] = &[
        bind(letter('?', Command::Help), Always, "help", "show or close the help"),
        bind(letter('q', Command::Quit), Always, "quit", "quit; a game in progress asks first"),
    ];

    pub const ANYWHERE: &[Binding] = &[
        bind(EXITS, Never, "leave", "leave at once"),
        bind(Keys::One(Key::Ctrl('z'), Command::Suspend), Never, "suspend", "suspend to the shell"),
    ];
}

impl Mode {
    pub fn bindings(self) -> impl Iterator<Item = Binding> {
        use table::{ANYWHERE, ASKING, BACK, BOARD, DRAFT, FORM, PLAYING, READING, SCREEN};
        let groups: &[&[Binding]] = match self {
            Self::Welcome => &[FORM, SCREEN],
            Self::Settings => &[FORM, BACK, SCREEN],
            Self::Playing => &[DRAFT, PLAYING, BOARD, SCREEN],
            Self::Finished => &[BOARD, SCREEN],
            Self::Asking => &[ASKING],
            Self::Reading => &[READING, BACK, SCREEN],
        };
        groups.iter().copied().flatten().chain(ANYWHERE).copied()
    }

    pub fn command(self, key: Key) -> Option<Command> {
        self.bindings().find_map(|binding| binding.command(key))
    }
}

impl Binding {
    fn command(self, pressed: Key) -> Option<Command> {
        let matching = |(key, command)| (key == pressed).then_some(command);
        match (self.keys, pressed) {
            (Keys::Digits, Key::Char(digit)) => {
                digit.to_digit(10)?.try_into().ok().map(Command::Digit)
            }
            (Keys::Digits, _) => None,
            (Keys::One(key, command), _) => matching((key, command)),
            (Keys::Two(pairs), _) => pairs.into_iter().find_map(matching),
        }
    }

    /// The keys as the player sees them written.
    pub fn keys(self) -> String {
        match self.keys {
            Keys::Digits => "0-9".to_owned(),
            Keys::One(key, _) => key.to_string(),
            Keys::Two([(first @ (Key::Left | Key::Up), _), (second, _)]) => {
                format!("{first}{second}")
            }
            Keys::Two([(first, _), (second, _)]) => format!("{first} {second}"),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Char(letter) => return write!(f, "{letter}"),
            Self::Ctrl(letter) => return write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Enter => "Enter",
            Self::Esc => "Esc",
            Self::Backspace => "Backspace",
            Self::Delete => "Del",
            Self::Left => "←",
            Self::Right => "→",
            Self::Up => "↑",
            Self::Down => "↓",
            Self::PageUp => "PgUp",
            Self::PageDown => "PgDn",
        })
    }
}

//! The one table of keys. Dispatch, the footer and the help screen all read it.

use std::fmt;

use super::Command;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Enter,
    Esc,
    Tab,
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
    Noting,
    Solving,
    Solved,
    Leaving,
    Replacing,
    Discarding,
    Browsing,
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
    use crate::app::leave::Fate;
    use crate::journal::Mark;

    pub const FORM: &[Binding] = &[
        bind(ENTER, Always, "play", "start a game with these settings"),
        bind(UP_DOWN, IfRoom, "pick", "pick a setting"),
        bind(ACROSS, IfRoom, "change", "change it"),
        bind(Keys::Digits, IfRoom, "type", "type a number"),
        bind(ERASERS, Never, "erase", "erase a typed digit"),
        bind(letter('u', Command::Unlimited), Never, "unlimited", "allow unlimited attempts"),
        bind(letter('w', Command::SaveDefaults), IfRoom, "save as defaults", "save the settings as the defaults"),
    ];

    pub const ELSEWHERE: &[Binding] = &[
        bind(letter('d', Command::Daily), IfRoom, "daily", "play the daily puzzle"),
        bind(letter('t', Command::Stats), IfRoom, "statistics", "see the statistics and past games"),
        bind(letter('b', Command::Solve), IfRoom, "break my code", "let the computer break a code of yours"),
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
        bind(Keys::One(Key::Tab, Command::Notes), IfRoom, "notes", "go to the notes"),
        bind(letter('h', Command::Hint), IfRoom, "hint", "get a hint; again for more (marks the game as assisted)"),
        bind(letter('r', Command::Reveal), IfRoom, "reveal", "show or hide the secret (marks the game as assisted)"),
    ];

    pub const FINISHED: &[Binding] = &[
        bind(Keys::One(Key::Enter, Command::Review), Always, "review", "review the game with the coach"),
        bind(letter('c', Command::Share), IfRoom, "copy", "copy a challenge for a friend"),
    ];

    pub const NOTING: &[Binding] = &[
        bind(letter('x', Command::MarkSlot(Mark::No)), IfRoom, "not here", "mark that the digit can't be here"),
        bind(letter('y', Command::MarkSlot(Mark::Yes)), IfRoom, "here", "mark that the digit is here"),
        bind(letter('o', Command::MarkDigit(Mark::No)), IfRoom, "out", "mark that the digit is not in the code"),
        bind(letter('i', Command::MarkDigit(Mark::Yes)), IfRoom, "in", "mark that the digit is in the code"),
        bind(letter(' ', Command::NextMark), IfRoom, "next mark", "go through the marks"),
        bind(ERASERS, Never, "erase", "erase a mark"),
        bind(Keys::Digits, IfRoom, "jump", "jump to a digit"),
        bind(UP_DOWN, IfRoom, "digit", "move between the digits"),
        bind(ACROSS, IfRoom, "position", "move between the positions"),
        bind(Keys::Two([(Key::Tab, Command::Back), (Key::Esc, Command::Back)]), Always, "board", "go back to the board"),
    ];

    pub const SOLVING: &[Binding] = &[
        bind(ENTER, Always, "answer", "give these pegs as the answer"),
        bind(letter('e', Command::EditGuess), IfRoom, "edit guess", "type another guess over the proposed one"),
        bind(letter('p', Command::Previous), IfRoom, "previous", "correct the previous answer; again for the one before"),
    ];

    pub const BOARD: &[Binding] = &[
        bind(PAGES, Never, "scroll", "scroll the guesses"),
        bind(letter('n', Command::NewGame), IfRoom, "new", "start a new game"),
        bind(letter('s', Command::Settings), IfRoom, "settings", "open the settings"),
    ];

    pub const GIVE_UP: &[Binding] = &[
        bind(letter('q', Command::Decide(Fate::GiveUp)), Always, "give up", "give the game up"),
    ];

    pub const LEAVING: &[Binding] = &[
        bind(letter('s', Command::Decide(Fate::Save)), Always, "save and leave", "save the game and leave"),
    ];

    pub const REPLACING: &[Binding] = &[
        bind(letter('s', Command::Decide(Fate::Save)), Always, "save for later", "save the game and start another"),
    ];

    pub const BROWSING: &[Binding] = &[
        bind(UP_DOWN, Always, "games", "pick a past game"),
        bind(PAGES, Never, "scroll", "pick faster"),
        bind(ACROSS, IfRoom, "rules", "go to another set of rules"),
        bind(Keys::One(Key::Enter, Command::Review), IfRoom, "review", "review the game with the coach"),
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
        bind(EXITS, Never, "leave", "leave at once, with the game saved"),
        bind(Keys::One(Key::Ctrl('z'), Command::Suspend), Never, "suspend", "suspend to the shell"),
    ];
}

impl Mode {
    pub fn bindings(self) -> impl Iterator<Item = Binding> {
        let groups: &[&[Binding]] = match self {
            Self::Welcome => &[table::FORM, table::ELSEWHERE, table::SCREEN],
            Self::Settings => &[table::FORM, table::ELSEWHERE, table::BACK, table::SCREEN],
            Self::Playing => &[table::DRAFT, table::PLAYING, table::BOARD, table::SCREEN],
            Self::Finished => &[table::FINISHED, table::BOARD, table::ELSEWHERE, table::SCREEN],
            Self::Noting => &[table::NOTING, table::SCREEN],
            Self::Solving => {
                &[table::DRAFT, table::SOLVING, table::BOARD, table::BACK, table::SCREEN]
            }
            Self::Solved => &[table::BOARD, table::BACK, table::SCREEN],
            Self::Leaving => &[table::GIVE_UP, table::LEAVING, table::BACK],
            Self::Replacing => &[table::GIVE_UP, table::REPLACING, table::BACK],
            Self::Discarding => &[table::GIVE_UP, table::BACK],
            Self::Browsing => &[table::BROWSING, table::BACK, table::SCREEN],
            Self::Reading => &[table::READING, table::BACK, table::SCREEN],
        };
        groups.iter().copied().flatten().chain(table::ANYWHERE).copied()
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
            Self::Char(' ') => "Space",
            Self::Char(letter) => return write!(f, "{letter}"),
            Self::Ctrl(letter) => return write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Enter => "Enter",
            Self::Esc => "Esc",
            Self::Tab => "Tab",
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

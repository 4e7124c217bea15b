//! The bindings, in the groups that modes are made of and in the order that the footer shows.

use super::Shown::{self, Always, IfRoom, Never};
use super::{Binding, Key, Keys};
use crate::app::Command;
use crate::app::leave::Fate;
use crate::journal::Mark;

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

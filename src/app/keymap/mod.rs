//! The one table of keys. Dispatch, the footer and the help screen all read it.

#[rustfmt::skip]
mod table;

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

#[cfg(test)]
mod tests {
    use super::*;

    const MANUAL: &str = include_str!("../../../docs/playing.md");
    const README: &str = include_str!("../../../README.md");

    const SECTIONS: [(&str, Mode); 8] = [
        ("Settings", Mode::Settings),
        ("The board", Mode::Playing),
        ("Notes", Mode::Noting),
        ("Leaving", Mode::Leaving),
        ("After the game", Mode::Finished),
        ("Statistics", Mode::Browsing),
        ("The computer as codebreaker", Mode::Solving),
        ("Keys on every screen", Mode::Reading),
    ];

    fn rows(bindings: impl Iterator<Item = Binding>) -> Vec<String> {
        bindings.map(|binding| format!("| `{}` | {} |", binding.keys(), binding.help)).collect()
    }

    fn documented(page: &str, heading: &str) -> Vec<String> {
        let section = page.split("\n## ").find(|section| section.lines().next() == Some(heading));
        section.unwrap().lines().filter(|line| line.starts_with("| `")).map(str::to_owned).collect()
    }

    #[test]
    fn the_manual_lists_the_keys_of_each_screen_as_they_are() {
        let common = rows(Mode::Reading.bindings());
        for (heading, mode) in SECTIONS {
            let mut own = rows(mode.bindings());
            own.retain(|row| mode == Mode::Reading || !common.contains(row));
            assert_eq!(documented(MANUAL, heading), own, "{heading}");
        }
    }

    #[test]
    fn the_readme_lists_the_keys_in_the_boards_footer() {
        let in_footer = Mode::Playing.bindings().filter(|binding| binding.shown != Shown::Never);
        assert_eq!(documented(README, "Keys"), rows(in_footer));
    }

    #[test]
    fn no_key_has_two_meanings_in_one_mode() {
        for (heading, mode) in SECTIONS {
            let names: Vec<String> = mode.bindings().map(Binding::keys).collect();
            let keys: Vec<&str> = names.iter().flat_map(|name| name.split(' ')).collect();
            assert_eq!(
                keys.len(),
                keys.iter().collect::<std::collections::HashSet<_>>().len(),
                "{heading}"
            );
        }
    }
}

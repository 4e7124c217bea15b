//! The one table of keys. Dispatch, the footer and the help screen all read it.

#[rustfmt::skip]
mod table;

use strum::VariantArray;

use super::Command;
use crate::engine::narrow;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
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
    /// A function key, or any other that is bound to nothing.
    Other,
}

/// A set of keys that are active together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Mode {
    Home,
    TypingId,
    Settings,
    Playing,
    Noting,
    Finished,
    Review,
    Waiting,
    Puzzling,
    PuzzleNoting,
    Proof,
    Challenge,
    Selecting,
    Scoring,
    Found,
    Calendar,
    Overview,
    PastGames,
    Help,
    Quitting,
    Replacing,
    Discarding,
    Helping,
}

/// When a binding stands in the footer. The help screen lists them all.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shown {
    Always,
    IfRoom,
    /// Only after all of those.
    Last,
    Never,
}

#[derive(Debug, Clone)]
pub struct Binding {
    pub keys: Vec<(Key, Command)>,
    pub shown: Shown,
    pub label: &'static str,
    pub help: &'static str,
}

impl Mode {
    pub fn command(self, pressed: Key) -> Option<Command> {
        let keys: Vec<_> = self.bindings().into_iter().flat_map(|binding| binding.keys).collect();
        let bound =
            |pressed| keys.iter().find_map(|&(key, command)| (key == pressed).then_some(command));
        // In an id a hyphen is more likely a hyphen than a 6.
        let is_hyphen_in_id = (self, pressed) == (Self::TypingId, Key::Char('-'));
        bound(pressed).or_else(|| bound(pressed.stand_in().filter(|_| !is_hyphen_in_id)?))
    }
}

impl Key {
    /// The key that this one means where it has no meaning of its own.
    fn stand_in(self) -> Option<Self> {
        /// The number row without Shift on French and on Belgian keyboards, from 0.
        const AZERTY: [&str; 2] = ["à&é\"'(-è_ç", "à&é\"'(§è!ç"];
        let Self::Char(character) = self else { return None };
        let digit = AZERTY
            .iter()
            .find_map(|row| row.chars().zip('0'..='9').find(|&(key, _)| key == character));
        Some(match character {
            'j' => Self::Down,
            'k' => Self::Up,
            _ => {
                Self::Char(digit.map_or(narrow(character).to_ascii_lowercase(), |(_, digit)| digit))
            }
        })
    }
}

impl Binding {
    pub fn commands(&self) -> impl Iterator<Item = Command> {
        self.keys.iter().map(|&(_, command)| command)
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::app::testing::Player;
    use crate::ui::key_names;

    const MANUAL: &str = include_str!("../../../docs/playing.md");
    const README: &str = include_str!("../../../README.md");
    const COMMON: &str = "Keys on many screens";

    fn heading(mode: Mode) -> &'static str {
        match mode {
            Mode::Home | Mode::TypingId => "Home",
            Mode::Settings => "Settings",
            Mode::Playing => "The board",
            Mode::Noting | Mode::PuzzleNoting => "Notes",
            Mode::Waiting | Mode::Puzzling | Mode::Proof => "Puzzles",
            Mode::Review => "The review",
            Mode::Finished | Mode::Challenge | Mode::Selecting => "After the game",
            Mode::Scoring | Mode::Found => "The computer as codebreaker",
            Mode::Calendar | Mode::Helping => "The daily",
            Mode::Overview | Mode::PastGames => "Statistics",
            Mode::Quitting | Mode::Replacing | Mode::Discarding => "Leaving",
            Mode::Help => COMMON,
        }
    }

    fn rows(bindings: impl IntoIterator<Item = Binding>) -> Vec<String> {
        let row = |binding: Binding| format!("| `{}` | {} |", key_names(&binding), binding.help);
        bindings.into_iter().map(row).unique().collect()
    }

    /// What the table under `heading` should be, if it is anything else.
    fn correction(page: &str, heading: &str, rows: &[String]) -> Option<String> {
        let section = page.split("\n## ").find(|section| section.lines().next() == Some(heading));
        let documented = section.expect(heading).lines().filter(|line| line.starts_with("| `"));
        (!documented.eq(rows))
            .then(|| format!("\nThe keys under \"{heading}\" should be:\n{}\n", rows.join("\n")))
    }

    #[test]
    fn the_manual_lists_the_keys_of_every_mode_as_they_are() {
        let is_global = |binding: &Binding| {
            binding.commands().all(|command| matches!(command, Command::Global(_)))
        };
        let bindings = Mode::VARIANTS
            .iter()
            .flat_map(|&mode| mode.bindings().into_iter().map(move |binding| (mode, binding)));
        let sections = bindings.map(|(mode, binding)| {
            (if is_global(&binding) { COMMON } else { heading(mode) }, binding)
        });
        let corrections = sections
            .into_group_map()
            .into_iter()
            .filter_map(|(heading, bindings)| correction(MANUAL, heading, &rows(bindings)));
        let corrections: String = corrections.collect();
        assert!(corrections.is_empty(), "{corrections}");
    }

    #[test]
    fn the_readme_lists_the_main_keys_of_the_board() {
        let main =
            Mode::Playing.bindings().into_iter().filter(|binding| binding.shown <= Shown::IfRoom);
        correction(README, "Keys", &rows(main)).inspect(|correction| panic!("{correction}"));
    }

    #[test]
    fn other_keyboards_type_digits_j_and_k_move_and_any_other_key_says_that_it_does_nothing() {
        let typed =
            |keys| Player::at_board("7582").press(keys).board().draft.code().unwrap().to_string();
        assert_eq!(
            ["&é\"'", "(-è_", "çà§!", "１２３４"].map(typed),
            ["1234", "5678", "9068", "1234"]
        );
        assert_eq!(Player::at_home().press("jjk Enter").state.mode(), Mode::Calendar);
        assert_eq!(
            Player::at_board("7582").press("z").notice(),
            "z does nothing here. ? lists the keys."
        );
        assert_eq!(
            Player::at_home().press("t Enter").notice(),
            "Enter does nothing here. ? lists the keys."
        );
    }

    #[test]
    fn no_key_has_two_meanings_in_any_mode() {
        for mode in Mode::VARIANTS {
            let keys = mode.bindings().into_iter().flat_map(|binding| binding.keys);
            assert_eq!(keys.map(|(key, _)| key).duplicates().collect_vec(), [], "{mode:?}");
        }
    }
}

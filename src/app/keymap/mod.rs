//! The one table of keys. Dispatch, the footer and the help screen all read it.

mod key;
#[rustfmt::skip]
mod table;

use itertools::Itertools;
use strum::VariantArray;

pub use self::key::Key;
use super::Command;
use crate::engine::{Alphabet, Code};
use crate::play::BenchAction;
use crate::play::draft::Edit;
use crate::play::note_cursor::Command::Jump;

/// A set of keys that are active together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Mode {
    Home,
    TypingId,
    Settings,
    Hiding,
    HandingOver,
    Playing,
    Noting,
    Finished,
    Review,
    Waiting,
    Puzzling,
    Choosing,
    Course,
    Reading,
    Pegging,
    Marking,
    Proof,

    Scoring,
    Found,

    Statistics,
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
        // In an id a hyphen is more likely a hyphen than an AZERTY keyboard's 6.
        if self == Self::TypingId && pressed == Key::Char('-') {
            return None;
        }
        self.bound_to(pressed).or_else(|| self.bound_to(pressed.stand_in()?))
    }

    /// The key that gives `command` here, if any does.
    pub fn key_for(self, command: Command) -> Option<Key> {
        let mut keys = self.bindings().into_iter().flat_map(|binding| binding.keys);
        keys.find(|&(_, bound)| bound == command).map(|(key, _)| key)
    }

    fn bound_to(self, pressed: Key) -> Option<Command> {
        let mut keys = self.bindings().into_iter().flat_map(|binding| binding.keys);
        keys.find(|&(key, _)| key == pressed).map(|(_, command)| command)
    }
}

impl Binding {
    pub fn commands(&self) -> impl Iterator<Item = Command> {
        self.keys.iter().map(|&(_, command)| command)
    }

    /// This binding with a key for each of the first `symbols` pieces, in place of the ten digits.
    pub fn for_pieces(mut self, symbols: u8, alphabet: Alphabet) -> Self {
        self.keys.retain_mut(|(key, command)| match *command {
            Command::Bench(
                BenchAction::Edit(Edit::Digit(digit)) | BenchAction::Note(Jump(digit)),
            ) => {
                *key = Key::Char(alphabet.piece(digit).to_ascii_lowercase());
                digit < symbols
            }
            _ => true,
        });
        self
    }

    /// The keys as the player sees them written.
    pub fn key_names(&self) -> String {
        match self.keys[..] {
            [(first @ (Key::Left | Key::Up), _), (second, _)] => format!("{first}{second}"),
            [(first @ Key::Char('0'..='9'), _), _, _, .., (last @ Key::Char('0'..='9'), _)] => {
                format!("{first}-{last}")
            }
            _ if self.keys.len() > Code::BASE => "0-9 a-z".into(),
            [_, _, _, ..] => self.keys.iter().map(|&(key, _)| key).join(""),
            _ => self.keys.iter().map(|&(key, _)| key).join(" "),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Player;

    const MANUAL: &str = include_str!("../../../docs/playing.md");
    const README: &str = include_str!("../../../README.md");
    const COMMON: &str = "Keys on many screens";

    fn heading(mode: Mode) -> &'static str {
        match mode {
            Mode::Home | Mode::TypingId => "Home",
            Mode::Settings => "Settings",
            Mode::Hiding | Mode::HandingOver => "Friends",
            Mode::Playing => "The board",
            Mode::Noting => "Notes",
            Mode::Waiting | Mode::Puzzling | Mode::Proof => "Puzzles",
            Mode::Review | Mode::Choosing => "The review",
            Mode::Course | Mode::Reading | Mode::Pegging | Mode::Marking => "The course",
            Mode::Finished => "After the game",
            Mode::Scoring | Mode::Found => "The computer as codebreaker",

            Mode::Statistics => "Statistics",
            Mode::Quitting | Mode::Replacing | Mode::Discarding | Mode::Helping => "Leaving",
            Mode::Help => COMMON,
        }
    }

    /// The keys that many screens have are listed once.
    fn shared_heading(command: Command) -> Option<&'static str> {
        match command {
            Command::Common(_) => Some(COMMON),
            Command::Bench(BenchAction::Submit) => None,
            Command::Bench(BenchAction::Note(_)) => Some("Notes"),
            Command::Bench(_) => Some("The board"),
            _ => None,
        }
    }

    fn rows(bindings: impl IntoIterator<Item = Binding>) -> Vec<String> {
        let row = |binding: Binding| format!("| `{}` | {} |", binding.key_names(), binding.help);
        bindings.into_iter().unique_by(|binding| binding.help).map(row).collect()
    }

    /// What the table under `heading` should be, if it is anything else.
    fn correction(page: &str, heading: &str, rows: &[String]) -> Option<String> {
        let section = page.split("\n## ").find(|section| section.lines().next() == Some(heading));
        let table = section.expect(heading).lines().skip_while(|line| !line.starts_with("| Key |"));
        let documented = table.filter(|line| line.starts_with("| `"));
        (!documented.eq(rows))
            .then(|| format!("\nThe keys under \"{heading}\" should be:\n{}\n", rows.join("\n")))
    }

    #[test]
    fn the_manual_lists_the_keys_of_every_mode_as_they_are() {
        let bindings = Mode::VARIANTS
            .iter()
            .flat_map(|&mode| mode.bindings().into_iter().map(move |binding| (mode, binding)));
        let sections = bindings.map(|(mode, binding)| {
            let shared = binding.commands().next().and_then(shared_heading);
            (shared.unwrap_or(heading(mode)), binding)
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
            Mode::Playing.bindings().into_iter().filter(|binding| binding.shown != Shown::Never);
        if let Some(correction) = correction(README, "Keys", &rows(main)) {
            panic!("{correction}");
        }
    }

    #[test]
    fn other_keyboards_type_digits_j_and_k_move_and_any_other_key_says_that_it_does_nothing() {
        let typed =
            |keys| Player::at_board("7582").press(keys).bench().draft.code().unwrap().to_string();
        assert_eq!(
            ["&é\"'", "(-è_", "çà§!", "１２３４"].map(typed),
            ["1234", "5678", "9068", "1234"]
        );
        assert_eq!(Player::at_home().press("kkj Enter").state.mode(), Mode::Settings);
        assert_eq!(Player::at_board("7582").press("z").notice(), "z does nothing here. (?: keys)");
        assert_eq!(
            Player::at_home().press("t Enter").notice(),
            "Enter does nothing here. (?: keys)"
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

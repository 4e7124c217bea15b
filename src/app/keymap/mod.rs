//! The one table of keys. Dispatch, the footer and the help screen all read it.

mod key;
#[rustfmt::skip]
mod table;

use itertools::Itertools;
use strum::VariantArray;

pub use self::key::Key;
use super::Command;
use super::screens::settings;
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
    Course,
    Reading,
    Answering,
    Marking,
    Proof,
    Scoring,
    Statistics,
    Help,
    Quitting,
    Confirming,
}

/// How much a key needs a place in the footer. The help lists every key that works.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum FooterPriority {
    Always,
    /// It gets a second row if need be, except in a low window.
    UnlessCramped,
    IfRoom,
    /// The first to be left out.
    Last,
    Never,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Binding {
    pub keys: Vec<(Key, Command)>,
    pub shown: FooterPriority,
    pub label: &'static str,
    pub help: &'static str,
}

impl Mode {
    /// What the key is bound to. Only Esc has several commands, of which the first that can be used
    /// is meant.
    pub fn commands(self, pressed: Key) -> Vec<Command> {
        let bound = self.bound_to(pressed);
        let (Key::Char(character), Some(stand_in), []) = (pressed, pressed.stand_in(), &bound[..])
        else {
            return bound;
        };
        match (self, stand_in) {
            // In an id or a number, a hyphen is more likely a hyphen than an AZERTY keyboard's 6.
            (Self::TypingId, _) if character == '-' => Vec::new(),
            (Self::Settings, Key::Char(_)) => vec![settings::Command::Type(character).into()],
            _ => self.bound_to(stand_in),
        }
    }

    /// The key that gives `command` here, if any does.
    pub fn key_for(self, command: Command) -> Option<Key> {
        let mut keys = self.bindings().into_iter().flat_map(|binding| binding.keys);
        keys.find(|&(_, bound)| bound == command).map(|(key, _)| key)
    }

    fn bound_to(self, pressed: Key) -> Vec<Command> {
        let keys = self.bindings().into_iter().flat_map(|binding| binding.keys);
        keys.filter(|&(key, _)| key == pressed).map(|(_, command)| command).collect()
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
    use std::collections::BTreeSet;

    use super::*;
    use crate::testing::Player;

    const MANUAL: &str = include_str!("../../../docs/playing.md");
    const README: &str = include_str!("../../../README.md");

    /// The names of the keys in the tables of a page's section on keys.
    fn documented(page: &str) -> BTreeSet<&str> {
        let section = page.split("\n## ").find(|section| section.starts_with("Keys\n")).unwrap();
        let cells =
            section.lines().filter_map(|row| Some(row.strip_prefix("| `")?.split_once("` |")?.0));
        cells.flat_map(str::split_whitespace).collect()
    }

    fn bound(modes: &[Mode]) -> BTreeSet<String> {
        let names = modes
            .iter()
            .flat_map(|mode| mode.bindings())
            .map(|binding| binding.key_names())
            .join(" ");
        names.split_whitespace().map(str::to_owned).collect()
    }

    #[test]
    fn the_guide_lists_every_key_and_no_other() {
        assert_eq!(Vec::from_iter(documented(MANUAL)), Vec::from_iter(bound(Mode::VARIANTS)));
    }

    #[test]
    fn the_keys_in_the_readme_work_on_the_board() {
        let (listed, working) = (documented(README), bound(&[Mode::Playing]));
        assert!(listed.len() > 5 && listed.iter().all(|&key| working.contains(key)), "{listed:?}");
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
            Player::at_home().press("Stats Enter").notice(),
            "Enter does nothing here. (?: keys)"
        );
    }

    #[test]
    fn the_characters_that_show_the_arrows_in_ascii_work_as_arrows() {
        let draft = |keys| Player::at_board("7582").press(keys).bench().draft.clone();
        assert_eq!(draft("^>v><"), draft("Up Right Down Right Left"));
    }

    #[test]
    fn no_key_but_escape_has_two_meanings_in_any_mode() {
        for mode in Mode::VARIANTS {
            let keys = mode.bindings().into_iter().flat_map(|binding| binding.keys);
            assert_eq!(
                keys.map(|(key, _)| key).filter(|&key| key != Key::Esc).duplicates().collect_vec(),
                [],
                "{mode:?}"
            );
        }
    }

    #[test]
    fn the_help_lists_only_the_keys_that_work_now() {
        let lists_undo = |keys| Player::at_board("7582").press(keys).prose().contains("undo");
        assert_eq!(["?", "1 ?"].map(lists_undo), [false, true]);
    }
}

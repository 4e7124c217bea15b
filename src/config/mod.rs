//! The settings, their defaults and their validation. It reads text, never files.

mod change;
mod document;
mod edit;
mod palette;
mod preferences;
mod setting;

pub use change::Change;
pub use document::{TextError, foreign_keys, parse};
pub use edit::{TEMPLATE, edit};
pub use palette::{Colour, Palette, PaletteName, TerminalColours};
pub use preferences::Preferences;
pub use setting::{Setting, SettingKind};

use crate::engine::Rules;
use crate::english::excerpt;
use crate::text_style::TextStyle;

/// Everything that `config.toml` can set.
#[derive(Debug, Clone, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "independent switches, one per key")]
pub struct Config {
    pub rules: Rules,
    pub hard: bool,
    pub reveal_secret: bool,
    pub ask_at_start: bool,
    pub warn_clashes: bool,
    pub show_codes_left: bool,
    pub palette: PaletteName,
    /// What the palette "auto" goes by. It comes from the environment, and no key sets it.
    pub terminal_colours: TerminalColours,
    pub ascii: bool,
    pub mouse: bool,
    pub animate: bool,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            hard: false,
            reveal_secret: false,
            ask_at_start: true,
            warn_clashes: true,
            show_codes_left: true,
            palette: PaletteName::Auto,
            terminal_colours: TerminalColours::Many,
            ascii: false,
            mouse: true,
            animate: true,
        }
    }
}

impl Config {
    /// How a command writes pegs in its text.
    pub fn text_style(&self) -> TextStyle {
        if self.ascii { TextStyle::ASCII } else { TextStyle::SHAPES }
    }
}

/// Which file the settings came from, in words for the player.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Source {
    /// The file in use, or none for the built-in defaults.
    pub file: Option<String>,
    /// The keys of `./config.toml`, if it was ignored because it seems to be another program's.
    pub passed_over: Option<Vec<String>>,
}

impl Source {
    /// Warns that the file was ignored, and names one of its keys in case that is a misspelling.
    pub fn warning(&self) -> Option<String> {
        let key = self.passed_over.as_ref()?.first()?;
        Some(format!(
            "./config.toml is passed over: it sets none of this game's keys (`{}` is not one).",
            excerpt(key)
        ))
    }
}

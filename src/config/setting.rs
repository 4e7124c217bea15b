//! The one table of settings. The config file and the settings screen both read it.

use self::SettingKind::{Attempts, Duplicates, Length, Palette, Switch, Symbols};
use super::Config;
use crate::engine::RulesError;

/// One key of `config.toml`.
#[derive(Debug, Clone, Copy)]
pub struct Setting {
    pub key: &'static str,
    /// Its name on the settings screen. A setting without one is only in the file.
    pub label: Option<&'static str>,
    pub about: &'static str,
    pub kind: SettingKind,
}

#[derive(Debug, Clone, Copy)]
pub enum SettingKind {
    /// On or off, with its field in the config.
    Switch(fn(&mut Config) -> &mut bool),
    Length,
    Duplicates,
    Symbols,
    Attempts,
    Palette,
}

impl Setting {
    /// The value of `attempts` that sets no limit.
    pub const UNLIMITED: &str = "unlimited";

    pub const LENGTH: Self =
        Self::new("length", Some("Length (n)"), "digits in the secret: 3, 4 or 5", Length);
    pub const DUPLICATES: Self =
        Self::new("duplicates", Some("Duplicates"), "whether a digit may be repeated", Duplicates);
    pub const SYMBOLS: Self =
        Self::new("symbols", Some("Digits in play"), "6 to 10 of them, counted from 0", Symbols);
    pub const ATTEMPTS: Self =
        Self::new("attempts", Some("Attempts"), "1 to 999, or unlimited", Attempts);
    pub const HARD: Self = Self::new(
        "hard",
        Some("Hard mode"),
        "each guess must fit all the clues",
        Switch(|config| &mut config.hard),
    );
    pub const REVEAL: Self = Self::new(
        "reveal_secret",
        Some("Reveal the secret"),
        "a game starts with it shown",
        Switch(|config| &mut config.reveal_secret),
    );
    pub const PALETTE: Self =
        Self::new("palette", Some("Palette"), "the colours of tiles and pegs", Palette);

    /// The settings that say which codes there are. Only together do they make a game.
    pub const OF_THE_CODES: [Self; 3] = [Self::LENGTH, Self::DUPLICATES, Self::SYMBOLS];

    #[rustfmt::skip]
    pub const ALL: &[Self] = &[
        Self::LENGTH,
        Self::DUPLICATES,
        Self::REVEAL,
        Self::SYMBOLS,
        Self::ATTEMPTS,
        Self::HARD,
        Self::PALETTE,
        Self::new("mouse", Some("Mouse"), "off lets the terminal select text", Switch(|config| &mut config.mouse)),
        Self::new("animate", Some("Animation"), "the secret turns over at the end", Switch(|config| &mut config.animate)),
        Self::new("warn_clashes", Some("Would earn"), "test your row against each clue", Switch(|config| &mut config.warn_clashes)),
        Self::new("show_codes_left", Some("Codes left"), "count them after each guess", Switch(|config| &mut config.show_codes_left)),
        Self::new("ask_at_start", None, "open on the home screen, not in a game", Switch(|config| &mut config.ask_at_start)),
        Self::new("ascii", None, "draw with ASCII characters only", Switch(|config| &mut config.ascii)),
    ];

    const fn new(
        key: &'static str,
        label: Option<&'static str>,
        about: &'static str,
        kind: SettingKind,
    ) -> Self {
        Self { key, label, about, kind }
    }

    /// The setting with this key, in any letter case.
    pub fn resembling(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|setting| setting.key.eq_ignore_ascii_case(key))
    }

    pub fn is_a_number(self) -> bool {
        matches!(self.kind, Length | Symbols | Attempts)
    }

    /// What the file allows for this key, such as `length must be 3, 4 or 5`.
    pub fn requirement(self) -> String {
        match self.kind {
            Length => RulesError::Length.to_string(),
            Symbols => RulesError::Symbols.to_string(),
            Attempts => RulesError::Attempts.to_string(),
            Palette => {
                r#"palette must be "auto", "color", "mono" or a file's path in quotes"#.into()
            }
            Duplicates | Switch(_) => format!("{} must be true or false", self.key),
        }
    }
}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Setting {}

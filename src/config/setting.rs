use strum::VariantArray;
use toml::Value;

use super::{Config, PaletteName};
use crate::engine::RulesError;

/// One key of `config.toml`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Setting {
    Length,
    Duplicates,
    Symbols,
    Attempts,
    Hard,
    RevealSecret,
    AskAtStart,
    WarnClashes,
    ShowCodesLeft,
    Palette,
    Ascii,
    Mouse,
    Animate,
}

impl Setting {
    /// The value of `attempts` that sets no limit.
    pub const UNLIMITED: &str = "unlimited";

    pub const fn key(self) -> &'static str {
        match self {
            Self::Length => "length",
            Self::Duplicates => "duplicates",
            Self::Symbols => "symbols",
            Self::Attempts => "attempts",
            Self::Hard => "hard",
            Self::RevealSecret => "reveal_secret",
            Self::AskAtStart => "ask_at_start",
            Self::WarnClashes => "warn_clashes",
            Self::ShowCodesLeft => "show_codes_left",
            Self::Palette => "palette",
            Self::Ascii => "ascii",
            Self::Mouse => "mouse",
            Self::Animate => "animate",
        }
    }

    /// The setting with this key, in any letter case.
    pub fn resembling(key: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|setting| setting.key().eq_ignore_ascii_case(key))
    }

    /// What the setting allows, such as `length must be 3, 4 or 5`.
    pub fn requirement(self) -> String {
        match self {
            Self::Length => RulesError::Length.to_string(),
            Self::Symbols => RulesError::Symbols.to_string(),
            Self::Attempts => RulesError::Attempts.to_string(),
            Self::Palette => r#"palette must be "color", "mono" or a file's path in quotes"#.into(),
            _ => format!("{} must be true or false", self.key()),
        }
    }
}

impl Config {
    pub fn get(&self, setting: Setting) -> Value {
        let number = |count: usize| Value::Integer(count.try_into().unwrap_or(i64::MAX));
        match setting {
            Setting::Length => number(self.rules.length()),
            Setting::Duplicates => self.rules.duplicates().into(),
            Setting::Symbols => self.rules.symbols().into(),
            Setting::Attempts => self.rules.attempts().map_or(Setting::UNLIMITED.into(), number),
            Setting::Hard => self.hard.into(),
            Setting::RevealSecret => self.reveal_secret.into(),
            Setting::AskAtStart => self.ask_at_start.into(),
            Setting::WarnClashes => self.warn_clashes.into(),
            Setting::ShowCodesLeft => self.show_codes_left.into(),
            Setting::Palette => self.palette.to_string().into(),
            Setting::Ascii => self.ascii.into(),
            Setting::Mouse => self.mouse.into(),
            Setting::Animate => self.animate.into(),
        }
    }

    /// This config with one setting changed, if the setting allows the value.
    pub fn with(&self, setting: Setting, value: &Value) -> Option<Self> {
        let rules = self.rules;
        let mut config = self.clone();
        match (setting, value) {
            (Setting::Length, &Value::Integer(n)) => config.rules = rules.with_length(n).ok()?,
            (Setting::Duplicates, &Value::Boolean(on)) => config.rules = rules.with_duplicates(on),
            (Setting::Symbols, &Value::Integer(n)) => config.rules = rules.with_symbols(n).ok()?,
            (Setting::Attempts, &Value::Integer(n)) => {
                config.rules = rules.with_attempts(n).ok()?;
            }
            (Setting::Attempts, Value::String(word))
                if word.eq_ignore_ascii_case(Setting::UNLIMITED) =>
            {
                config.rules = rules.with_unlimited_attempts();
            }
            (Setting::Hard, &Value::Boolean(on)) => config.hard = on,
            (Setting::RevealSecret, &Value::Boolean(on)) => config.reveal_secret = on,
            (Setting::AskAtStart, &Value::Boolean(on)) => config.ask_at_start = on,
            (Setting::WarnClashes, &Value::Boolean(on)) => config.warn_clashes = on,
            (Setting::ShowCodesLeft, &Value::Boolean(on)) => config.show_codes_left = on,
            (Setting::Palette, Value::String(name)) => config.palette = PaletteName::new(name)?,
            (Setting::Ascii, &Value::Boolean(on)) => config.ascii = on,
            (Setting::Mouse, &Value::Boolean(on)) => config.mouse = on,
            (Setting::Animate, &Value::Boolean(on)) => config.animate = on,
            _ => return None,
        }
        Some(config)
    }
}

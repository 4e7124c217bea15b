//! A setting together with a value for it.

use toml::Value;

use super::{Config, PaletteName, Setting, SettingKind};
use crate::engine::Rules;

/// A value that its setting allows.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Change {
    Length(usize),
    Duplicates(bool),
    Symbols(u8),
    /// None sets no limit.
    Attempts(Option<usize>),
    Palette(PaletteName),
    Switch(Setting, bool),
}

impl Change {
    pub fn setting(&self) -> Setting {
        match *self {
            Self::Length(_) => Setting::LENGTH,
            Self::Duplicates(_) => Setting::DUPLICATES,
            Self::Symbols(_) => Setting::SYMBOLS,
            Self::Attempts(_) => Setting::ATTEMPTS,
            Self::Palette(_) => Setting::PALETTE,
            Self::Switch(setting, _) => setting,
        }
    }

    /// Reads a number or a word, as it is typed on the settings screen.
    pub fn typed(setting: Setting, text: &str) -> Option<Self> {
        Self::from_toml(setting, &text.parse::<i64>().map_or_else(|_| text.into(), Value::from))
    }

    /// None unless the `setting` allows the `value`.
    pub(super) fn from_toml(setting: Setting, value: &Value) -> Option<Self> {
        let rules = Rules::default();
        Some(match (setting.kind, value) {
            (SettingKind::Switch(_), &Value::Boolean(on)) => Self::Switch(setting, on),
            (SettingKind::Duplicates, &Value::Boolean(on)) => Self::Duplicates(on),
            (SettingKind::Length, &Value::Integer(n)) => {
                Self::Length(rules.with_length(n).ok()?.length())
            }
            (SettingKind::Symbols, &Value::Integer(n)) => {
                Self::Symbols(rules.with_symbols(n).ok()?.symbols())
            }
            (SettingKind::Attempts, &Value::Integer(n)) => {
                Self::Attempts(rules.with_attempts(n).ok()?.attempts())
            }
            (SettingKind::Attempts, Value::String(word))
                if word.eq_ignore_ascii_case(Setting::UNLIMITED) =>
            {
                Self::Attempts(None)
            }
            (SettingKind::Palette, Value::String(name)) => Self::Palette(PaletteName::new(name)?),
            _ => return None,
        })
    }

    pub(super) fn to_toml(&self) -> Value {
        let number = |count: usize| Value::Integer(count.try_into().unwrap_or(i64::MAX));
        match *self {
            Self::Length(count) | Self::Attempts(Some(count)) => number(count),
            Self::Symbols(count) => count.into(),
            Self::Attempts(None) => Setting::UNLIMITED.into(),
            Self::Palette(ref name) => name.to_string().into(),
            Self::Duplicates(on) | Self::Switch(_, on) => on.into(),
        }
    }
}

impl Config {
    /// The value that this config has for the `setting`.
    pub fn get(&self, setting: Setting) -> Change {
        match setting.kind {
            SettingKind::Switch(field) => Change::Switch(setting, *field(&mut self.clone())),
            SettingKind::Length => Change::Length(self.rules.length()),
            SettingKind::Duplicates => Change::Duplicates(self.rules.duplicates()),
            SettingKind::Symbols => Change::Symbols(self.rules.symbols()),
            SettingKind::Attempts => Change::Attempts(self.rules.attempts()),
            SettingKind::Palette => Change::Palette(self.palette.clone()),
        }
    }

    pub fn apply(&mut self, change: &Change) {
        let rules = self.rules;
        match *change {
            Change::Length(length) => self.rules = rules.with_length(length).unwrap_or(rules),
            Change::Duplicates(on) => self.rules = rules.with_duplicates(on),
            Change::Symbols(symbols) => self.rules = rules.with_symbols(symbols).unwrap_or(rules),
            Change::Attempts(Some(limit)) => {
                self.rules = rules.with_attempts(limit).unwrap_or(rules);
            }
            Change::Attempts(None) => self.rules = rules.with_unlimited_attempts(),
            Change::Palette(ref name) => self.palette = name.clone(),
            Change::Switch(setting, on) => {
                if let SettingKind::Switch(field) = setting.kind {
                    *field(self) = on;
                }
            }
        }
    }

    pub fn with_all(&self, changes: &[Change]) -> Self {
        let mut config = self.clone();
        for change in changes {
            config.apply(change);
        }
        config
    }
}

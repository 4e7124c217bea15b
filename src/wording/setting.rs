//! The settings in the words of their screen, which are not those of the file.

use toml::Value;

use crate::config::{Config, Setting, SettingKind};
use crate::english::listed;

pub const NEXT_GAME: &str = "This game keeps its rules. The change holds from the next one.";

pub fn name(setting: Setting) -> &'static str {
    setting.label.unwrap_or(setting.key)
}

pub fn value(setting: Setting, config: &Config) -> String {
    match config.get(setting) {
        Value::Boolean(true) => "on".to_owned(),
        Value::Boolean(false) => "off".to_owned(),
        Value::String(word) => word,
        number => number.to_string(),
    }
}

/// Why the row has not taken what the player gave it.
pub fn refusal(setting: Setting, config: &Config) -> String {
    let values = match setting.kind {
        SettingKind::Length => "3, 4 or 5",
        SettingKind::Symbols => "6 to 10",
        SettingKind::Attempts => "1 to 999, or unlimited",
        SettingKind::Palette => "one of those that the arrows show",
        SettingKind::Duplicates | SettingKind::Switch(_) => "on or off",
    };
    format!("{} can be {values}. It stays {}.", name(setting), value(setting, config))
}

/// Names what was saved, because a row that a flag has set is not.
pub fn saved(settings: &[Setting], config: &Config) -> String {
    let each =
        settings.iter().map(|&setting| format!("{} {}", name(setting), value(setting, config)));
    format!("Saved: {}.", listed(each, "and"))
}

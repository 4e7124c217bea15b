//! The settings in the words of their screen, which are not those of the file.

use crate::config::{Change, Config, Setting, SettingKind};
use crate::english::listed;
use crate::play::Lateness;

pub fn lateness(lateness: Lateness) -> &'static str {
    match lateness {
        Lateness::NextGame => "This game keeps its rules. The change holds from the next one.",
        Lateness::NextMatch => "This match keeps its rules. The change holds from the next one.",
    }
}

pub fn name(setting: Setting) -> &'static str {
    setting.label.unwrap_or(setting.key)
}

pub fn value(change: &Change) -> String {
    match *change {
        Change::Duplicates(on) | Change::Switch(_, on) => if on { "on" } else { "off" }.to_owned(),
        Change::Length(count) | Change::Attempts(Some(count)) => count.to_string(),
        Change::Symbols(count) => count.to_string(),
        Change::Attempts(None) => Setting::UNLIMITED.to_owned(),
        Change::Palette(ref name) => name.to_string(),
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
    format!("{} can be {values}. It stays {}.", name(setting), value(&config.get(setting)))
}

/// Names what was saved, because a row that a flag has set is not.
pub fn saved(changes: &[Change]) -> String {
    let each = changes.iter().map(|change| format!("{} {}", name(change.setting()), value(change)));
    format!("Saved: {}.", listed(each, "and"))
}

use toml::Value;

use super::{CommandResult, ScreenLogic, cycled};
use crate::app::{Command as AnyCommand, Effect, Mode, Next, Notice, Preferences, Services};
use crate::config::{Config, Setting, SettingKind};
use crate::engine::Rules;
use crate::records::Record;

/// The player's place on the settings screen. The values themselves are the [`Config`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settings {
    pub picked: Setting,
    /// The config when the screen was opened.
    before: Config,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Move(isize),
    Change(isize),
    PickAndChange(usize, isize),
    Digit(u8),
    Play,
}

impl Settings {
    pub fn rows() -> Vec<Setting> {
        Setting::ALL.iter().copied().filter(|setting| setting.label.is_some()).collect()
    }

    pub fn new(config: &Config) -> Self {
        Self { picked: Setting::LENGTH, before: config.clone() }
    }

    fn change(&self, steps: isize, Preferences { config, palettes, .. }: &mut Preferences) {
        let values: Vec<Value> = match self.picked.kind {
            SettingKind::Length => Rules::LENGTHS.map(Value::from).collect(),
            SettingKind::Symbols => Rules::SYMBOLS.map(Value::from).collect(),
            SettingKind::Attempts => {
                let limits = Rules::ATTEMPTS.map(|limit| i64::from(limit).into());
                limits.chain([Setting::UNLIMITED.into()]).collect()
            }
            SettingKind::Palette => {
                palettes.iter().map(|(name, _)| name.to_string().into()).collect()
            }
            SettingKind::Duplicates | SettingKind::Switch(_) => vec![false.into(), true.into()],
        };
        if let Some(changed) =
            config.with(self.picked, &cycled(&values, &config.get(self.picked), steps))
        {
            *config = changed;
        }
    }
}

impl ScreenLogic for Settings {
    fn mode(&self) -> Mode {
        Mode::Settings
    }

    fn update(&mut self, command: AnyCommand, services: &mut Services) -> CommandResult {
        let AnyCommand::Settings(command) = command else { return Ok(Next::Stay) };
        let preferences = &mut services.preferences;
        let config = &mut preferences.config;
        match command {
            Command::Move(steps) => self.picked = cycled(&Self::rows(), &self.picked, steps),
            Command::Change(steps) => self.change(steps, preferences),
            Command::PickAndChange(row, steps) => {
                self.picked = Self::rows()[row];
                self.change(steps, preferences);
            }
            Command::Digit(digit) => {
                let changed = config.with(self.picked, &digit.into());
                *config = changed.ok_or(Notice::OutOfRange(self.picked, digit))?;
            }
            Command::Play => {
                let rules = config.rules;
                return Ok(Next::start(services.random_board(rules)));
            }
        }
        Ok(Next::Stay)
    }

    fn record(&self) -> Option<Record> {
        None
    }

    /// Only what was changed here is written, so a value from a flag never is.
    fn close(&mut self, services: &mut Services) {
        let config = &services.preferences.config;
        let is_changed = |&setting: &Setting| config.get(setting) != self.before.get(setting);
        let changed: Vec<Setting> = Self::rows().into_iter().filter(is_changed).collect();
        if !changed.is_empty() {
            services.effects.push(Effect::SaveSettings(config.clone(), changed));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::config::PaletteName;
    use crate::engine::testing::rules;
    use crate::testing::Player;

    const TO_SYMBOLS: &str = "s Down Down Down";
    const TO_ATTEMPTS: &str = "s Down Down Down Down";

    #[test]
    fn arrows_reach_every_setting() {
        let player = Player::at_home()
            .press("s Left Down Right Down Left Down Right Down Right Down Down Right Enter");
        assert_eq!(player.rules(), rules(3, 6, true).with_attempts(11).unwrap());
        assert!(player.board().active.shows_secret());
        assert_eq!(player.state.services.preferences.config.palette, PaletteName::Mono);
    }

    #[test]
    fn a_digit_sets_a_number_unless_the_setting_forbids_it() {
        let start = |row, keys| Player::at_home().press(row).press(keys).press("Enter").rules();
        assert_eq!(start(TO_SYMBOLS, "7").symbols(), 7);
        assert_eq!(start(TO_ATTEMPTS, "1 Left").attempts(), None);
        assert_eq!(Player::at_home().press("s 6").notice(), "Not 6: length must be 3, 4 or 5.");
    }
}

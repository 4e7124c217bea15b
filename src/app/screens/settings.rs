use toml::Value;

use super::{CommandResult, ScreenLogic, cycled};
use crate::app::{Effect, Mode, Next, Notice, Preferences, Services};
use crate::config::{Config, Setting, SettingKind};
use crate::engine::{Rules, narrow};
use crate::play::Changes;
use crate::records::{GameRecord, Record};

/// Further characters are not kept. No row takes a value of this length.
const LONGEST_TYPED: usize = 10;

/// The player's place on the settings screen. The values themselves are the [`Config`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settings {
    pub picked: Setting,
    /// What is typed on the picked row. It takes effect when the player leaves that.
    pub typed: Option<String>,
    /// The settings to save: those set by hand, and those that belong with them.
    pub(in crate::app) to_save: Vec<Setting>,
    /// The unfinished game that the screen was opened from.
    game: Option<Box<GameRecord>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Move(isize),
    Pick(Setting),
    Change(isize),
    PickAndChange(Setting, isize),
    /// Any character, so that `-1` or `1.5` is refused whole and not read as another number.
    Type(char),
    Erase,
    Play,
    Leave,
}

impl Settings {
    pub fn rows() -> Vec<Setting> {
        Setting::ALL.iter().copied().filter(|setting| setting.label.is_some()).collect()
    }

    pub fn new(game: Option<GameRecord>) -> Self {
        Self {
            picked: Setting::LENGTH,
            typed: None,
            to_save: Vec::new(),
            game: game.filter(|record| !record.game.is_over()).map(Box::new),
        }
    }

    /// Whether the row shows a value from a flag or a preset, which the next start will not have.
    pub fn holds_for_this_run(&self, setting: Setting, preferences: &Preferences) -> bool {
        !self.to_save.contains(&setting)
            && preferences.config.get(setting) != preferences.saved.get(setting)
    }

    /// Whether a change comes too late for the game that the screen was opened from.
    pub fn waits_for_the_next_game(&self, config: &Config) -> bool {
        let changes = Changes { settings: &self.to_save, config };
        self.game.as_ref().is_some_and(|game| changes.are_too_late_for(game))
    }

    /// Takes pasted text as if it had been typed on an empty row.
    pub(in crate::app) fn paste(&mut self, text: &str) -> Result<(), Notice> {
        let text = text.trim();
        if text.is_empty() || text.contains(char::is_control) {
            return Err(Notice::NotAllowed(self.picked));
        }
        self.typed = None;
        text.chars().try_for_each(|character| self.type_character(character))
    }

    fn type_character(&mut self, character: char) -> Result<(), Notice> {
        if !self.picked.is_a_number() {
            return Err(Notice::NotAllowed(self.picked));
        }
        let typed = self.typed.get_or_insert_default();
        let character = narrow(character);
        if typed == "0" && character.is_ascii_digit() {
            typed.clear();
        }
        if typed.chars().count() < LONGEST_TYPED {
            typed.push(character);
        }
        Ok(())
    }

    /// With nothing typed yet, it corrects the number that the row shows.
    fn erase(&mut self, config: &Config) {
        let shown = config.get(self.picked).as_integer().map(|number| number.to_string());
        self.typed.get_or_insert(shown.unwrap_or_default()).pop();
    }

    /// Lets what is typed take effect. If the row does not take it, the old value stays.
    fn finish_typing(&mut self, config: &mut Config) -> Result<(), Notice> {
        let Some(typed) = self.typed.take().filter(|typed| !typed.is_empty()) else {
            return Ok(());
        };
        let value = typed.parse::<i64>().map_or_else(|_| typed.into(), Value::from);
        self.set(&value, config)
    }

    fn change(&mut self, steps: isize, preferences: &mut Preferences) -> Result<(), Notice> {
        let values: Vec<Value> = match self.picked.kind {
            SettingKind::Length => Rules::LENGTHS.map(Value::from).collect(),
            SettingKind::Symbols => Rules::SYMBOLS.map(Value::from).collect(),
            SettingKind::Attempts => {
                let limits = Rules::ATTEMPTS.map(|limit| i64::from(limit).into());
                limits.chain([Setting::UNLIMITED.into()]).collect()
            }
            SettingKind::Palette => {
                preferences.palettes.iter().map(|(name, _)| name.to_string().into()).collect()
            }
            SettingKind::Duplicates | SettingKind::Switch(_) => vec![false.into(), true.into()],
        };
        let value = cycled(&values, &preferences.config.get(self.picked), steps);
        self.set(&value, &mut preferences.config)
    }

    fn set(&mut self, value: &Value, config: &mut Config) -> Result<(), Notice> {
        *config = config.with(self.picked, value).ok_or(Notice::NotAllowed(self.picked))?;
        if Setting::OF_THE_CODES.contains(&self.picked) {
            self.to_save.extend(Setting::OF_THE_CODES);
        } else {
            self.to_save.push(self.picked);
        }
        Ok(())
    }

    pub(super) fn update(&mut self, command: Command, services: &mut Services) -> CommandResult {
        let preferences = &mut services.preferences;
        if !matches!(command, Command::Type(_) | Command::Erase) {
            self.finish_typing(&mut preferences.config)?;
        }
        match command {
            Command::Move(steps) => self.picked = cycled(&Self::rows(), &self.picked, steps),
            Command::Pick(setting) => self.picked = setting,
            Command::Change(steps) => self.change(steps, preferences)?,
            Command::PickAndChange(setting, steps) => {
                self.picked = setting;
                self.change(steps, preferences)?;
            }
            Command::Type(character) => self.type_character(character)?,
            Command::Erase => self.erase(&preferences.config),
            Command::Play => {
                let rules = preferences.config.rules;
                return Ok(Next::play(services.random_game(rules)));
            }
            Command::Leave => return Ok(Next::Back),
        }
        Ok(Next::Stay)
    }

    pub(super) fn can_use(&self, command: Command) -> bool {
        !matches!(command, Command::Type(_) | Command::Erase) || self.picked.is_a_number()
    }

    /// Asks for the changes to be written. It is called however the screen is left.
    pub(in crate::app) fn close(&mut self, services: &mut Services) {
        let config = &mut services.preferences.config;
        // The player is quitting, so nobody would read a refusal.
        let _ = self.finish_typing(config);
        let mut settings = Self::rows();
        settings.retain(|setting| self.to_save.contains(setting));
        if !settings.is_empty() {
            services.effects.push(Effect::SaveSettings(config.clone(), settings.clone()));
            services.preferences.set_by_hand.extend(settings);
        }
    }
}

impl ScreenLogic for Settings {
    fn mode(&self) -> Mode {
        Mode::Settings
    }

    fn record(&self) -> Option<Record> {
        None
    }
}

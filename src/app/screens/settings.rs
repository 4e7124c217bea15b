use super::{CommandResult, ScreenLogic, cycled};
use crate::app::{self, Mode, Next, Notice, Services};
use crate::config::{Change, Config, Preferences, Setting};
use crate::engine::narrow;
use crate::play::arrival::Wanted;
use crate::play::{GameSettings, Lateness};
use crate::records::Record;

/// Further characters are not kept. No row takes a value of this length.
const LONGEST_TYPED: usize = 10;

/// The player's place on the settings screen. The values themselves are the [`Preferences`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settings {
    pub picked: Setting,
    /// What is typed on the picked row. It takes effect when the player leaves that.
    pub typed: Option<String>,
    /// The unfinished game that the screen was opened from.
    game: Option<Box<GameSettings>>,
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
    /// Empties the row, for a paste.
    Clear,
    Play,
    Leave,
}

impl Settings {
    pub fn rows() -> Vec<Setting> {
        Setting::ALL.iter().copied().filter(|setting| setting.label.is_some()).collect()
    }

    pub fn new(game: Option<GameSettings>) -> Self {
        Self { picked: Setting::LENGTH, typed: None, game: game.map(Box::new) }
    }

    /// Until when the changes so far must wait, if they come too late for the game.
    pub fn lateness(&self, preferences: &Preferences) -> Option<Lateness> {
        self.game.as_ref()?.lateness(&preferences.unsaved())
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
        let shown = crate::wording::setting::value(&config.get(self.picked));
        let number = shown.parse::<usize>().map_or(String::new(), |_| shown);
        self.typed.get_or_insert(number).pop();
    }

    /// Lets what is typed take effect. If the row does not take it, the old value stays.
    fn finish_typing(&mut self, preferences: &mut Preferences) -> Result<(), Notice> {
        if let Some(typed) = self.typed.take().filter(|typed| !typed.is_empty()) {
            preferences
                .set(&Change::typed(self.picked, &typed).ok_or(Notice::NotAllowed(self.picked))?);
        }
        Ok(())
    }

    fn change(&self, steps: isize, preferences: &mut Preferences) {
        let current = preferences.config().get(self.picked);
        preferences.set(&cycled(&preferences.choices(self.picked), &current, steps));
    }

    pub(super) fn update(&mut self, command: Command, services: &mut Services) -> CommandResult {
        let preferences = &mut services.preferences;
        if !matches!(command, Command::Type(_) | Command::Erase | Command::Clear) {
            self.finish_typing(preferences)?;
        }
        match command {
            Command::Move(steps) => self.picked = cycled(&Self::rows(), &self.picked, steps),
            Command::Pick(setting) => self.picked = setting,
            Command::Change(steps) => self.change(steps, preferences),
            Command::PickAndChange(setting, steps) => {
                self.picked = setting;
                self.change(steps, preferences);
            }
            Command::Type(character) => self.type_character(character)?,
            Command::Erase => self.erase(preferences.config()),
            Command::Clear => self.typed = None,
            Command::Play => {
                let rules = preferences.config().rules;
                return Ok(services.play(Wanted::Game(rules)));
            }
            Command::Leave => return Ok(Next::Back),
        }
        Ok(Next::Stay)
    }

    pub(super) fn can_use(&self, command: Command) -> bool {
        !matches!(command, Command::Type(_) | Command::Erase) || self.picked.is_a_number()
    }
}

impl ScreenLogic for Settings {
    /// Takes pasted text as if it had been typed on an empty row.
    fn commands_for_paste(&self, text: &str) -> Result<Vec<app::Command>, Notice> {
        let text = text.trim();
        if text.is_empty() || text.contains(char::is_control) {
            return Err(Notice::NotAllowed(self.picked));
        }
        let typing = text.chars().take(LONGEST_TYPED).map(Command::Type);
        Ok([Command::Clear].into_iter().chain(typing).map(app::Command::from).collect())
    }

    fn close(&mut self, services: &mut Services) {
        // The player is quitting, so nobody would read a refusal.
        let _ = self.finish_typing(&mut services.preferences);
    }
    fn mode(&self) -> Mode {
        Mode::Settings
    }

    fn record(&self) -> Option<Record> {
        None
    }
}

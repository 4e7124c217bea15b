//! The one owner of the settings while the full-screen game runs.

use super::{Change, Config, Palette, PaletteName, Setting, SettingKind, Source};
use crate::engine::Rules;

/// The file's values and this run's, which a flag or a preset may have set apart.
#[derive(Debug, Clone)]
pub struct Preferences {
    in_force: Config,
    /// What the next start would have.
    in_the_file: Config,
    /// What the player has set on the settings screen in this run.
    set_by_hand: Vec<Setting>,
    /// Those of them that are still to be written.
    unsaved: Vec<Setting>,
    pub source: Source,
    pub palettes: Vec<(PaletteName, Palette)>,
}

impl Preferences {
    pub fn new(
        in_the_file: Config,
        in_force: Config,
        source: Source,
        palettes: Vec<(PaletteName, Palette)>,
    ) -> Self {
        Self {
            in_force,
            in_the_file,
            set_by_hand: Vec::new(),
            unsaved: Vec::new(),
            source,
            palettes,
        }
    }

    /// The settings in force.
    pub fn config(&self) -> &Config {
        &self.in_force
    }

    /// Changes the settings as a flag would.
    #[cfg(test)]
    pub fn for_this_run(&mut self) -> &mut Config {
        &mut self.in_force
    }

    pub fn palette(&self) -> Palette {
        let found = self.palettes.iter().find(|(name, _)| *name == self.in_force.palette);
        found.map_or(Palette::MONO, |&(_, palette)| palette)
    }

    /// Every value of the `setting`, in the order in which the arrows go through them.
    pub fn choices(&self, setting: Setting) -> Vec<Change> {
        match setting.kind {
            SettingKind::Length => {
                Rules::LENGTHS.map(|length| Change::Length(length.into())).collect()
            }
            SettingKind::Symbols => Rules::SYMBOLS.map(Change::Symbols).collect(),
            SettingKind::Attempts => Rules::ATTEMPTS
                .map(|limit| Some(limit.into()))
                .chain([None])
                .map(Change::Attempts)
                .collect(),
            SettingKind::Palette => {
                self.palettes.iter().map(|(name, _)| Change::Palette(name.clone())).collect()
            }
            SettingKind::Duplicates => [false, true].map(Change::Duplicates).into(),
            SettingKind::Switch(_) => [false, true].map(|on| Change::Switch(setting, on)).into(),
        }
    }

    /// Plays by these `rules` until the program ends, as for a preset that is picked on home.
    pub fn use_for_this_run(&mut self, rules: Rules) {
        self.in_force.rules = rules;
    }

    /// Puts a change in force. It waits for [`Self::take_unsaved`] to be saved.
    pub fn set(&mut self, change: &Change) {
        self.in_force.apply(change);
        let setting = change.setting();
        let together = if Setting::OF_THE_CODES.contains(&setting) {
            &Setting::OF_THE_CODES[..]
        } else {
            &[setting]
        };
        self.unsaved.extend(together);
        self.set_by_hand.extend(together);
    }

    pub fn unsaved(&self) -> Vec<Change> {
        self.values_of(&self.unsaved)
    }

    pub fn take_unsaved(&mut self) -> Vec<Change> {
        let changes = self.unsaved();
        self.unsaved.clear();
        changes
    }

    /// Notes that the `changes` have been written to the file of this `source`.
    pub fn note_saved(&mut self, changes: &[Change], source: Source) {
        self.in_the_file = self.in_the_file.with_all(changes);
        self.source = source;
    }

    pub fn set_by_hand(&self) -> Vec<Change> {
        self.values_of(&self.set_by_hand)
    }

    /// Whether the `setting` has a value from a flag or a preset, which the next start will not have.
    pub fn holds_for_this_run(&self, setting: Setting) -> bool {
        !self.unsaved.contains(&setting)
            && self.in_force.get(setting) != self.in_the_file.get(setting)
    }

    fn values_of(&self, settings: &[Setting]) -> Vec<Change> {
        let in_order = Setting::ALL.iter().filter(|setting| settings.contains(setting));
        in_order.map(|&setting| self.in_force.get(setting)).collect()
    }
}

//! What settings that the player has set by hand do to a game that is open already.

use crate::config::{Config, Setting};
use crate::engine::{Rules, mix};
use crate::records::{GameRecord, Origin};

/// Some settings that were set by hand, with the config that holds their values.
#[derive(Clone, Copy)]
pub struct Changes<'a> {
    pub settings: &'a [Setting],
    pub config: &'a Config,
}

impl Changes<'_> {
    /// The settings of the game, with these changes made.
    pub fn made_to(self, record: &GameRecord) -> Config {
        let change = |changed: Config, &setting: &Setting| {
            changed.with(setting, &self.config.get(setting)).unwrap_or(changed)
        };
        self.settings.iter().fold(settings_of(record), change)
    }

    /// Whether any of them comes too late for the game.
    pub fn are_too_late_for(self, record: &GameRecord) -> bool {
        let wanted = self.made_to(record);
        let differences = wanted.differences(&settings_of(record), &Setting::OF_A_GAME);
        differences.into_iter().any(|setting| !takes(record, setting, wanted.rules))
    }

    /// The game with those of the changes that it can still take. The `seed` deals any new code.
    pub(super) fn applied_to(self, record: &GameRecord, seed: u64) -> GameRecord {
        let Config { rules, hard, .. } = self.made_to(record);
        let takes_new_rules = rules != record.game.rules() && takes(record, Setting::LENGTH, rules);
        let dealt_again = takes_new_rules.then(|| under_new_rules(record, rules, seed)).flatten();
        let is_hard =
            if takes(record, Setting::HARD, rules) { hard } else { record.game.is_hard() };
        dealt_again.unwrap_or_else(|| record.clone()).in_hard_mode(is_hard)
    }

    /// Whether the secret is now to be shown. None if the changes leave that as it is.
    pub(super) fn reveal_in(self, record: &GameRecord) -> Option<bool> {
        let is_taken = self.settings.contains(&Setting::REVEAL)
            && takes(record, Setting::REVEAL, record.game.rules());
        is_taken.then_some(self.config.reveal_secret)
    }
}

/// The settings that the game was begun with.
fn settings_of(record: &GameRecord) -> Config {
    Config {
        rules: record.game.rules(),
        hard: record.game.is_hard(),
        reveal_secret: record.helped_from == Some(0),
        ..Config::default()
    }
}

/// Whether the game can still take a change of `setting`, which would give it these `rules`.
fn takes(record: &GameRecord, setting: Setting, rules: Rules) -> bool {
    if !record.game.clues().is_empty() || record.game.is_over() {
        return false;
    }
    if setting == Setting::HARD {
        return true;
    }
    if setting == Setting::REVEAL {
        return !record.kind().is_a_contest();
    }
    match record.origin {
        Origin::Random => true,
        Origin::Chosen => rules.check(record.game.secret()).is_ok(),
        // The id of such a game holds its rules.
        Origin::Shared | Origin::Replay | Origin::Daily { .. } => false,
    }
}

fn under_new_rules(record: &GameRecord, rules: Rules, seed: u64) -> Option<GameRecord> {
    let chosen = (record.origin == Origin::Chosen).then(|| record.game.secret());
    let mut fresh = GameRecord::begin(rules, chosen, seed, record.key).ok()?;
    fresh.is_guided = record.is_guided;
    if chosen.is_some() {
        fresh.helped_from = record.helped_from;
    }
    let Some(duel) = &record.duel else { return Some(fresh) };
    let with_the_same_code = fresh.clone().against(duel.opponent, duel.game.secret());
    Some(
        with_the_same_code
            .unwrap_or_else(|_| fresh.against_a_random_code(duel.opponent, mix(seed))),
    )
}

//! What a change of the settings does to a game that is open already.

use crate::config::{Config, Setting};
use crate::engine::mix;
use crate::records::{GameRecord, Origin};

/// Whether the game can still take the value that `config` has for `setting`.
pub fn takes(record: &GameRecord, setting: Setting, config: &Config) -> bool {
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
        Origin::Chosen => config.rules.check(record.game.secret()).is_ok(),
        // The id of such a game holds its rules.
        Origin::Shared | Origin::Replay | Origin::Daily { .. } => false,
    }
}

/// The game with those of the `changes` that it [`takes`]. The `seed` deals any new code.
pub fn applied(record: GameRecord, changes: &[Setting], config: &Config, seed: u64) -> GameRecord {
    let is_taken = |setting| changes.contains(&setting) && takes(&record, setting, config);
    let is_hard = if is_taken(Setting::HARD) { config.hard } else { record.game.is_hard() };
    let has_new_rules = Setting::OF_THE_CODES.into_iter().chain([Setting::ATTEMPTS]).any(is_taken);
    let dealt_again = has_new_rules.then(|| under_new_rules(&record, config, seed)).flatten();
    dealt_again.unwrap_or(record).in_hard_mode(is_hard)
}

fn under_new_rules(record: &GameRecord, config: &Config, seed: u64) -> Option<GameRecord> {
    let chosen = (record.origin == Origin::Chosen).then(|| record.game.secret());
    let mut fresh = GameRecord::begin(config.rules, chosen, seed, record.key).ok()?;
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

//! The flags of a duel, for the full screen and `plain` alike.

use anyhow::{Context, Result};
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};
use strum::VariantArray;

use super::flags::{GameFlags, RuleFlags};
use crate::engine::{Code, Rules};
use crate::records::{GameRecord, Opponent, Record, RecordKind};
use crate::store::Archive;
use crate::text_style::TextStyle;

#[derive(Debug, Args)]
#[command(mut_arg("reveal", |flag| flag.hide(true)))]
pub struct DuelArgs {
    #[command(flatten)]
    pub duel: DuelFlags,
    #[command(flatten)]
    pub game: GameFlags,
}

#[derive(Debug, Default, PartialEq, Eq, Args)]
pub struct DuelFlags {
    /// Whom to play; the adept unless you say
    #[arg(long, value_name = "NAME", ignore_case = true)]
    opponent: Option<Opponent>,
    /// Your own code, which the opponent is to find
    #[arg(long, value_name = "CODE", allow_negative_numbers = true)]
    mine: Option<Code>,
}

impl ValueEnum for Opponent {
    fn value_variants<'a>() -> &'a [Self] {
        Self::VARIANTS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

impl DuelFlags {
    pub fn opponent(&self) -> Opponent {
        self.opponent.unwrap_or(Opponent::Adept)
    }

    pub fn mine(&self, rules: Rules) -> Result<Option<Code>> {
        let checked = |code| {
            rules.check(code).with_context(|| {
                format!("--mine {code} is no code of {}", TextStyle::WORDS.rules(rules))
            })
        };
        self.mine.map(checked).transpose()
    }

    /// The latest unfinished duel that is as the flags describe it. A chosen secret starts anew.
    pub fn saved(&self, flags: &GameFlags, rules: Rules, archive: &mut Archive) -> Option<Record> {
        if flags.code.is_some() {
            return None;
        }
        archive.latest_that(
            &[RecordKind::Game],
            |record| matches!(record, Record::Game(saved) if self.describe(saved, flags, rules)),
        )
    }

    fn describe(&self, saved: &GameRecord, flags: &GameFlags, rules: Rules) -> bool {
        let Some(duel) = &saved.duel else { return false };
        let has_the_opponent = self.opponent.is_none_or(|opponent| opponent == duel.opponent);
        let has_my_code = self.mine.is_none_or(|mine| mine == duel.game.secret());
        let has_the_rules = flags.rules == RuleFlags::default() || rules == saved.game.rules();
        let has_the_mode = flags.mode.over(saved.game.is_hard()) == saved.game.is_hard();
        has_the_opponent && has_my_code && has_the_rules && has_the_mode
    }
}

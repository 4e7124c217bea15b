//! The flags of a duel, for the full screen and `plain` alike.

use anyhow::{Context, Result};
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};
use strum::VariantArray;

use super::flags::GameFlags;
use crate::engine::{Code, GameId, Rules};
use crate::play::arrival::DuelWish;
use crate::records::Opponent;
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
    /// Whom to play; otherwise your unfinished match goes on, or else it is the adept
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
    pub fn names_own_code(&self) -> bool {
        self.mine.is_some()
    }

    pub fn wish(&self, rules: Rules, secret: Option<GameId>) -> Result<DuelWish> {
        let checked = |code| {
            rules.check(code).with_context(|| {
                format!("--mine {code} is no code of {}", TextStyle::WORDS.rules(rules))
            })
        };
        Ok(DuelWish {
            rules,
            opponent: self.opponent,
            mine: self.mine.map(checked).transpose()?,
            secret,
        })
    }
}

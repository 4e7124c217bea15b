//! The flags that set a game up, and how they combine with the config.

use anyhow::{Context, Result, bail};
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};
use strum::VariantArray;

use crate::config::Setting;
use crate::engine::{Alphabet, Code, Preset, Rules, RulesError};

#[derive(Debug, Default, PartialEq, Eq, Args)]
pub struct RuleFlags {
    /// Start from these rules; the other flags beat it
    #[arg(long, value_name = "NAME", ignore_case = true)]
    preset: Option<Preset>,
    /// Digits in the secret: 3, 4 or 5
    #[arg(short = 'n', long, value_name = "N", value_parser = length, allow_negative_numbers = true)]
    length: Option<usize>,

    /// Allow a digit to be repeated
    #[arg(long, conflicts_with = "no_duplicates")]
    duplicates: bool,

    /// Allow no digit to be repeated
    #[arg(long)]
    no_duplicates: bool,

    /// Play with the digits 0 to K-1, for K from 6 to 10
    #[arg(long, value_name = "K", value_parser = symbols, allow_negative_numbers = true)]
    symbols: Option<u8>,

    /// Guesses allowed: 1 to 999, or unlimited
    #[arg(short = 't', long, value_name = "N", value_parser = attempts, allow_negative_numbers = true)]
    attempts: Option<Attempts>,
}

#[derive(Debug, Default, PartialEq, Eq, Args)]
pub struct HardFlags {
    /// Hard mode: each guess must fit all the clues so far
    #[arg(long, conflicts_with = "no_hard")]
    pub hard: bool,

    /// Allow any guess, whatever the config says
    #[arg(long)]
    no_hard: bool,
}

impl HardFlags {
    pub fn over(&self, config: bool) -> bool {
        self.hard || config && !self.no_hard
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Attempts(Option<usize>);

#[derive(Debug, Default, PartialEq, Eq, Args)]
pub struct GameFlags {
    #[command(flatten)]
    pub rules: RuleFlags,

    #[command(flatten)]
    pub mode: HardFlags,

    /// Use this secret instead of a random one
    #[arg(short, long, allow_negative_numbers = true)]
    pub code: Option<Code>,

    /// Show the secret from the start
    #[arg(long)]
    pub reveal: bool,
}

impl RuleFlags {
    /// `rules` with all that the flags say.
    pub fn over(&self, rules: Rules) -> Result<Rules, RulesError> {
        let rules = self.preset.map_or(rules, |preset| preset.over(rules));
        let rules = rules
            .with_duplicates(self.duplicates().unwrap_or(rules.duplicates()))
            .with_length(self.length.unwrap_or(rules.length()))?
            .with_symbols(self.symbols.unwrap_or(rules.symbols()))?;
        match self.attempts {
            Some(Attempts(Some(limit))) => rules.with_attempts(limit),
            Some(Attempts(None)) => Ok(rules.with_unlimited_attempts()),
            None => Ok(rules),
        }
    }

    pub fn sets_attempts(&self) -> bool {
        self.attempts.is_some()
    }

    pub fn duplicates(&self) -> Option<bool> {
        let given = (self.duplicates || self.no_duplicates).then_some(self.duplicates);
        given.or(self.preset_rules().map(Rules::duplicates))
    }

    pub fn length(&self) -> Option<usize> {
        self.length.or(self.preset_rules().map(Rules::length))
    }

    fn preset_rules(&self) -> Option<Rules> {
        Some(self.preset?.over(Rules::default()))
    }
}

impl ValueEnum for Preset {
    fn value_variants<'a>() -> &'a [Self] {
        Self::VARIANTS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(self.over(Rules::default()).to_string()))
    }
}

#[derive(Debug, Default, PartialEq, Eq, Args)]
pub struct PieceFlags {
    /// Your board's pieces, as six to ten letters or digits, such as RGBYOP
    #[arg(long)]
    pub pieces: Option<Alphabet>,
    /// Count the digits from 1 instead of 0
    #[arg(long, conflicts_with = "pieces")]
    from_one: bool,
}

impl PieceFlags {
    pub fn alphabet(&self) -> Alphabet {
        self.pieces.unwrap_or(if self.from_one { Alphabet::FROM_ONE } else { Alphabet::DIGITS })
    }

    /// `defaults` with all that the `flags` say, and as many symbols as there are pieces.
    pub fn rules(&self, flags: &RuleFlags, defaults: Rules) -> Result<Rules> {
        let rules = flags.over(defaults)?;
        let count = self.alphabet().count();
        let symbols = if self.pieces.is_some() { count } else { rules.symbols().min(count) };
        if let Some(given) = flags.symbols.filter(|&given| given != symbols) {
            bail!(
                "--symbols {given} does not go with the {count} pieces {}",
                self.alphabet().range(count)
            );
        }
        Ok(rules.with_symbols(symbols)?)
    }
}

impl GameFlags {
    /// `defaults`, widened to fit `--code`, with all that the flags say.
    pub fn rules_over(&self, defaults: Rules) -> Result<Rules> {
        let Some(code) = self.code else { return Ok(self.rules.over(defaults)?) };
        let mut fitted = defaults.with_length(code.digits().len())?;
        fitted = fitted.with_duplicates(fitted.duplicates() || code.repeated_digit().is_some());
        if fitted.check(code).is_err() {
            fitted = fitted.with_symbols(Code::BASE)?;
        }
        let rules = self.rules.over(fitted)?;
        rules.check(code).with_context(|| format!("--code {code} goes against the other flags"))?;
        Ok(rules)
    }
}

/// Text that is no number is refused in the same words as a number out of range.
fn number(text: &str) -> usize {
    text.parse().unwrap_or(0)
}

fn length(text: &str) -> Result<usize, RulesError> {
    Rules::default().with_length(number(text)).map(Rules::length)
}

fn symbols(text: &str) -> Result<u8, RulesError> {
    Rules::default().with_symbols(number(text)).map(Rules::symbols)
}

fn attempts(text: &str) -> Result<Attempts, RulesError> {
    if text.eq_ignore_ascii_case(Setting::UNLIMITED) {
        return Ok(Attempts(None));
    }
    Rules::default().with_attempts(number(text)).map(|rules| Attempts(rules.attempts()))
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::cli::Args;
    use crate::engine::testing::rules;

    fn resolve(flags: &str, defaults: Rules) -> Result<Rules> {
        Args::try_parse_from(format!("mastermind {flags}").split_whitespace())?
            .game
            .rules_over(defaults)
    }

    #[test]
    fn flags_beat_the_config_and_leave_the_rest_to_it() {
        let config = rules(5, 8, true);
        assert_eq!(resolve("", config).unwrap(), config);
        assert_eq!(resolve("-n 3 --no-duplicates", config).unwrap(), rules(3, 8, false));
        assert_eq!(resolve("-t Unlimited", config).unwrap(), config.with_unlimited_attempts());
    }

    #[test]
    fn a_preset_beats_the_config_and_any_other_flag_beats_the_preset() {
        let config = rules(5, 8, false);
        assert_eq!(resolve("--preset Classic", config).unwrap(), rules(4, 6, true));
        assert_eq!(
            resolve("-n 3 --preset classic --no-duplicates", config).unwrap(),
            rules(3, 6, false)
        );
    }

    #[test]
    fn a_code_implies_the_rules_that_it_needs() {
        assert_eq!(resolve("--code 007", rules(5, 6, false)).unwrap(), rules(3, 10, true));
        assert_eq!(resolve("--code 0123", rules(5, 6, true)).unwrap(), rules(4, 6, true));
    }

    #[test]
    fn a_code_against_an_explicit_flag_is_an_error() {
        for (flags, cause) in [
            ("-n 4", "it needs 4 digits"),
            ("--no-duplicates", "0 is repeated"),
            ("--symbols 6", "0 to 5"),
        ] {
            let error = resolve(&format!("--code 007 {flags}"), Rules::default()).unwrap_err();
            assert!(format!("{error:#}").contains(cause), "{error:#}");
        }
    }
}

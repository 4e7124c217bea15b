//! `mastermind analyze`: plays a strategy against every secret.

use std::io::{self, BufWriter, Write};

use anyhow::anyhow;
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};
use indicatif::ProgressBar;

use super::failure::{Failure, OrUsage};
use super::flags::{HardFlags, RuleFlags};
use super::histogram::histogram;
use crate::average::average;
use crate::config::Config;
use crate::engine::{Code, Rules};
use crate::solver::{self, Strategy};

#[derive(Debug, Args)]
#[command(after_help = "Example:\n  mastermind analyze --symbols 6 --duplicates --strategy knuth")]
pub struct AnalyzeArgs {
    #[command(flatten)]
    rules: RuleFlags,

    #[command(flatten)]
    mode: HardFlags,

    /// How to choose the guesses
    #[arg(long, default_value = "best", ignore_case = true)]
    strategy: Strategy,

    /// Print each game's guesses instead, the secret last
    #[arg(long)]
    games: bool,
}

impl ValueEnum for Strategy {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Best, Self::Optimal, Self::Greedy, Self::Knuth]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Best => PossibleValue::new("best").help("what hints use"),
            Self::Optimal => PossibleValue::new("optimal").help("the exact search, without books"),
            Self::Greedy => {
                PossibleValue::new("greedy").help("the most even split, one guess ahead")
            }
            Self::Knuth => PossibleValue::new("knuth").help("the smallest largest part"),
        })
    }
}

pub fn run(args: &AnalyzeArgs, config: &Config) -> Result<(), Failure> {
    let rules = args.rules.over(config.rules.with_unlimited_attempts()).or_usage()?;
    let progress = ProgressBar::no_length();
    let is_hard = args.mode.over(config.hard);
    let games = solver::play_every_secret(rules, is_hard, args.strategy, &|done, all| {
        progress.set_length(all as u64);
        progress.set_position(done as u64);
    });
    progress.finish_and_clear();
    let games = games.ok_or_else(|| {
        Failure::Usage(anyhow!(
            "the exact search of {rules} would need over 1 GiB: try --strategy best"
        ))
    })?;

    let mut out = BufWriter::new(io::stdout().lock());
    if args.games {
        games.iter().try_for_each(|game| print_game(&mut out, game))?;
    } else {
        writeln!(out, "Rules: {rules}{}", if is_hard { ", hard mode" } else { "" })?;
        print_summary(&mut out, &games, rules)?;
    }
    Ok(out.flush()?)
}

fn print_game(out: &mut impl Write, guesses: &[Code]) -> io::Result<()> {
    writeln!(out, "{}", guesses.iter().map(Code::to_string).collect::<Vec<_>>().join(" "))
}

fn print_summary(out: &mut impl Write, games: &[Vec<Code>], rules: Rules) -> io::Result<()> {
    let lengths = || games.iter().map(Vec::len);
    let total = lengths().sum();
    let worst = lengths().max().unwrap_or(0);
    writeln!(out, "Secrets: {}", games.len())?;
    writeln!(out, "Total guesses: {total}")?;
    writeln!(out, "Average: {:.4}", average(total, games.len()))?;
    writeln!(out, "Worst case: {worst}")?;
    if let Some(limit) = rules.attempts() {
        let in_time = lengths().filter(|&length| length <= limit).count();
        writeln!(out, "Won within {}: {in_time} of {}", rules.limit(), games.len())?;
    }
    writeln!(out, "\nGuesses  Games")?;
    let counts =
        (1..=worst).map(|guesses| (guesses, lengths().filter(|&length| length == guesses).count()));
    write!(out, "{}", histogram(&counts.collect::<Vec<_>>()))
}

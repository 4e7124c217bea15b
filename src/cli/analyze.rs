//! `mastermind analyze`: plays a strategy against every secret.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::Context;
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};
use indicatif::ProgressBar;

use super::failure::{Failure, OrUsage};
use super::flags::RuleFlags;
use super::histogram::histogram;
use crate::average::average;
use crate::config::Config;
use crate::engine::Code;
use crate::solver::{self, EDITIONS, Strategy};

#[derive(Debug, Args)]
#[command(after_help = "Example:\n  mastermind analyze --symbols 6 --duplicates --strategy knuth")]
pub struct AnalyzeArgs {
    #[command(flatten)]
    rules: RuleFlags,

    /// How to choose the guesses
    #[arg(long, default_value = "best", ignore_case = true)]
    strategy: Strategy,

    /// Print each game's guesses instead, the secret last
    #[arg(long)]
    games: bool,
}

impl ValueEnum for Strategy {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Best, Self::Greedy, Self::Knuth]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Best => PossibleValue::new("best").help("what hints use"),
            Self::Greedy => PossibleValue::new("greedy").help("the live search, without books"),
            Self::Knuth => PossibleValue::new("knuth").help("the smallest largest part"),
        })
    }
}

pub fn run(args: &AnalyzeArgs, config: &Config) -> Result<(), Failure> {
    let rules = args.rules.over(config.rules).or_usage()?;
    let progress = progress_bar(rules.code_count().into());
    let games = solver::play_every_secret(rules, args.strategy, &|| progress.inc(1));
    progress.finish_and_clear();

    let mut out = BufWriter::new(io::stdout().lock());
    if args.games {
        games.iter().try_for_each(|game| print_game(&mut out, game))?;
    } else {
        writeln!(out, "Rules: {rules}")?;
        print_summary(&mut out, &games)?;
    }
    Ok(out.flush()?)
}

/// Makes all the opening books afresh.
pub fn write_books(folder: &Path) -> Result<(), Failure> {
    fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    for edition in EDITIONS {
        let ((text, total), path) = (edition.compile(), folder.join(edition.file_name));
        fs::write(&path, text).with_context(|| path.display().to_string())?;
        writeln!(io::stdout(), "{}: {total} guesses", edition.file_name)?;
    }
    Ok(())
}

/// A bar on stderr, if that is a terminal.
fn progress_bar(length: u64) -> ProgressBar {
    let bar = ProgressBar::new(length);
    bar.set_style(bar.style().progress_chars("#>-"));
    bar
}

fn print_game(out: &mut impl Write, guesses: &[Code]) -> io::Result<()> {
    writeln!(out, "{}", guesses.iter().map(Code::to_string).collect::<Vec<_>>().join(" "))
}

fn print_summary(out: &mut impl Write, games: &[Vec<Code>]) -> io::Result<()> {
    let lengths = || games.iter().map(Vec::len);
    let (total, worst) = (lengths().sum(), lengths().max().unwrap_or(0));
    writeln!(out, "Secrets: {}", games.len())?;
    writeln!(out, "Total guesses: {total}")?;
    writeln!(out, "Average: {:.4}", average(total, games.len()))?;
    writeln!(out, "Worst case: {worst}\n\nGuesses  Games")?;
    let counts =
        (1..=worst).map(|guesses| (guesses, lengths().filter(|&length| length == guesses).count()));
    write!(out, "{}", histogram(&counts.collect::<Vec<_>>()))
}

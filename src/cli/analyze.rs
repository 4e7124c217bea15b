//! `mastermind analyze`: plays a strategy against every secret.

use std::io::{self, BufWriter, Write};

use anyhow::anyhow;
use clap::{Args, ValueEnum};
use itertools::Either::{self, Left, Right};

use super::failure::{Failure, OrUsage};
use super::flags::{HardFlags, RuleFlags};
use super::histogram::histogram;
use super::progress::progress_bar;
use crate::average::average;
use crate::config::Config;
use crate::engine::{Code, Rules};
use crate::play::Pupil;
use crate::records::{Opponent, Skill};
use crate::solver::{self, Strategy};

#[derive(Debug, Args)]
#[command(after_help = "Example:\n  mastermind analyze --symbols 6 --duplicates --strategy knuth")]
pub struct AnalyzeArgs {
    #[command(flatten)]
    rules: RuleFlags,

    #[command(flatten)]
    mode: HardFlags,

    /// Who chooses the guesses
    #[arg(long, default_value = "best", ignore_case = true)]
    strategy: StrategyName,
    /// Print each game's guesses instead, the secret last
    #[arg(long)]
    games: bool,
    /// For a simulated player: play so many games, instead of one against each secret
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    sample: Option<u32>,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum StrategyName {
    /// What hints use
    Best,
    /// The exact search, without books
    Optimal,
    /// The guess that splits the codes most evenly
    Greedy,
    /// The guess whose worst answer leaves the fewest codes
    Knuth,
    /// A simulated player who has had only the lesson on pegs
    Novice,
    /// One who has had the lessons up to one-clue
    OneClue,
    /// One who has had the lessons up to counting
    Apprentice,
    /// One who has had the lessons up to fitting
    Adept,
    /// One who has had the lessons up to opening
    Opening,
    /// One who has had the lessons up to splitting
    Splitting,
    /// The strongest opponent, who plays as best does
    Coach,
}

impl StrategyName {
    fn method(self) -> Either<Strategy, Pupil> {
        let opponent = |opponent: Opponent| opponent.pupil().map_or(Left(Strategy::Best), Right);
        match self {
            Self::Best => Left(Strategy::Best),
            Self::Optimal => Left(Strategy::Optimal),
            Self::Greedy => Left(Strategy::Greedy),
            Self::Knuth => Left(Strategy::Knuth),
            Self::OneClue => Right(Pupil { learnt: Skill::OneClue }),
            Self::Opening => Right(Pupil { learnt: Skill::Opening }),
            Self::Splitting => Right(Pupil { learnt: Skill::Splitting }),
            Self::Novice => opponent(Opponent::Novice),
            Self::Apprentice => opponent(Opponent::Apprentice),
            Self::Adept => opponent(Opponent::Adept),
            Self::Coach => opponent(Opponent::Coach),
        }
    }
}

pub fn run(args: &AnalyzeArgs, config: &Config) -> Result<(), Failure> {
    let rules = args.rules.over(config.rules.with_unlimited_attempts()).or_usage()?;
    let is_hard = args.mode.over(config.hard);
    let progress = progress_bar();
    let games = match args.strategy.method() {
        Right(pupil) => {
            let count = args.sample.unwrap_or(rules.code_count());
            progress.set_length(count.into());
            Ok(pupil.play_many(rules, is_hard, count, &|| progress.inc(1)))
        }
        Left(_) if args.sample.is_some() => {
            Err(anyhow!("--sample goes with a simulated player, such as --strategy adept"))
        }
        Left(strategy) => {
            let on_progress = |done, all| {
                progress.set_length(all as u64);
                progress.set_position(done as u64);
            };
            solver::play_every_secret(rules, is_hard, strategy, &on_progress).ok_or_else(|| {
                anyhow!("{rules} is too large a game for the exact search: try --strategy best")
            })
        }
    };
    progress.finish_and_clear();
    let games = games.or_usage()?;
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
    let is_a_sample = games.len() != rules.code_count() as usize;
    writeln!(out, "{}: {}", if is_a_sample { "Games" } else { "Secrets" }, games.len())?;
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

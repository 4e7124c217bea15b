use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::analyze::AnalyzeArgs;
use super::flags::{GameFlags, RuleFlags};
use super::hint::HintArgs;

const EXAMPLES: &str = "\
Examples:
  mastermind                            choose the settings and play
  mastermind -n 5 --duplicates          a harder game, at once
  mastermind --symbols 6 --duplicates   the classic board game
  mastermind --code 7582                a secret of your choice, for a friend
  mastermind plain                      questions and answers, no full screen
  mastermind hint 0123=0,1 4567=1,1     what to play next

Flags beat the defaults, which come from the first of --config FILE,
./config.toml and ~/.config/mastermind/config.toml.";

/// Find the secret number from the pegs that your guesses earn.
#[derive(Debug, Parser)]
#[command(name = "mastermind", version, after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[command(flatten)]
    pub game: GameFlags,

    /// Read the defaults from this file
    #[arg(long, global = true, value_name = "FILE", display_order = 100)]
    pub config: Option<PathBuf>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Let the computer break a code of yours
    Solve(RuleFlags),
    /// Play as questions and answers, in plain text
    Plain(GameFlags),
    /// Print the best next guess
    Hint(HintArgs),
    /// Play a strategy against every secret
    Analyze(AnalyzeArgs),
    /// Make the opening books afresh
    #[command(hide = true)]
    Books { folder: PathBuf },
}

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::flags::GameFlags;

const EXAMPLES: &str = "\
Examples:
  mastermind                            choose the settings and play
  mastermind -n 5 --duplicates          a harder game, at once
  mastermind --symbols 6 --duplicates   the classic board game
  mastermind --code 7582                a secret of your choice, for a friend
  mastermind plain                      questions and answers, no full screen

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
    /// Play as questions and answers, in plain text
    Plain(GameFlags),
}

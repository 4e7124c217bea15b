use std::path::PathBuf;
use std::sync::LazyLock;

use clap::builder::PossibleValue;
use clap::{Parser, Subcommand, ValueEnum};
use clap_complete::Shell;
use jiff::civil::Date;

use super::analyze::AnalyzeArgs;
use super::books::BooksArgs;
use super::duel::DuelArgs;
use super::flags::{GameFlags, HardFlags, PieceFlags, RuleFlags};
use super::hint::HintArgs;
use super::plain_games::PlainArgs;
use super::puzzle::PuzzleArgs;
use super::review::ReviewArgs;
use crate::records::{Invitation, Topic};
use crate::wording::course;

const EXAMPLES: &str = "\
Examples:
  mastermind                            resume a game, or go to the home screen
  mastermind -n 5 --duplicates          a harder game, at once
  mastermind --preset classic           the classic board game
  mastermind --code 7582                a secret of your choice, for a friend
  mastermind duel --opponent novice     a race against the computer
  mastermind learn                      the course
  mastermind daily                      today's game
  mastermind puzzle --grade hard        clues that only one code fits
  mastermind plain                      questions and answers, no full screen
  mastermind hint --explain 0123=0,1    what follows, and what to play next
  mastermind review 0123=0,1 4567=1,1   what each guess of any game cost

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

    /// Play the game with this id
    #[arg(long = "game", value_name = "ID", conflicts_with_all = ["RuleFlags", "code"])]
    pub id: Option<Invitation>,

    /// Read the defaults from this file
    #[arg(long, global = true, value_name = "FILE", display_order = 100)]
    pub config: Option<PathBuf>,
}

// Deferred, so that only the chosen subcommand's flags are built.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Take a short course in how good players think
    Learn {
        /// Open this lesson at once, or Practice
        #[arg(ignore_case = true)]
        skill: Option<Topic>,

        #[command(flatten)]
        rules: RuleFlags,
    },
    /// Race the computer to find each other's code; three wins take the match
    Duel(DuelArgs),
    /// Play the day's game, which is the same for everybody
    Daily {
        /// An earlier day
        #[arg(value_name = "YYYY-MM-DD", value_parser = date)]
        date: Option<Date>,

        #[command(flatten)]
        mode: HardFlags,
    },
    /// Solve a puzzle: clues that exactly one code fits
    Puzzle(PuzzleArgs),
    /// Let the computer break a code of yours
    Solve {
        #[command(flatten)]
        rules: RuleFlags,
        #[command(flatten)]
        pieces: PieceFlags,
    },
    /// Play as questions and answers, in plain text
    Plain(PlainArgs),
    /// Print the best next guess
    Hint(HintArgs),
    /// Judge the guesses of any game
    Review(ReviewArgs),
    /// Play a strategy against every secret
    Analyze(AnalyzeArgs),
    /// Print your statistics
    Stats {
        /// Print a JSON object
        #[arg(long)]
        json: bool,
    },
    /// Print the completion script for a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: Shell,
    },
    /// Make the opening books, or improve those in a folder
    #[command(hide = true)]
    Books(BooksArgs),
}

impl ValueEnum for Topic {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<Topic>> = LazyLock::new(Topic::all);
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(course::summary(*self)))
    }
}

pub fn date(text: &str) -> Result<Date, &'static str> {
    // Without this check, 25-03-14 would be read as a day in the year 25.
    let has_whole_year = text.split('-').next().is_some_and(|year| year.len() == 4);
    Date::strptime("%F", text)
        .ok()
        .filter(|_| has_whole_year)
        .ok_or("it must be a day of the calendar, as YYYY-MM-DD")
}

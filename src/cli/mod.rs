//! The command lines, and what each of them starts.

mod analyze;
mod args;
mod books;
mod clues;
mod completions;
mod duel;
mod environment;
mod failure;
mod flags;
mod full_screen;
mod hint;
mod histogram;
mod launch;
mod plain_games;
mod plain_store;
mod progress;
mod puzzle;
mod ratings;
mod review;
mod stats;

use std::env;
use std::path::Path;
use std::process::ExitCode;

use anyhow::anyhow;

use self::args::{Args, Command};
use self::failure::{Failure, OrUsage, warn};
use self::flags::GameFlags;
use self::launch::Asked;
use crate::store::{self, ConfigFile};

/// Runs the `mastermind` program with this process's arguments.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     mastermind::run()
/// }
/// ```
#[must_use]
pub fn run() -> ExitCode {
    failure::conclude(dispatch)
}

/// Runs the `my_mastermind` program with this process's arguments.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     mastermind::run_classic()
/// }
/// ```
#[must_use]
pub fn run_classic() -> ExitCode {
    failure::conclude(plain_games::classic)
}

fn dispatch(args: &Args) -> Result<(), Failure> {
    if args.command.is_some() && (args.game != GameFlags::default() || args.id.is_some()) {
        return Err(Failure::Usage(anyhow!(
            "flags go after the command, as in `mastermind plain -n 3`"
        )));
    }
    // With this signal caught, a limit on file size gives an error and does not kill the game.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())?;

    // Only the commands that need the config read it, so that a broken one stops no other.
    let load = || {
        let defaults = environment::defaults(|name| env::var(name).ok());
        ConfigFile::load(
            args.config.as_deref(),
            Path::new("."),
            store::config_folder().as_deref(),
            &defaults,
        )
        .or_usage()
    };
    // The full screen shows such a warning itself.
    let load_and_warn = || {
        let (file, config) = load()?;
        warn(file.source().warning());
        Ok::<_, Failure>(config)
    };
    match &args.command {
        None => {
            let asked = match args.id {
                Some(id) => Asked::Invited(id, &args.game),
                None if args.game == GameFlags::default() => Asked::Nothing,
                None => Asked::Game(&args.game),
            };
            full_screen::play(asked, load()?)
        }
        Some(Command::Daily { date, mode }) => {
            full_screen::play(Asked::Daily(*date, mode), load()?)
        }
        Some(Command::Duel(args)) => {
            full_screen::play(Asked::Duel(&args.duel, &args.game), load()?)
        }
        Some(Command::Learn { skill, rules }) => {
            full_screen::play(Asked::Learn(*skill, rules), load()?)
        }
        Some(Command::Puzzle(args)) if args.json => puzzle::print(args, &load_and_warn()?),
        Some(Command::Puzzle(args)) => {
            full_screen::play(Asked::Puzzle(&args.given, &args.rules, args.grade), load()?)
        }
        Some(Command::Solve { rules, pieces }) => {
            full_screen::play(Asked::Solve(rules, pieces), load()?)
        }
        Some(Command::Plain(args)) => plain_games::plain(args, load_and_warn()?),
        Some(Command::Hint(args)) => hint::run(args, &load_and_warn()?),
        Some(Command::Review(args)) => review::run(args, &load_and_warn()?),
        Some(Command::Analyze(args)) => analyze::run(args, &load_and_warn()?),
        Some(Command::Stats { json }) => stats::run(*json),
        Some(Command::Completions { shell }) => completions::print(*shell),
        Some(Command::Books(args)) => books::run(args),
    }
}

//! The command lines, and what each of them starts.

mod args;
mod failure;
mod flags;
mod full_screen;

use std::path::Path;
use std::process::ExitCode;

use self::args::Args;
use self::failure::{Failure, OrUsage};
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

fn dispatch(args: &Args) -> Result<(), Failure> {
    let own_folder = store::config_folder();
    let (file, config) =
        ConfigFile::load(args.config.as_deref(), Path::new("."), own_folder.as_deref())
            .or_usage()?;
    full_screen::play(&args.game, config, file)
}

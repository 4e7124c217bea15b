//! `mastermind completions`: the script that lets a shell complete commands, flags and values.

use std::io::{self, Write};

use clap::{Arg, Command, CommandFactory, ValueHint};
use clap_complete::Shell;

use super::args::Args;
use super::failure::Failure;

pub fn print(shell: Shell) -> Result<(), Failure> {
    let mut all = Args::command();
    // The subcommands' flags are deferred, and exist only after this.
    all.build();
    let mut program = without_the_hidden(&all);

    // Gathered first, because `generate` panics if a pipe closes under it.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "mastermind", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// A copy of the `command` with only what its help lists, as `generate` would offer the rest too.
fn without_the_hidden(command: &Command) -> Command {
    let args = command.get_arguments().filter(|arg| !arg.is_hide_set());
    let subcommands = command.get_subcommands().filter(|command| !command.is_hide_set());
    Command::new(command.get_name().to_owned())
        .about(command.get_about().cloned().unwrap_or_default())
        .version(env!("CARGO_PKG_VERSION"))
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        // A conflict may name a hidden flag.
        .args(args.map(|arg| {
            without_file_names(arg.clone().conflicts_with(clap::builder::Resettable::Reset))
        }))
        .subcommands(subcommands.map(without_the_hidden))
}

/// A shell offers file names for any value of which it is told nothing.
fn without_file_names(arg: Arg) -> Arg {
    let is_unknown = arg.get_action().takes_values() && arg.get_value_hint() == ValueHint::Unknown;
    if is_unknown { arg.value_hint(ValueHint::Other) } else { arg }
}

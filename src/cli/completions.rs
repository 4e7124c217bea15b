//! `mastermind completions`: the script that lets a shell complete commands, flags and values.

use std::io::{self, Write};

use clap::{Arg, Command, CommandFactory, ValueHint};
use clap_complete::Shell;

use super::args::Args;
use super::failure::Failure;

pub fn print(shell: Shell) -> Result<(), Failure> {
    // `generate` would offer the hidden commands too.
    let all = Args::command();
    let listed = all.get_subcommands().filter(|command| !command.is_hide_set()).cloned();
    let mut program = Command::new("mastermind")
        .version(env!("CARGO_PKG_VERSION"))
        .args(all.get_arguments())
        .groups(all.get_groups())
        .subcommands(listed);
    // The subcommands' flags are deferred, and exist only after this.
    program.build();
    let mut program = program
        .mut_args(without_file_names)
        .mut_subcommands(|command| command.mut_args(without_file_names));

    // Gathered first, because `generate` panics if a pipe closes under it.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "mastermind", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// A shell offers file names for any value of which it is told nothing.
fn without_file_names(arg: Arg) -> Arg {
    let is_unknown = arg.get_action().takes_values() && arg.get_value_hint() == ValueHint::Unknown;
    if is_unknown { arg.value_hint(ValueHint::Other) } else { arg }
}

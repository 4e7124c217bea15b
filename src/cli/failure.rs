//! How a command ends: its message on stderr and its exit code.

use std::env;
use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;
use clap::error::{ContextKind, ContextValue};

use crate::engine::retyped;
use crate::english::excerpt;

#[derive(Debug)]
pub enum Failure {
    /// The flags or the config are at fault.
    Usage(anyhow::Error),
    Other(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Other(error.into())
    }
}

pub trait OrUsage<T> {
    fn or_usage(self) -> Result<T, Failure>;
}

impl<T, E: Into<anyhow::Error>> OrUsage<T> for Result<T, E> {
    fn or_usage(self) -> Result<T, Failure> {
        self.map_err(|error| Failure::Usage(error.into()))
    }
}

/// Parses the arguments, runs `command` on them and reports how it went.
pub fn conclude<A: Parser>(command: impl FnOnce(&A) -> Result<(), Failure>) -> ExitCode {
    let args = A::try_parse_from(env::args_os().map(with_plain_dashes))
        .unwrap_or_else(|error| defused(error).exit());
    let (error, code) = match command(&args) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Other(error)) if is_closed_pipe(&error) => return ExitCode::SUCCESS,
        Err(Failure::Other(error)) => (error, 1),
        Err(Failure::Usage(error)) => (error, 2),
    };
    complain(&format!("error: {error:#}"));
    ExitCode::from(code)
}

/// Takes `—game` for `--game`, as a command that was sent through a messenger may come so.
fn with_plain_dashes(argument: OsString) -> OsString {
    let is_flag = |text: &String| {
        text.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_lowercase))
    };
    let changed = argument.to_str().filter(|text| !text.starts_with('-')).map(retyped);
    changed.filter(is_flag).map_or(argument, OsString::from)
}

pub fn warn(warnings: impl IntoIterator<Item = String>) {
    for warning in warnings {
        complain(&format!("warning: {warning}"));
    }
}

/// Writes a line to stderr. If that fails, there is nowhere left to say so.
fn complain(text: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// Shortens and escapes the bad arguments, which clap would quote as they came.
fn defused(mut error: clap::Error) -> clap::Error {
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::InvalidSubcommand]
    {
        if let Some(ContextValue::String(text)) = error.get(kind) {
            error.insert(kind, ContextValue::String(printable(&excerpt(text))));
        }
    }
    error.remove(ContextKind::Suggested);
    error
}

/// `text` with its control characters spelt out, so that the terminal obeys none of them.
fn printable(text: &str) -> String {
    let spelt = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    text.chars().map(spelt).collect()
}

//! Starts the two games that are played over standard input.

use std::io::{self, IsTerminal};
use std::num::{IntErrorKind, NonZeroUsize};

use clap::Parser;

use super::failure::{Failure, OrUsage};
use super::flags::GameFlags;
use crate::config::Config;
use crate::engine::Code;
use crate::line::plain::{self, Script, Topic};
use crate::line::{Dialogue, classic};

/// Find the secret code: 4 distinct pieces from 0 to 8. Type one guess per line.
#[derive(Debug, Parser)]
#[command(name = "my_mastermind", version, after_help = "Example:\n  my_mastermind -c 0123 -t 5")]
pub struct ClassicArgs {
    /// Use this secret instead of a random one
    #[arg(short, value_parser = secret, allow_negative_numbers = true)]
    code: Option<Code>,

    /// Guesses allowed
    #[arg(short = 't', default_value = "10", value_parser = attempts, allow_negative_numbers = true)]
    attempts: NonZeroUsize,
}

pub fn classic(args: &ClassicArgs) -> Result<(), Failure> {
    let secret = args.code.unwrap_or_else(|| classic::rules().random_code(&mut rand::rng()));
    converse(false, |dialogue| classic::play(dialogue, secret, args.attempts))
}

pub fn plain(flags: &GameFlags, config: &Config) -> Result<(), Failure> {
    let defaults = config.rules.with_symbols(Code::BASE)?.with_unlimited_attempts();
    let repeats = flags.code.and_then(Code::repeated_digit).is_some();
    let answered = [
        (flags.rules.length.is_some() || flags.code.is_some()).then_some(Topic::Length),
        (flags.rules.duplicates().is_some() || repeats).then_some(Topic::Duplicates),
        flags.reveal.then_some(Topic::Reveal),
    ];
    let script = Script {
        rules: flags.rules_over(defaults).or_usage()?,
        secret: flags.code,
        reveal: flags.reveal || config.reveal_secret,
        answered: answered.into_iter().flatten().collect(),
    };
    let echoes = io::stdin().is_terminal() && io::stdout().is_terminal();
    converse(!echoes, |dialogue| plain::play(dialogue, &script, &mut rand::rng()))
}

fn converse(
    ends_prompts: bool,
    game: impl FnOnce(&mut Dialogue) -> io::Result<()>,
) -> Result<(), Failure> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut dialogue = Dialogue::new(&mut input, &mut output).ending_prompts(ends_prompts);
    game(&mut dialogue)?;
    Ok(dialogue.close()?)
}

fn secret(text: &str) -> Result<Code, &'static str> {
    classic::rules().read(text).map_err(|_| "the code must be 4 distinct pieces from 0 to 8")
}

fn attempts(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse::<NonZeroUsize>().or_else(|error| match error.kind() {
        IntErrorKind::PosOverflow => Ok(NonZeroUsize::MAX),
        _ => Err("attempts must be a positive whole number"),
    })
}

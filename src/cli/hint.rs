//! `mastermind hint`: the best next guess, for a game played anywhere.

use std::io::{self, Write};

use anyhow::anyhow;
use clap::Args;
use serde_json::json;

use super::failure::{Failure, OrUsage};
use super::flags::RuleFlags;
use crate::config::Config;
use crate::engine::{Clue, CodeError, Feedback};
use crate::english::listed;
use crate::solver::{ClueError, advise};

#[derive(Debug, Args)]
#[command(after_help = "Example:\n  mastermind hint --length 4 --no-duplicates 0123=0,1 4567=1,1")]
pub struct HintArgs {
    #[command(flatten)]
    rules: RuleFlags,

    /// Print a JSON object
    #[arg(long)]
    json: bool,

    /// The guesses so far, each with its pegs
    #[arg(value_name = "GUESS=EXACT,MISPLACED", value_parser = clue)]
    clues: Vec<Clue>,
}

pub fn run(args: &HintArgs, config: &Config) -> Result<(), Failure> {
    let rules = args.rules.over(config.rules).or_usage()?;
    let quoted = |&index: &usize| {
        let (guess, pegs) = (args.clues[index].guess(), args.clues[index].feedback());
        format!("{guess}={},{}", pegs.exact(), pegs.misplaced())
    };
    let advice = advise(rules, &args.clues).map_err(|error| match &error {
        ClueError::Illegal(index, _) | ClueError::Impossible(index) => {
            Failure::Usage(anyhow!("{}: {error} (the rules are {rules})", quoted(index)))
        }
        ClueError::Contradiction(conflict) => Failure::Other(anyhow!(
            "{error}: no code fits {}",
            listed(conflict.clues().iter().map(quoted), "and")
        )),
    })?;

    let (guess, codes_left, average) = (advice.guess(), advice.codes_left(), advice.average_left());
    let mut out = io::stdout().lock();
    if args.json {
        let object = json!({
            "guess": guess.to_string(),
            "codes_left": codes_left,
            "could_win": advice.could_win(),
            "average_left": average,
        });
        return Ok(writeln!(out, "{object}")?);
    }
    let kind = if advice.could_win() { "it could win" } else { "a probe" };
    writeln!(out, "Best guess: {guess} ({kind}; leaves {average:.1} on average)")?;
    writeln!(out, "Codes left: {codes_left}")?;
    if !advice.few.is_empty() {
        writeln!(out, "The secret is {}.", listed(&advice.few, "or"))?;
    }
    Ok(())
}

fn clue(text: &str) -> Result<Clue, String> {
    let pegs = |pegs: &str| {
        let (exact, misplaced) = pegs.split_once(',')?;
        Some(Feedback::new(exact.trim().parse().ok()?, misplaced.trim().parse().ok()?))
    };
    let parts = text.split_once('=').and_then(|(guess, rest)| Some((guess, pegs(rest)?)));
    let (guess, feedback) = parts.ok_or("write a guess and its pegs like 0123=0,1")?;
    Ok(Clue::new(guess.trim().parse().map_err(|error: CodeError| error.to_string())?, feedback))
}

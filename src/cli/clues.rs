//! Clues on the command line, and the steps that follow from them.

use std::io::{self, Read};

use anyhow::{Context, anyhow};
use clap::Args;
use itertools::Itertools;
use serde::Serialize;

use super::failure::{Failure, OrUsage};
use super::flags::RuleFlags;
use crate::engine::{Clue, CodeError, Rules};
use crate::english::{excerpt, listed};
use crate::peg_style::PegStyle;
use crate::solver::ClueError;
use crate::tutor::{Facts, Step};

/// The most bytes of clues that are read from a pipe.
const MOST_PIPED: u64 = 1 << 20;

// The clues of a game that was played elsewhere. As a doc comment, this would head the help.
#[derive(Debug, Default, PartialEq, Eq, Args)]
pub struct ClueArgs {
    /// The digits start at 1, as on a board with the colours 1 to 6 or in number baseball
    #[arg(long)]
    from_one: bool,

    /// Guesses with their pegs, such as 0123=0,1 or "0123 0A1B". With -, they are read from a pipe
    #[arg(value_name = "CLUE")]
    clues: Vec<String>,
}

impl ClueArgs {
    /// The clues, and their rules: the `flags`, over the length that the clues have, over `defaults`.
    pub fn read(&self, flags: &RuleFlags, defaults: Rules) -> Result<(Rules, Vec<Clue>), Failure> {
        let mut clues = Vec::new();
        for (index, typed) in self.clues.split(|text| text == "-").enumerate() {
            if index > 0 {
                clues.extend(piped()?);
            }
            clues.extend(read_arguments(typed)?);
        }
        let length = clues.first().map_or(defaults.length(), |clue| clue.guess().digits().len());
        let rules = flags.over(defaults.with_length(length)?).or_usage()?;
        if self.from_one && flags.symbols == Some(10) {
            return Err(Failure::Usage(anyhow!("with --from-one, symbols must be 6 to 9")));
        }
        Ok((if self.from_one { rules.counted_from_one() } else { rules }, clues))
    }
}

/// A clue that was typed without quotes, such as `0123 0 1`, comes as several arguments.
fn read_arguments(arguments: &[String]) -> Result<Vec<Clue>, Failure> {
    let one_by_one = arguments.iter().map(|text| read_text(text)).flatten_ok().collect();
    match one_by_one {
        Err(error) if arguments.len() > 1 => Clue::read_all(&arguments.join(" ")).or(Err(error)),
        clues => clues,
    }
    .or_usage()
}

fn read_text(text: &str) -> anyhow::Result<Vec<Clue>> {
    Clue::read_all(text).with_context(|| format!("'{}' is no clue", excerpt(text)))
}

fn piped() -> Result<Vec<Clue>, Failure> {
    let mut text = String::new();
    let read = io::stdin().take(MOST_PIPED + 1).read_to_string(&mut text);
    if read.context("can't read the piped clues").or_usage()? as u64 > MOST_PIPED {
        return Err(Failure::Usage(anyhow!("the piped clues are over the limit of 1 MiB")));
    }
    let mut clues = Vec::new();
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        if !line.trim().is_empty() {
            clues.extend(read_text(line).with_context(|| format!("line {number}")).or_usage()?);
        }
    }
    Ok(clues)
}

/// Names the clues that are at fault.
pub fn refusal(error: &ClueError, rules: Rules, clues: &[Clue]) -> Failure {
    let quoted = |&index: &usize| clues[index].notation();
    match error {
        ClueError::Illegal(index, CodeError::DigitAbove(highest))
            if clues.iter().all(|clue| {
                clue.guess().digits().iter().all(|digit| (1..=highest + 1).contains(digit))
            }) =>
        {
            Failure::Usage(anyhow!(
                "{}: {error}. If your game counts from 1, add --from-one",
                quoted(index)
            ))
        }
        ClueError::Illegal(index, _) | ClueError::Impossible(index) => {
            Failure::Usage(anyhow!("{}: {error} (the rules are {rules})", quoted(index)))
        }
        ClueError::Contradiction(conflict) => Failure::Other(anyhow!(
            "{error}: no code fits {}",
            listed(conflict.clues().iter().map(quoted), "and")
        )),
    }
}

/// A step in `--json`, where clues and positions count from 1.
#[derive(Serialize)]
pub struct StepJson {
    argument: &'static str,
    clues: Vec<usize>,
    given: Vec<FactJson>,
    finds: Vec<FactJson>,
    text: String,
}

#[derive(Serialize)]
struct FactJson {
    digit: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<usize>,
    holds: bool,
}

pub fn steps_json(steps: &[Step], rules: Rules, clues: &[Clue]) -> Vec<StepJson> {
    let step_json = |step: &Step| {
        let facts = |facts: Facts| {
            let ordered = step.in_order(facts, clues).into_iter();
            ordered
                .map(|fact| FactJson {
                    digit: fact.digit,
                    position: fact.slot.map(|slot| slot + 1),
                    holds: fact.holds,
                })
                .collect()
        };
        StepJson {
            argument: step.name(),
            clues: step.clues.iter().map(|index| index + 1).collect(),
            given: facts(step.given),
            finds: facts(step.finds),
            text: step.text(rules, clues, PegStyle::Shapes),
        }
    };
    steps.iter().map(step_json).collect()
}

//! Clues on the command line, and the steps that follow from them.

use std::io;

use anyhow::{Context, anyhow, ensure};
use clap::Args;
use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use super::failure::{Failure, OrUsage};
use super::flags::RuleFlags;
use crate::engine::{Clue, Code, CodeError, Rules, read_list, read_rows};
use crate::english::listed;
use crate::peg_style::PegStyle;
use crate::solver::{ClueError, Situation};
use crate::store::read_limited;
use crate::tutor::{Facts, Step};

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
                let text = read_limited(io::stdin()).context("can't read the piped clues");
                clues.extend(list(&text.or_usage()?, flags.length).or_usage()?);
            }
            clues.extend(read_arguments(typed, flags.length).or_usage()?);
        }
        let length = clues.first().map_or(defaults.length(), |clue| clue.guess().digits().len());
        let rules = flags.over(defaults.with_length(length)?).or_usage()?;
        if self.from_one && flags.symbols == Some(10) {
            return Err(Failure::Usage(anyhow!("with --from-one, symbols must be 6 to 9")));
        }
        Ok((if self.from_one { rules.counted_from_one() } else { rules }, clues))
    }
}

fn read_arguments(arguments: &[String], length: Option<usize>) -> anyhow::Result<Vec<Clue>> {
    if arguments.iter().any(|text| text.contains('\n')) {
        return list(&arguments.join("\n"), length);
    }
    // A clue that was typed without quotes, such as `0123 0 1`, comes as several arguments.
    let or_joined = |error| read_rows([arguments.join(" ").as_str()], length).or(Err(error));
    Ok(read_rows(arguments.iter().map(String::as_str), length).or_else(or_joined)?)
}

fn list(text: &str, length: Option<usize>) -> anyhow::Result<Vec<Clue>> {
    let clues = read_list(text, length).map_err(|error| anyhow!("line {}: {error}", error.line))?;
    ensure!(!clues.is_empty(), "no clue came: write each guess with its pegs, like 0123=0,1");
    Ok(clues)
}

/// Names the clues that are at fault, and the flag that would allow them.
pub fn refusal(error: &ClueError, rules: Rules, clues: &[Clue]) -> Failure {
    let quoted = |&index: &usize| clues[index].notation();
    let context = format!("(the rules are {}){}", rules.in_full(), way_out(error, rules, clues));
    match error {
        ClueError::Illegal(index, _) | ClueError::Impossible(index) => {
            Failure::Usage(anyhow!("{}: {error} {context}", quoted(index)))
        }
        ClueError::Contradiction(conflict) => Failure::Other(anyhow!(
            "{error}: no code fits {} {context}",
            listed(conflict.clues().iter().map(quoted), "and")
        )),
    }
}

fn way_out(error: &ClueError, rules: Rules, clues: &[Clue]) -> String {
    let digits = || clues.iter().flat_map(|clue| clue.guess().digits().to_vec());
    let highest = digits().max().unwrap_or(0);
    let would_fit = |rules| Situation::unlimited(rules, false, clues).position().is_ok();
    match error {
        ClueError::Illegal(_, CodeError::DigitAbove(_)) => {
            let more_symbols = format!("give --symbols {}", highest + 1);
            if highest == rules.symbols() && digits().all(|digit| digit > 0) {
                format!(". If your game counts from 1, add --from-one; if not, {more_symbols}")
            } else {
                format!(". To allow it, {more_symbols}")
            }
        }
        ClueError::Illegal(_, CodeError::NotFromOneTo(_)) if digits().any(|digit| digit == 0) => {
            ". To allow a 0, leave out --from-one".to_owned()
        }
        ClueError::Illegal(_, CodeError::NotFromOneTo(_)) => {
            format!(". To allow it, give --symbols {highest}")
        }
        ClueError::Illegal(_, CodeError::Repeated(_)) => {
            ". To allow it, add --duplicates".to_owned()
        }
        ClueError::Illegal(..) => {
            match clues.iter().map(|clue| clue.guess().digits().len()).all_equal_value() {
                Ok(length) => format!(". To allow it, give -n {length}"),
                Err(_) => ". A spreadsheet may have dropped a leading 0".to_owned(),
            }
        }
        _ if would_fit(rules.with_duplicates(true)) => {
            ". If the secret may repeat a digit, add --duplicates".to_owned()
        }
        _ if rules.with_symbols(Code::BASE).is_ok_and(would_fit) => {
            ". If there are more digits to choose from, give a larger --symbols".to_owned()
        }
        _ => String::new(),
    }
}

/// The rules in `--json`.
pub fn rules_json(rules: Rules) -> Value {
    json!({ "length": rules.length(), "symbols": rules.symbols(), "duplicates": rules.duplicates() })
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

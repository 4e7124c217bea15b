//! Clues on the command line, and the steps that follow from them.

use anyhow::anyhow;
use serde::Serialize;

use super::failure::Failure;
use crate::engine::{Clue, CodeError, Rules};
use crate::english::listed;
use crate::peg_style::PegStyle;
use crate::solver::ClueError;
use crate::tutor::{Facts, Step};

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
                "{}: {error}, as this game counts from 0. If yours counts from 1, write 0 for each {}",
                quoted(index),
                highest + 1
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

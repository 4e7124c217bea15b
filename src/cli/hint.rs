//! `mastermind hint`: the best next guess, for a game played anywhere.

use std::io::{self, Write};

use clap::Args;
use serde_json::json;

use super::clues::{refusal, steps_json};
use super::failure::{Failure, OrUsage};
use super::flags::{HardFlags, RuleFlags};
use crate::config::Config;
use crate::engine::Clue;
use crate::english::listed;
use crate::report;
use crate::solver::{NEVER, Situation};
use crate::tutor::Tutor;

#[derive(Debug, Args)]
#[command(after_help = "Example:\n  mastermind hint --explain 0123=0,1 4567=1,1")]
pub struct HintArgs {
    #[command(flatten)]
    rules: RuleFlags,

    #[command(flatten)]
    mode: HardFlags,

    /// Also print every step that the clues allow, in order
    #[arg(long)]
    explain: bool,

    /// Print a JSON object
    #[arg(long)]
    json: bool,

    /// The guesses so far, each with its pegs
    #[arg(value_name = "GUESS=EXACT,MISPLACED", value_parser = Clue::read)]
    clues: Vec<Clue>,
}

pub fn run(args: &HintArgs, config: &Config) -> Result<(), Failure> {
    let rules = args.rules.over(config.rules).or_usage()?;
    let clues = &args.clues;
    let situation = Situation::unlimited(rules, args.mode.over(config.hard), clues);
    let advice = situation.advise(&NEVER).map_err(|error| refusal(&error, rules, clues))?;
    let proof = args.explain.then(|| Tutor::new(rules, clues)).flatten().map(|tutor| tutor.proof());

    let guess = advice.guess();
    let codes_left = advice.codes_left();
    let mut out = io::stdout().lock();
    if args.json {
        let mut object = json!({
            "guess": guess.to_string(),
            "codes_left": codes_left,
            "could_win": advice.could_win(),
            "average_left": advice.average_left(),
            "optimal": advice.is_proven(),
        });
        if let Some(average) = advice.guesses_to_go() {
            object["guesses_to_go"] = average.into();
        }
        if !advice.few.is_empty() {
            object["codes"] = advice.few.iter().map(ToString::to_string).collect();
        }
        if let Some(proof) = proof {
            object["steps"] = json!(steps_json(&proof, rules, clues));
        }
        return Ok(writeln!(out, "{object}")?);
    }
    if codes_left == 1 {
        writeln!(out, "The secret is {guess}: no other code fits.")?;
    }
    let kind = if advice.could_win() { "it could win" } else { "a probe" };
    writeln!(out, "Best guess: {guess} ({kind}; {})", report::hint::purpose(&advice))?;
    match advice.guesses_to_go() {
        Some(average) => {
            writeln!(out, "Proven best: {average:.2} guesses to go on average, this one included")?;
        }
        None => writeln!(out, "Not proven: it is the best that was found")?,
    }
    writeln!(out, "Codes left: {codes_left}")?;
    if advice.few.len() > 1 {
        writeln!(out, "The secret is {}.", listed(&advice.few, "or"))?;
    }
    if let Some(proof) = proof {
        writeln!(
            out,
            "\n{}",
            if proof.is_empty() { "Nothing is certain yet." } else { "What follows:" }
        )?;
        for (number, step) in (1..).zip(proof) {
            writeln!(out, "{number:2}. {}", step.text(rules, clues, config.peg_style()))?;
        }
    }
    Ok(())
}

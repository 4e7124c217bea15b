//! `mastermind hint`: the best next guess, for a game played anywhere.

use std::io::{self, Write};

use clap::Args;
use serde_json::json;

use super::clues::{refusal, steps_json};
use super::failure::{Failure, OrUsage};
use super::flags::RuleFlags;
use crate::config::Config;
use crate::engine::Clue;
use crate::english::listed;
use crate::report;
use crate::solver::advise;
use crate::tutor::Tutor;

#[derive(Debug, Args)]
#[command(after_help = "Example:\n  mastermind hint --explain 0123=0,1 4567=1,1")]
pub struct HintArgs {
    #[command(flatten)]
    rules: RuleFlags,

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
    let (rules, clues) = (args.rules.over(config.rules).or_usage()?, &args.clues);
    let advice = advise(rules, clues).map_err(|error| refusal(&error, rules, clues))?;
    let proof = args.explain.then(|| Tutor::new(rules, clues)).flatten().map(|tutor| tutor.proof());

    let (guess, codes_left) = (advice.guess(), advice.codes_left());
    let mut out = io::stdout().lock();
    if args.json {
        let mut object = json!({
            "guess": guess.to_string(),
            "codes_left": codes_left,
            "could_win": advice.could_win(),
            "average_left": advice.average_left(),
        });
        if let Some(proof) = proof {
            object["steps"] = json!(steps_json(&proof, rules, clues));
        }
        return Ok(writeln!(out, "{object}")?);
    }
    let kind = if advice.could_win() { "it could win" } else { "a probe" };
    writeln!(out, "Best guess: {guess} ({kind}; {})", report::hint::purpose(&advice))?;
    writeln!(out, "Codes left: {codes_left}")?;
    if !advice.few.is_empty() {
        writeln!(out, "The secret is {}.", listed(&advice.few, "or"))?;
    }
    if let Some(proof) = proof {
        writeln!(
            out,
            "\n{}",
            if proof.is_empty() { "Nothing is certain yet." } else { "What follows:" }
        )?;
        for (number, step) in (1..).zip(proof) {
            writeln!(out, "{number:2}. {}", step.text(rules, clues))?;
        }
    }
    Ok(())
}

//! `mastermind hint`: the best next guess, for a game played anywhere.

use std::io::{self, Write};

use clap::Args;
use serde_json::{Value, json};

use super::clues::{ClueArgs, piece_json, rules_json, steps_json};
use super::failure::Failure;
use super::flags::{HardFlags, RuleFlags};
use crate::config::Config;
use crate::english::capitalised;
use crate::solver::{Advice, NEVER, Situation};
use crate::text_style::TextStyle;
use crate::tutor::{Aim, Group, Tutor};
use crate::wording::{self, explanation};

#[derive(Debug, Args)]
#[command(after_help = "Example:\n  mastermind hint --explain 0123=0,1 4567=1,1")]
pub struct HintArgs {
    #[command(flatten)]
    rules: RuleFlags,

    #[command(flatten)]
    mode: HardFlags,

    /// Also say what matters, and how to find a code that fits
    #[arg(long)]
    explain: bool,

    /// Explain every step that the clues allow
    #[arg(long)]
    full: bool,

    /// Print a JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    given: ClueArgs,
}

pub fn run(args: &HintArgs, config: &Config) -> Result<(), Failure> {
    let given = args.given.read(&args.rules, config.rules.with_unlimited_attempts())?;
    let style = config.text_style().with(given.alphabet);
    let situation = given.situation(&args.mode, config)?;
    let advice = situation.advise(&NEVER).map_err(|error| given.refusal(&error))?;
    let tutor =
        if args.explain || args.full { Tutor::new(given.rules, &given.clues) } else { None };

    let mut out = io::stdout().lock();
    if args.json {
        return Ok(writeln!(
            out,
            "{}",
            to_json(&situation, &advice, tutor.as_ref(), TextStyle::SHAPES.with(style.alphabet))
        )?);
    }
    print_advice(&mut out, &advice, tutor.is_none(), style)?;
    if situation.attempts_left() == Some(0) {
        writeln!(out, "The attempts are used up, so this advice is for playing on.")?;
    } else if let Some(chance) = wording::hint::chance(&advice) {
        writeln!(out, "{chance}")?;
    }
    if let Some(tutor) = tutor {
        if args.full {
            writeln!(out, "\n{}", explanation::full(&tutor, style))?;
        }
        if !args.full || advice.codes_left() > 1 {
            writeln!(out, "\n{}", explanation::short(&situation, &tutor, &advice, style))?;
        }
        writeln!(out)?;
    }
    Ok(writeln!(out, "{}", wording::rules(&situation, style))?)
}

/// `in_detail` is false when an explanation follows, to keep the whole short.
fn print_advice(
    out: &mut impl Write,
    advice: &Advice,
    in_detail: bool,
    style: TextStyle,
) -> io::Result<()> {
    let guess = style.code(advice.guess());
    if advice.codes_left() == 1 {
        writeln!(out, "The secret is {guess}: no other code fits.")?;
        if !in_detail {
            return Ok(());
        }
    }
    let kind = if advice.could_win() { "it could win" } else { "it can't win" };
    writeln!(out, "Best guess: {guess} ({kind}; {})", wording::hint::purpose(advice, style))?;
    match advice.guesses_to_go() {
        Some(average) if in_detail && advice.codes_left() > 1 => {
            writeln!(out, "Proven best on average: {average:.2} guesses to go, this one included")?;
        }
        _ if advice.is_proven() => {}
        _ => writeln!(out, "Not proven: it is the best that was found")?,
    }
    writeln!(out, "Codes left: {}", advice.codes_left())?;
    if in_detail && advice.few.len() > 1 {
        writeln!(out, "The secret is {}.", style.codes(&advice.few, "or"))?;
    }
    Ok(())
}

fn to_json(
    situation: &Situation,
    advice: &Advice,
    tutor: Option<&Tutor>,
    style: TextStyle,
) -> Value {
    let mut object = json!({
        "guess": style.code(advice.guess()),
        "codes_left": advice.codes_left(),
        "could_win": advice.could_win(),
        "average_left": advice.average_left(),
        "optimal": advice.is_proven(),
        "rules": rules_json(situation.rules),
    });
    if let Some(attempts) = situation.attempts_left() {
        object["attempts_left"] = attempts.into();
    }
    if let Some(average) = advice.guesses_to_go() {
        object["guesses_to_go"] = average.into();
    }
    if !advice.few.is_empty() {
        object["codes"] = advice.few.iter().map(|&code| style.code(code)).collect();
    }
    if let Some(tutor) = tutor {
        object["steps"] =
            json!(steps_json(&tutor.proof(), tutor.rules, tutor.clues, style.alphabet));
        object["groups"] = groups_json(tutor, style);
        object["walk"] = walk_json(situation, tutor, advice, style);
    }
    object
}

fn groups_json(tutor: &Tutor, style: TextStyle) -> Value {
    let open = tutor.groups().iter().filter(|group| group.says_more_than(tutor.provable));
    let to_json = |group: &Group| {
        json!({
            "digits": group.digits().into_iter().map(|digit| piece_json(digit, style.alphabet)).collect::<Value>(),
            "count": group.count,
            "clues": group.clues.iter().map(|index| index + 1).collect::<Value>(),
            "text": format!("{}.", capitalised(&group.statement(tutor.rules, style))),
        })
    };
    open.map(to_json).collect()
}

fn walk_json(situation: &Situation, tutor: &Tutor, advice: &Advice, style: TextStyle) -> Value {
    let Some((_, walk)) = explanation::story(situation, tutor, advice) else { return Value::Null };
    let steps = walk.steps.iter().map(|step| {
        let fills =
            step.fills().map(|(slot, digit)| json!({ "digit": piece_json(digit, style.alphabet), "position": slot + 1 }));
        let clue = if let Aim::Row(row) = step.aim { Some(row + 1) } else { None };
        let text = step.text(tutor.clues, style);
        json!({ "clue": clue, "fills": fills.collect::<Value>(), "text": text })
    });
    json!({ "code": style.code(walk.code), "steps": steps.collect::<Value>() })
}

//! `mastermind review`: judges the guesses of a game played anywhere.

use std::io::{self, Write};

use anyhow::anyhow;
use clap::Args;
use serde_json::{Value, json};

use super::clues::{ClueArgs, GivenClues, rules_json};
use super::failure::Failure;
use super::flags::{HardFlags, RuleFlags};
use crate::config::Config;
use crate::engine::check_hard_mode;
use crate::play::Review;
use crate::solver::{Cause, JudgedGuess, Situation};
use crate::text_style::TextStyle;
use crate::wording;

/// Each guess is judged against all the clues before it, so a longer review would take too long.
const MOST_GUESSES: usize = 1000;

#[derive(Debug, Args)]
#[command(after_help = "Example:\n  mastermind review 0123=0,1 4567=1,1 1548=1,1 7582=4,0", mut_arg("clues", |clues| clues.required(true)))]
pub struct ReviewArgs {
    #[command(flatten)]
    rules: RuleFlags,

    #[command(flatten)]
    mode: HardFlags,

    /// Print a JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    given: ClueArgs,
}

pub fn run(args: &ReviewArgs, config: &Config) -> Result<(), Failure> {
    let given = args.given.read(&args.rules, config.rules)?;
    let mut situation = given.situation(&args.mode, config)?;
    // A game from elsewhere may be longer than the config's limit. Only `-t` forbids that.
    if given.rules.attempts().is_some_and(|limit| given.clues.len() > limit)
        && !args.rules.sets_attempts()
    {
        situation.rules = given.rules.with_unlimited_attempts();
    }
    let style = config.text_style().with(given.alphabet);
    check(&situation, &given, style)?;

    let review = Review::new(situation)
        .map_err(|_| {
            Failure::Usage(anyhow!("give the clues to review, such as 0123=0,1 4567=1,1"))
        })?
        .settled();
    let mut out = io::stdout().lock();
    if args.json {
        return Ok(writeln!(out, "{}", to_json(&review, TextStyle::SHAPES.with(style.alphabet)))?);
    }
    writeln!(out, "{}", wording::rules(&review.judged_game.situation, style))?;
    Ok(writeln!(out, "{}", wording::review::text(&review, style))?)
}

/// Refuses clues that can't be those of one game.
fn check(situation: &Situation, given: &GivenClues, style: TextStyle) -> Result<(), Failure> {
    let Situation { rules, is_hard, clues } = situation;
    if let Some(win) =
        clues.iter().position(|clue| clue.is_win()).filter(|&win| win + 1 < clues.len())
    {
        let rest = if win + 2 < clues.len() { " and all after it" } else { "" };
        return Err(anyhow!(
            "the game was won by {}, so nothing can follow it: leave out {}{rest}",
            clues[win].notation_in(style.alphabet),
            clues[win + 1].notation_in(style.alphabet)
        )
        .into());
    }
    situation.position().map_err(|error| given.refusal(&error))?;
    if let Some(limit) = rules.attempts().filter(|&limit| limit < clues.len()) {
        return Err(Failure::Usage(anyhow!(
            "with {}, the game ends before {}: give a larger --attempts",
            rules.limit(),
            clues[limit].notation_in(style.alphabet)
        )));
    }
    if clues.len() > MOST_GUESSES {
        return Err(Failure::Usage(anyhow!(
            "a review takes at most {MOST_GUESSES} guesses, and these are {}",
            clues.len()
        )));
    }
    for (index, clue) in clues.iter().enumerate() {
        if *is_hard && let Err(error) = check_hard_mode(clue.guess(), &clues[..index]) {
            return Err(Failure::Usage(anyhow!(
                "{}: {error}; try --no-hard",
                clue.notation_in(style.alphabet)
            )));
        }
    }
    Ok(())
}

fn to_json(Review { judged_game, .. }: &Review, style: TextStyle) -> Value {
    let breakdown = judged_game.breakdown();
    let entry = |(index, judged): (usize, &JudgedGuess)| {
        json!({
            "guess": style.code(judged.guess()),
            "codes_left": judged.own.codes(),
            "cost": judged.cost.guesses(),
            "exact": judged.is_exact,
            "better": judged.flaw.as_ref().map(|flaw| style.code(flaw.better.guess)),
            "cause": judged.cause().map(Cause::name),
            "text": wording::review::entry(judged_game, index, style),
        })
    };
    json!({
        "rules": rules_json(judged_game.situation.rules),
        "rating": breakdown.rating().guesses(),
        "luck": breakdown.luck(),
        "skill": judged_game.skill_score(),
        "guesses": judged_game.guesses.iter().enumerate().map(entry).collect::<Value>(),
    })
}

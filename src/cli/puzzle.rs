//! `mastermind puzzle`: a new puzzle, or any riddle.

use std::io::{self, Write};

use anyhow::anyhow;
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};
use serde_json::json;
use strum::VariantArray;

use super::clues::{ClueArgs, GivenClues, steps_json};
use super::failure::Failure;
use super::flags::RuleFlags;
use crate::config::Config;
use crate::engine::{Alphabet, Rules};
use crate::solver::{ClueError, Situation};
use crate::text_style::TextStyle;
use crate::tutor::{Grade, Puzzle, PuzzleError};
use crate::wording;

#[derive(Debug, Args)]
#[command(
    after_help = "Example:\n  mastermind puzzle -n 3 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1",
    mut_arg("pieces", |flag| flag.hide(true)),
    mut_arg("attempts", |flag| flag.hide(true))
)]
pub struct PuzzleArgs {
    #[command(flatten)]
    pub rules: RuleFlags,

    /// How hard the puzzle is; easy unless you say
    #[arg(long, ignore_case = true, conflicts_with = "clues")]
    pub grade: Option<Grade>,
    /// Print the puzzle, its answer and its proof as a JSON object, and open no screen
    #[arg(long)]
    pub json: bool,

    #[command(flatten)]
    pub given: ClueArgs,
}

impl ValueEnum for Grade {
    fn value_variants<'a>() -> &'a [Self] {
        Self::VARIANTS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(match self {
            Self::Easy => "one clue at a time will do",
            Self::Medium => "some clues must be taken together",
            Self::Hard => "something must be supposed",
        }))
    }
}

pub fn print(args: &PuzzleArgs, config: &Config) -> Result<(), Failure> {
    let (puzzle, alphabet) = chosen(&args.given, &args.rules, args.grade, config.rules)?;
    let object = json!({
        "clues": puzzle.clues.iter().map(|clue| clue.notation_in(alphabet)).collect::<Vec<_>>(),
        "answer": alphabet.write(puzzle.answer),
        "grade": puzzle.grade,
        "steps": steps_json(&puzzle.proof, puzzle.rules, &puzzle.clues, alphabet),
    });
    Ok(writeln!(io::stdout(), "{object}")?)
}

/// The riddle that is `given`, or else a new puzzle.
pub fn chosen(
    given: &ClueArgs,
    flags: &RuleFlags,
    grade: Option<Grade>,
    defaults: Rules,
) -> Result<(Puzzle, Alphabet), Failure> {
    let has_named_pieces = given.pieces.pieces.is_some();
    let given = given.read(flags, defaults)?;
    let GivenClues { rules, alphabet, .. } = given;
    if has_named_pieces || alphabet.has_letters() {
        return Err(Failure::Usage(anyhow!(
            "a puzzle is played with digits, so it takes --from-one but no --pieces"
        )));
    }
    if !given.clues.is_empty() {
        return Ok((riddle(&given)?, alphabet));
    }
    let grade = grade.unwrap_or(Grade::Easy);
    let puzzle = Puzzle::new(rules, grade, &mut rand::rng());
    Ok((puzzle.ok_or_else(|| anyhow!(wording::no_puzzle(rules, grade)))?, alphabet))
}

fn riddle(given: &GivenClues) -> Result<Puzzle, Failure> {
    let &GivenClues { rules, alphabet, ref clues, .. } = given;
    let style = TextStyle::SHAPES.with(alphabet);
    if let Err(error) = Situation::unlimited(rules, false, clues).position() {
        return Err(match (&error, given.refusal(&error)) {
            // One clue that no code fits makes a riddle without an answer, as several do.
            (ClueError::Impossible(_), Failure::Usage(reason)) => Failure::Other(reason),
            (_, failure) => failure,
        });
    }
    Ok(Puzzle::from_clues(rules, clues.clone()).map_err(|error| match error {
        PuzzleError::NoAnswer => anyhow!("no code fits the clues"),
        PuzzleError::FewAnswers(codes) => {
            anyhow!("a puzzle has one answer, but {} all fit the clues", style.codes(codes, "and"))
        }
        PuzzleError::ManyAnswers(count) => {
            anyhow!("a puzzle has one answer, but {count} codes fit the clues")
        }
    })?)
}

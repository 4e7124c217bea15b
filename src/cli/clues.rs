//! Clues on the command line, and the steps that follow from them.

use std::io;

use anyhow::{Context, anyhow, ensure};
use clap::Args;
use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use super::failure::{Failure, OrUsage};
use super::flags::{HardFlags, PieceFlags, RuleFlags};
use crate::config::Config;
use crate::engine::{Alphabet, Clue, Code, CodeError, Rules, StatedRules, read_list, read_rows};
use crate::english::listed;
use crate::solver::{ClueError, Situation};
use crate::store::read_limited;
use crate::text_style::TextStyle;
use crate::tutor::{Facts, Step};
use crate::wording::code_error;

// The clues of a game that was played elsewhere. As a doc comment, this would head the help.
#[derive(Debug, Default, PartialEq, Eq, Args)]
pub struct ClueArgs {
    #[command(flatten)]
    pub pieces: PieceFlags,
    /// Guesses with their pegs, such as 0123=0,1 or "0123 0A1B". With -, they are read from a pipe
    #[arg(value_name = "CLUE")]
    clues: Vec<String>,
}

/// The clues that were given, and what they are played by.
pub struct GivenClues {
    pub rules: Rules,
    pub alphabet: Alphabet,
    pub clues: Vec<Clue>,
    /// What the piped text says of the rules.
    stated: Option<StatedRules>,
}

impl ClueArgs {
    /// The clues and their rules. Rules that a list states hold. Otherwise the `flags` override the
    /// clues' length, which overrides `defaults`.
    pub fn read(&self, flags: &RuleFlags, defaults: Rules) -> Result<GivenClues, Failure> {
        let mut piped = String::new();
        if self.clues.iter().any(|text| text == "-") {
            piped = read_limited(io::stdin()).context("can't read the piped clues").or_usage()?;
        }
        let all_text = format!("{piped}\n{}", self.clues.join("\n"));
        let stated =
            StatedRules::of(&all_text).map_err(|error| anyhow!(error.in_a_list())).or_usage()?;
        let alphabet = stated.map_or(self.pieces.alphabet(), |stated| stated.alphabet);
        let length = stated.map(|stated| stated.rules.length()).or(flags.length());

        let mut clues = Vec::new();
        for (index, typed) in self.clues.split(|text| text == "-").enumerate() {
            if index > 0 {
                clues.extend(list(&std::mem::take(&mut piped), length, alphabet).or_usage()?);
            }
            clues.extend(read_arguments(typed, length, alphabet).or_usage()?);
        }
        let length = clues.first().map_or(defaults.length(), |clue| clue.guess().digits().len());
        let rules = match stated {
            Some(stated) => self.agree_with(stated, flags, defaults),
            None => self.pieces.rules(flags, defaults.with_length(length)?),
        };
        Ok(GivenClues { rules: rules.or_usage()?, alphabet, clues, stated })
    }

    /// The `stated` rules, unless a flag contradicts them. A limit may come from elsewhere.
    fn agree_with(
        &self,
        stated: StatedRules,
        flags: &RuleFlags,
        defaults: Rules,
    ) -> anyhow::Result<Rules> {
        let StatedRules { rules, alphabet, .. } = stated;
        let limited = match rules.attempts().or(defaults.attempts()) {
            Some(limit) => rules.with_attempts(limit)?,
            None => rules,
        };
        let by_the_flags = self.pieces.rules(flags, limited)?;
        let has_the_pieces = self.pieces == PieceFlags::default()
            || self.pieces.alphabet().range(by_the_flags.symbols())
                == alphabet.range(rules.symbols());
        let has_the_limit = rules.attempts().is_none() || rules == by_the_flags;
        ensure!(
            has_the_pieces && has_the_limit && by_the_flags.short_name() == rules.short_name(),
            "the flags contradict the rules that the clues state ({}, {}): leave the flags out",
            TextStyle::SHAPES.with(alphabet).rules(rules),
            rules.limit()
        );
        Ok(by_the_flags)
    }

    pub fn has_clues(&self) -> bool {
        !self.clues.is_empty()
    }
}

impl GivenClues {
    /// The game that the clues are from. It is in hard mode if the text, the flags or the `config` say so.
    pub fn situation(&self, mode: &HardFlags, config: &Config) -> Result<Situation, Failure> {
        let is_stated = self.stated.is_some_and(|stated| stated.is_hard);
        if is_stated && !mode.over(true) {
            return Err(Failure::Usage(anyhow!(
                "--no-hard contradicts the clues, which state hard mode"
            )));
        }
        let is_hard = mode.over(self.stated.map_or(config.hard, |stated| stated.is_hard));
        Ok(Situation { rules: self.rules, is_hard, clues: self.clues.clone() })
    }

    /// Names the clues that are at fault, and any flag that would allow them.
    pub fn refusal(&self, error: &ClueError) -> Failure {
        let &Self { rules, alphabet, ref clues, stated } = self;
        let style = TextStyle::SHAPES.with(alphabet);
        let quoted = |&index: &usize| clues[index].notation_in(alphabet);
        let context = match stated {
            Some(_) => format!("(the clues state the rules {})", style.rules(rules)),
            None => format!(
                "(the rules are {}){}",
                style.rules(rules),
                way_out(error, rules, clues, alphabet)
            ),
        };
        match error {
            ClueError::Illegal(index, reason) => Failure::Usage(anyhow!(
                "{}: {} {context}",
                quoted(index),
                code_error(*reason, style)
            )),
            ClueError::Impossible(index) => {
                Failure::Usage(anyhow!("{}: {error} {context}", quoted(index)))
            }
            ClueError::Contradiction(conflict) => Failure::Other(anyhow!(
                "{error}: no code fits {} {context}",
                listed(conflict.clues().iter().map(quoted), "and")
            )),
        }
    }
}

fn read_arguments(
    arguments: &[String],
    length: Option<usize>,
    alphabet: Alphabet,
) -> anyhow::Result<Vec<Clue>> {
    if arguments.iter().any(|text| text.contains('\n')) {
        return list(&arguments.join("\n"), length, alphabet);
    }
    // A clue that was typed without quotes, such as `0123 0 1`, comes as several arguments.
    let or_joined =
        |error| read_rows([arguments.join(" ").as_str()], length, alphabet).or(Err(error));
    Ok(read_rows(arguments.iter().map(String::as_str), length, alphabet).or_else(or_joined)?)
}

fn list(text: &str, length: Option<usize>, alphabet: Alphabet) -> anyhow::Result<Vec<Clue>> {
    let clues = read_list(text, length, alphabet).map_err(|error| anyhow!(error.in_a_list()))?;
    ensure!(
        !clues.is_empty(),
        "no clue came: write each guess with its pegs, like 0123=0,1, and name any letters with --pieces"
    );
    Ok(clues)
}

fn way_out(error: &ClueError, rules: Rules, clues: &[Clue], alphabet: Alphabet) -> String {
    let digits = || clues.iter().flat_map(|clue| clue.guess().digits().to_vec());
    let highest = digits().max().unwrap_or(0);
    let would_fit = |rules| Situation::unlimited(rules, false, clues).position().is_ok();
    match error {
        ClueError::Illegal(_, CodeError::DigitAbove(_)) => {
            let more_symbols = format!("give --symbols {}", highest + 1);
            if alphabet == Alphabet::DIGITS
                && highest == rules.symbols()
                && digits().all(|digit| digit > 0)
            {
                format!(". If your game counts from 1, add --from-one; if not, {more_symbols}")
            } else {
                format!(". To allow it, {more_symbols}")
            }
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
        _ if [Alphabet::DIGITS, Alphabet::FROM_ONE].contains(&alphabet) => {
            let most = rules.with_symbols(alphabet.count());
            let advice = ". If there are more digits to choose from, give a larger --symbols";
            if most.is_ok_and(would_fit) { advice.to_owned() } else { String::new() }
        }
        _ if rules.with_symbols(Code::BASE).is_ok_and(would_fit) => {
            ". If there are more pieces to choose from, add them to --pieces".to_owned()
        }
        _ => String::new(),
    }
}

/// The rules in `--json`.
pub fn rules_json(rules: Rules) -> Value {
    json!({ "length": rules.length(), "symbols": rules.symbols(), "duplicates": rules.duplicates() })
}

/// A digit is a number, and among letters any piece is a string.
pub fn piece_json(symbol: u8, alphabet: Alphabet) -> Value {
    let piece = alphabet.piece(symbol);
    piece
        .to_digit(10)
        .filter(|_| !alphabet.has_letters())
        .map_or(piece.to_string().into(), Value::from)
}

/// A step in `--json`, where clues and positions count from 1.
#[derive(Serialize)]
pub struct StepJson {
    argument: &'static str,
    clues: Vec<usize>,
    given: Vec<FactJson>,
    finds: Vec<FactJson>,
    text: String,
    /// The same text, cut into the steps that the screen shows.
    lines: Vec<String>,
}

#[derive(Serialize)]
struct FactJson {
    digit: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<usize>,
    holds: bool,
}

pub fn steps_json(
    steps: &[Step],
    rules: Rules,
    clues: &[Clue],
    alphabet: Alphabet,
) -> Vec<StepJson> {
    let style = TextStyle::SHAPES.with(alphabet);
    let step_json = |step: &Step| {
        let facts = |facts: Facts| {
            let ordered = step.in_order(facts, clues).into_iter();
            ordered
                .map(|fact| FactJson {
                    digit: piece_json(fact.digit, alphabet),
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
            text: step.text(rules, clues, style),
            lines: step.beats(rules, clues, style).into_iter().map(|beat| beat.text).collect(),
        }
    };
    steps.iter().map(step_json).collect()
}

//! Measures the tutor's proofs at every position of seeded games, in which the player guesses any
//! code that fits. With `--sentences` it prints what the tutor says instead.

mod support;

use std::env;
use std::time::Duration;

use itertools::Itertools;
use mastermind::{Clue, Code, Rules};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::Deserialize;
use support::{
    all_rules, best_known_rules, fitting_game, flags, json, notation, output, ratio, timed,
};

const GAMES: usize = 100;

/// What is counted of the steps: a heading, and which steps go under it.
type Column = (&'static str, fn(&Step) -> bool);

const COLUMNS: [Column; 5] = [
    ("suppose", |step| step.argument == "suppose"),
    ("cases", |step| step.argument == "cases"),
    ("search", |step| step.argument == "search"),
    ("≤3 clues", |step| step.clues.len() <= 3),
    ("≤240 chars", |step| step.text.chars().count() <= 240),
];

#[derive(Deserialize)]
struct Step {
    argument: String,
    clues: Vec<usize>,
    given: Vec<Fact>,
    finds: Vec<Fact>,
    text: String,
    lines: Vec<String>,
}

#[derive(Deserialize)]
struct Fact {
    digit: u8,
    position: Option<usize>,
    holds: bool,
}

fn main() {
    if env::args().any(|arg| arg == "--sentences") {
        for rules in best_known_rules() {
            for step in positions(rules).flat_map(|clues| proof(rules, &clues)) {
                println!("{}\t{}", step.argument, step.text);
            }
        }
        return;
    }
    let headings = COLUMNS.map(|(heading, _)| format!("{heading:>11}")).concat();
    println!("{:34}{:>7}{headings}{:>7}{:>11}", "rules", "steps", "lines", "≤25 words");
    let mut totals = [Vec::new(), Vec::new()];
    for rules in all_rules() {
        let steps = positions(rules).flat_map(|clues| sound_proof(rules, &clues)).collect_vec();
        print_shares(&rules.to_string(), &steps);
        totals[usize::from(rules.duplicates())].extend(steps);
    }
    print_shares("all without duplicates", &totals[0]);
    print_shares("all with duplicates", &totals[1]);
    for rules in best_known_rules() {
        print_explanations(rules);
        print_puzzle_times(rules);
    }
}

/// The clues after each guess but the winning one.
fn positions(rules: Rules) -> impl Iterator<Item = Vec<Clue>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7582);
    let games = (0..GAMES).map(move |_| fitting_game(rules, &mut rng));
    games.flat_map(|game| (1..game.len()).map(move |played| game[..played].to_vec()))
}

fn proof(rules: Rules, clues: &[Clue]) -> Vec<Step> {
    serde_json::from_value(json("hint --full", rules, clues)["steps"].take()).unwrap()
}

/// The proof, once each step has been checked against every code.
fn sound_proof(rules: Rules, clues: &[Clue]) -> Vec<Step> {
    let steps = proof(rules, clues);
    for step in &steps {
        let all_hold = |facts: &[Fact], code| facts.iter().all(|fact| fact.is_true_of(code));
        let goes_against = |&code: &Code| {
            all_hold(&step.given, code)
                && !all_hold(&step.finds, code)
                && step.clues.iter().all(|number| clues[number - 1].allows(code))
        };
        assert_eq!(rules.codes().find(goes_against), None, "{}: {}", notation(clues), step.text);
    }
    steps
}

impl Fact {
    fn is_true_of(&self, code: Code) -> bool {
        let digits = code.digits();
        let is_there = match self.position {
            Some(position) => digits[position - 1] == self.digit,
            None => digits.contains(&self.digit),
        };
        is_there == self.holds
    }
}

fn print_shares(label: &str, steps: &[Step]) {
    let shares = COLUMNS.map(|(_, applies)| {
        let count = steps.iter().filter(|step| applies(step)).count();
        format!("{:10.2}%", 100.0 * ratio(count, steps.len()))
    });
    let lines = steps.iter().flat_map(|step| &step.lines).collect_vec();
    let short = lines.iter().filter(|line| line.split(' ').count() <= 25).count();
    let share_of_short = 100.0 * ratio(short, lines.len());
    println!(
        "{label:34}{:7}{}{:7}{share_of_short:10.2}%",
        steps.len(),
        shares.concat(),
        lines.len()
    );
}

/// Measures `hint --explain` at the positions of three clues or more.
fn print_explanations(rules: Rules) {
    let texts = positions(rules)
        .filter(|clues| clues.len() >= 3)
        .map(|clues| output(&format!("hint --explain {} {}", flags(rules), notation(&clues))))
        .collect_vec();
    let words = texts.iter().map(|text| text.split_whitespace().count()).sorted().collect_vec();
    let lines = texts.iter().flat_map(|text| text.lines());
    let sentences = lines.flat_map(|line| line.split_inclusive(". "));
    println!(
        "hint --explain, {rules}: {} positions; words: median {}, nine in ten {}; longest \
         sentence: {} characters",
        words.len(),
        words[words.len() / 2],
        words[words.len() * 9 / 10],
        sentences.map(|sentence| sentence.chars().count()).max().unwrap()
    );
}

/// The times are those of the whole program, from its start to its end.
fn print_puzzle_times(rules: Rules) {
    for grade in ["easy", "medium", "hard"] {
        let command =
            format!("puzzle --json --grade {grade} {}", flags(rules).replace(" --no-hard", ""));
        let times: Vec<Duration> =
            (0..GAMES).map(|_| timed(|| drop(output(&command)))).sorted().collect();
        println!(
            "{grade} puzzle, {rules}: median {:.1?}, slowest {:.1?}",
            times[GAMES / 2],
            times[GAMES - 1]
        );
    }
}

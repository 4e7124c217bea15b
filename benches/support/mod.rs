//! What the benchmarks share. They use the crate as its users do: by its API and its program.

#![allow(dead_code, reason = "each benchmark uses only some of this")]

use std::process::Command;
use std::time::{Duration, Instant};

use itertools::{Itertools, iproduct};
use mastermind::{Clue, Code, Rules};
use rand::Rng;
use rand::seq::IndexedRandom;
use serde_json::Value;

pub fn rules(length: u8, symbols: u8, duplicates: bool) -> Rules {
    let rules = Rules::default().with_duplicates(duplicates).with_unlimited_attempts();
    rules.with_length(length).unwrap().with_symbols(symbols).unwrap()
}

/// The default game and Classic.
pub fn best_known_rules() -> [Rules; 2] {
    [rules(4, 10, false), rules(4, 6, true)]
}

pub fn all_rules() -> impl Iterator<Item = Rules> {
    iproduct!(3..=5, [false, true], 6..=10)
        .map(|(length, duplicates, symbols)| rules(length, symbols, duplicates))
}

pub fn flags(rules: Rules) -> String {
    let duplicates = if rules.duplicates() { "--duplicates" } else { "--no-duplicates" };
    format!("-n {} --symbols {} {duplicates} -t unlimited", rules.length(), rules.symbols())
}

pub fn notation(clues: &[Clue]) -> String {
    let written = |clue: &Clue| {
        format!("{}={},{}", clue.guess(), clue.feedback().exact(), clue.feedback().misplaced())
    };
    clues.iter().map(written).join(" ")
}

/// What `mastermind` prints for these arguments.
pub fn output(args: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mastermind"));
    // Without a home, nobody's config changes the rules.
    command.env_clear().env("HOME", "/nonexistent").current_dir(env!("CARGO_TARGET_TMPDIR"));
    let output = command.args(args.split_whitespace()).output().unwrap();
    assert!(output.status.success(), "{args}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// What a `command` such as `hint --full` says of the clues, in JSON.
pub fn json(command: &str, rules: Rules, clues: &[Clue]) -> Value {
    let args = format!("{command} --json {} {}", flags(rules), notation(clues));
    serde_json::from_str(&output(&args)).unwrap()
}

/// The clues of a game in which each guess is any code that fits. The last one wins.
pub fn fitting_game(rules: Rules, rng: &mut impl Rng) -> Vec<Clue> {
    let mut left: Vec<Code> = rules.codes().collect();
    let &secret = left.choose(rng).unwrap();
    let mut clues = Vec::new();
    while let Some(&guess) = left.choose(rng) {
        let clue = Clue::new(guess, secret.score(guess));
        left.retain(|&code| guess != secret && clue.allows(code));
        clues.push(clue);
    }
    clues
}

pub fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

#[expect(clippy::cast_precision_loss, reason = "no count comes near 2^53")]
pub fn ratio(part: usize, whole: usize) -> f64 {
    part as f64 / whole as f64
}

//! Measures the tutor at every position of seeded games, in which the player guesses any code
//! that fits. With `--sentences` it prints what the tutor says instead.

#![allow(unused, reason = "only part of the library is measured")]
include!("support/library.rs");

use std::env;
use std::process::Command;
use std::time::{Duration, Instant};

use engine::testing::{careless_game, rules};
use engine::{Clue, Code, Rules};
use itertools::Itertools;
use peg_style::PegStyle;
use play::{BenchAction, HasWorkbench, Hint, Workbench};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use solver::Situation;
use strum::VariantArray;
use tutor::{Facts, Grade, Puzzle, Step, Tutor};

const GAMES: usize = 100;

fn main() {
    if env::args().any(|arg| arg == "--sentences") {
        for (rules, clues) in [Rules::default(), rules(4, 8, true)].into_iter().flat_map(positions)
        {
            for step in Tutor::new(rules, &clues).unwrap().proof() {
                println!(
                    "{}\t{}\t{}",
                    rules.duplicates(),
                    step.name(),
                    step.text(rules, &clues, PegStyle::Shapes)
                );
            }
        }
        return;
    }
    println!(
        "rules                                steps unsound unreached  search  suppose    cases ≤3 clues ≤240 chars"
    );
    let mut totals = [Shares::default(); 2];
    for rules in Rules::all() {
        let shares = Shares::measure(rules);
        shares.print(&rules.to_string());
        totals[usize::from(rules.duplicates())]
            .0
            .iter_mut()
            .zip(shares.0)
            .for_each(|(total, count)| *total += count);
    }
    totals[0].print("all without duplicates");
    totals[1].print("all with duplicates");

    for rules in [Rules::default(), rules(4, 6, true)] {
        print_explanations(rules);
    }
    for rules in [Rules::default(), rules(4, 6, true), rules(5, 10, true)] {
        let rungs = late_positions(rules).flat_map(|(_, clues)| rung_times(rules, &clues));
        for (rung, times) in rungs.into_group_map().into_iter().sorted() {
            print_times(&format!("{rung}, {rules}"), times);
        }
        for &grade in Grade::VARIANTS {
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
            let times = (0..GAMES)
                .map(|_| timed(|| assert!(Puzzle::new(rules, grade, &mut rng).is_some())));
            print_times(&format!("{} puzzle, {rules}", grade.name()), times.collect());
        }
    }
}

/// The clues after each guess but the winning one.
fn positions(rules: Rules) -> impl Iterator<Item = (Rules, Vec<Clue>)> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7582);
    let games = (0..GAMES).map(move |_| careless_game(rules, &mut rng));
    games.flat_map(move |game| (1..game.len()).map(move |played| (rules, game[..played].to_vec())))
}

/// The counts behind one row of the table.
#[derive(Clone, Copy, Default)]
struct Shares([u32; 8]);

impl Shares {
    fn measure(rules: Rules) -> Self {
        let codes: Vec<(Code, Facts)> =
            rules.codes().map(|code| (code, Facts::of(code, rules))).collect();
        let mut counts = [0; 8];
        for (_, clues) in positions(rules) {
            let proof = Tutor::new(rules, &clues).unwrap().proof();
            let mut known = Facts::default();
            for step in &proof {
                let is_sound = (step.given - known).is_empty() && follows(step, &clues, &codes);
                known |= step.finds.with_consequences(rules);
                let is_short = step.text(rules, &clues, PegStyle::Shapes).chars().count() <= 240;
                let row = [
                    true,
                    !is_sound,
                    false,
                    step.name() == "search",
                    step.name() == "suppose",
                    step.name() == "cases",
                    step.clues.len() <= 3,
                    is_short,
                ];
                counts
                    .iter_mut()
                    .zip(row)
                    .for_each(|(count, applies)| *count += u32::from(applies));
            }
            let left = codes.iter().filter(|(code, _)| code.broken_clues(&clues).next().is_none());
            counts[2] += u32::from(
                left.map(|&(_, facts)| facts).reduce(|all, facts| all & facts) != Some(known),
            );
        }
        Self(counts)
    }

    fn print(self, label: &str) {
        let [steps, unsound, unreached, shares @ ..] = self.0;
        let shares =
            shares.map(|count| format!("{:8.1}%", 100.0 * f64::from(count) / f64::from(steps)));
        println!("{label:34} {steps:7} {unsound:7} {unreached:9}{}", shares.concat());
    }
}

fn follows(step: &Step, clues: &[Clue], codes: &[(Code, Facts)]) -> bool {
    codes.iter().all(|&(code, facts)| {
        (step.finds - facts).is_empty()
            || !(step.given - facts).is_empty()
            || step.clues.iter().any(|&index| !clues[index].allows(code))
    })
}

/// The time of each rung of the ladder.
fn rung_times(rules: Rules, clues: &[Clue]) -> Vec<(&'static str, Duration)> {
    let mut bench = Workbench::new(Situation::unlimited(rules, false, clues));
    let mut times = Vec::new();
    loop {
        let time = timed(|| bench.perform_at_once(BenchAction::Hint).unwrap());
        let rung = match bench.hints.shown {
            Some(Hint::Walk(_)) => "walk",
            Some(Hint::Table(_)) => "table",
            Some(Hint::Guess(_)) => "coach's guess",
            _ => "deduction",
        };
        times.push((rung, time));
        if rung == "coach's guess" {
            return times;
        }
    }
}

/// Measures the program's own output at the positions of three clues or more.
fn print_explanations(rules: Rules) {
    let mut words = Vec::new();
    let mut longest_sentence = 0;
    let mut arguments = Vec::new();
    for (_, clues) in late_positions(rules) {
        let text = explained(rules, &clues);
        words.push(text.split_whitespace().count());
        let sentences = text.lines().flat_map(|line| line.split_inclusive(". "));
        longest_sentence =
            sentences.map(|sentence| sentence.chars().count()).fold(longest_sentence, usize::max);
        arguments.extend(Tutor::new(rules, &clues).unwrap().proof().iter().map(Step::name));
    }
    words.sort_unstable();
    let share = |name| {
        100.0
            * average::average(
                arguments.iter().filter(|&&own| own == name).count(),
                arguments.len(),
            )
    };
    println!("hint --explain, {rules}: {} positions", words.len());
    println!(
        "  words: median {}, nine in ten {}",
        words[words.len() / 2],
        words[words.len() * 9 / 10]
    );
    println!("  longest sentence: {longest_sentence} characters");
    println!(
        "  suppose {:.1}%, search {:.1}%, cases {:.1}%",
        share("suppose"),
        share("search"),
        share("cases")
    );
}

fn late_positions(rules: Rules) -> impl Iterator<Item = (Rules, Vec<Clue>)> {
    positions(rules).filter(|(_, clues)| clues.len() >= 3)
}

fn explained(rules: Rules, clues: &[Clue]) -> String {
    let duplicates = if rules.duplicates() { "--duplicates" } else { "--no-duplicates" };
    let flags =
        format!("hint --explain -n {} --symbols {} {duplicates}", rules.length(), rules.symbols());
    let mut command = Command::new(env!("CARGO_BIN_EXE_mastermind"));
    command.args(flags.split(' ')).args(clues.iter().map(|clue| clue.notation()));
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn print_times(label: &str, mut times: Vec<Duration>) {
    times.sort();
    println!(
        "{label:44} median {:9.2?}, slowest {:9.2?} of {}",
        times[times.len() / 2],
        times[times.len() - 1],
        times.len()
    );
}

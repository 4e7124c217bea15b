//! Measures the guesses that each pupil takes, and prints them as `assets/strengths.txt` holds them.

mod support;

use mastermind::Rules;
use support::{all_rules, best_known_rules, flags, output};

/// Each column's heading, the flags of its pupil, where it is measured, and how closely.
const COLUMNS: [(&str, &str, Scope, Sample); 7] = [
    ("pegs", "--strategy novice", Scope::AllRules, Sample::Small),
    ("one-clue", "--strategy one-clue", Scope::BestKnown, Sample::Small),
    ("counting", "--strategy apprentice", Scope::AllRules, Sample::Small),
    ("fitting", "--strategy adept", Scope::AllRules, Sample::Large),
    ("opening", "--strategy opening", Scope::AllRules, Sample::Large),
    ("splitting", "--strategy splitting", Scope::BestKnown, Sample::Large),
    ("hard", "--strategy adept --hard", Scope::AllRules, Sample::Large),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    AllRules,
    BestKnown,
}

#[derive(Clone, Copy)]
enum Sample {
    Small,
    /// The later lessons save so little that it takes many games to tell their pupils apart.
    Large,
}

impl Sample {
    fn games(self, rules: Rules) -> usize {
        let codes = rules.codes().count();
        let is_best_known = best_known_rules().contains(&rules);
        match self {
            Self::Small if is_best_known => 26_000 / codes * codes,
            Self::Small if rules.length() == 5 => 2_000,
            Self::Small => 6_000,
            Self::Large if is_best_known => 100_000,
            Self::Large if codes > 10_000 => 10_000,
            Self::Large => 40_000,
        }
    }
}

fn main() {
    println!("{:16}{}", "rules", COLUMNS.map(|(heading, ..)| format!("{heading:>10}")).concat());
    for rules in all_rules() {
        let cells = COLUMNS.map(|(_, pupil, scope, sample)| {
            if scope == Scope::BestKnown && !best_known_rules().contains(&rules) {
                return format!("{:>10}", "-");
            }
            format!("{:10.2}", average(rules, &format!("{pupil} --sample {}", sample.games(rules))))
        });
        println!("{:16}{}", name(rules), cells.concat());
    }
}

fn name(rules: Rules) -> String {
    format!(
        "{}x{}{}",
        rules.length(),
        rules.symbols(),
        if rules.duplicates() { "-duplicates" } else { "" }
    )
}

fn average(rules: Rules, player: &str) -> f64 {
    let summary = output(&format!("analyze {} {player}", flags(rules)));
    summary.lines().find_map(|line| line.strip_prefix("Average: ")).unwrap().parse().unwrap()
}

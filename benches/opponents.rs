//! Measures the guesses that each pupil takes, and prints them as `assets/strengths.txt` holds them.

mod support;

use mastermind::Rules;
use support::{all_rules, best_known_rules, flags, output};

/// Each column's heading, the flags of its pupil, and whether that is an opponent in duels.
const COLUMNS: [(&str, &str, bool); 6] = [
    ("pegs", "--strategy novice", true),
    ("one-clue", "--strategy one-clue", false),
    ("counting", "--strategy apprentice", true),
    ("fitting", "--strategy adept", true),
    ("splitting", "--strategy splitting", false),
    ("hard", "--strategy adept --hard", true),
];

fn main() {
    println!("{:16}{}", "rules", COLUMNS.map(|(heading, ..)| format!("{heading:>10}")).concat());
    for rules in all_rules() {
        let is_in_the_course = best_known_rules().contains(&rules);
        let games = match rules.length() {
            _ if is_in_the_course => 26_000 / rules.codes().count() * rules.codes().count(),
            5 => 2_000,
            _ => 6_000,
        };
        let cells = COLUMNS.map(|(_, pupil, is_an_opponent)| {
            if !is_an_opponent && !is_in_the_course {
                return format!("{:>10}", "-");
            }
            format!("{:10.2}", average(rules, &format!("{pupil} --sample {games}")))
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

//! Times the coach's hint at every position of seeded games, in which the player guesses any code
//! that fits, and counts how many are proven best.

#![allow(unused, reason = "only part of the library is measured")]
include!("support/library.rs");

use std::time::{Duration, Instant};

use engine::Rules;
use engine::testing::careless_game;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use solver::{NEVER, Situation};

const GAMES: usize = 40;
/// The rows of the table: a length, whether there are duplicates, and the most codes left.
const CLASSES: [(usize, bool, &[usize]); 6] = [
    (3, false, &[1000]),
    (3, true, &[1000]),
    (4, false, &[300, 10_000]),
    (4, true, &[150, 10_000]),
    (5, false, &[40, 100_000]),
    (5, true, &[40, 100_000]),
];

struct Hint {
    codes_left: usize,
    is_proven: bool,
    time: Duration,
}

fn main() {
    for (length, duplicates, limits) in CLASSES {
        let alike = Rules::all()
            .filter(|rules| (rules.length(), rules.duplicates()) == (length, duplicates));
        let mut hints: Vec<Hint> = alike.flat_map(hints).collect();
        hints.sort_by_key(|hint| hint.time);
        for &limit in limits {
            let row: Vec<Hint> = hints.extract_if(.., |hint| hint.codes_left <= limit).collect();
            let proven = 100.0
                * average::average(row.iter().filter(|hint| hint.is_proven).count(), row.len());
            let median = row[row.len() / 2].time;
            let slowest = row[row.len() - 1].time;
            println!(
                "{length} digits, duplicates {duplicates:5}, up to {limit:6} codes: {:4} hints, {proven:5.1}% proven, median {median:8.2?}, slowest {slowest:8.2?}",
                row.len()
            );
        }
    }
}

fn hints(rules: Rules) -> Vec<Hint> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7582);
    let games = (0..GAMES).map(|_| careless_game(rules, &mut rng));
    let situations = games.flat_map(|game| {
        (1..game.len()).map(move |played| Situation::unlimited(rules, false, &game[..played]))
    });
    let hint = |situation: Situation| {
        let start = Instant::now();
        let advice = situation.advise(&NEVER).unwrap();
        Hint {
            codes_left: advice.codes_left(),
            is_proven: advice.is_proven(),
            time: start.elapsed(),
        }
    };
    situations.map(hint).collect()
}

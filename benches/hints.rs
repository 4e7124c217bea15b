//! Times the coach's guess at every position of seeded games, in which the player guesses any code
//! that fits, and counts how many are proven best. Each time includes the start of the program.

mod support;

use std::time::Duration;

use itertools::iproduct;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use support::{fitting_game, json, ratio, rules, timed};

const GAMES: usize = 20;

fn main() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7582);
    for (length, duplicates) in iproduct!(3..=5, [false, true]) {
        let mut hints: Vec<(Duration, bool)> = Vec::new();
        for (symbols, _) in iproduct!(6..=10, 0..GAMES) {
            let rules = rules(length, symbols, duplicates);
            let game = fitting_game(rules, &mut rng);
            for played in 1..game.len() {
                let mut is_proven = false;
                let time =
                    timed(|| is_proven = json("hint", rules, &game[..played])["optimal"] == true);
                hints.push((time, is_proven));
            }
        }
        hints.sort();
        let proven =
            100.0 * ratio(hints.iter().filter(|&&(_, is_proven)| is_proven).count(), hints.len());
        let [median, slowest] = [hints.len() / 2, hints.len() - 1].map(|index| hints[index].0);
        println!(
            "{length} digits, duplicates {duplicates:5}: {:4} hints, {proven:5.1}% proven, median {median:8.2?}, slowest {slowest:8.2?}",
            hints.len()
        );
    }
}

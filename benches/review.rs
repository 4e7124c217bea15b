//! Reviews seeded games of players who heed only their last one, two or three clues, or all.

#![allow(unused, reason = "only part of the library is measured")]
include!("support/library.rs");

use average::average;
use engine::testing::{forgetful_game, rules};
use engine::{Code, Rules};
use itertools::{Itertools, iproduct};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use solver::{Cause, Depth, NEVER, Situation, Waste};

const GAMES: usize = 25;
const MEMORIES: [usize; 4] = [1, 2, 3, usize::MAX];

fn main() {
    for rules in [Rules::default(), rules(4, 6, true)] {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(7582);
        let mut causes = Vec::new();
        let mut guesses = 0;
        let mut estimated = 0;
        let mut repaired = 0;
        for (memory, _) in iproduct!(MEMORIES, 0..GAMES) {
            let game =
                Situation { rules, is_hard: false, clues: forgetful_game(rules, memory, &mut rng) };
            for (index, judged) in game.review(Depth::Full, &NEVER).into_iter().enumerate() {
                guesses += 1;
                estimated += usize::from(!judged.is_exact);
                let Some(lapse) = &judged.lapse else { continue };
                causes.push(judged.cause().map_or("none", Cause::name));
                let better =
                    game.after(index).judge(lapse.better.guess, Waste::WHOLE, &NEVER).unwrap();
                if is_within_two_edits(judged.guess(), better.guess(), rules)
                    && better.cost.is_at_most_half_of(judged.cost)
                {
                    repaired += 1;
                }
            }
        }
        let percent = |count: usize| 100.0 * average(count, causes.len());
        println!("{rules}: {guesses} guesses, {estimated} estimated, {} flagged", causes.len());
        println!("  within two edits, and wins back half: {:.1}%", percent(repaired));
        for (cause, count) in causes.iter().counts().into_iter().sorted() {
            println!("  {cause:14} {:5.1}%", percent(count));
        }
    }
}

/// By brute force: some legal code is at most one edit from both.
fn is_within_two_edits(from: Code, to: Code, rules: Rules) -> bool {
    let is_near = |one: Code, other: Code| {
        let pegs = one.score(other);
        let differing = rules.length() - usize::from(pegs.exact());
        differing <= 1 || (differing == 2 && pegs.misplaced() == 2)
    };
    rules.codes().any(|between| is_near(from, between) && is_near(between, to))
}

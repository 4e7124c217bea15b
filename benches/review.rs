//! Reviews seeded games of players of five strengths, and checks the repairs by brute force.

#![allow(unused, reason = "only part of the library is measured")]
include!("support/library.rs");

use average::average;
use engine::testing::{forgetful_game, rules};
use engine::{Clue, Code, Game, Rules};
use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use solver::{Cause, Depth, NEVER, Situation, Waste};
use tutor::{Facts, Tutor};

const GAMES: usize = 50;
const PLAYERS: [Player; 5] =
    [Player::Heeds(1), Player::Heeds(2), Player::Heeds(3), Player::Notes, Player::Fits];

/// Each plays any new guess that it has no reason against.
#[derive(Debug, Clone, Copy)]
enum Player {
    /// Heeds only so many of the last clues.
    Heeds(usize),
    /// Keeps perfect notes, and heeds nothing else.
    Notes,
    /// Heeds every clue.
    Fits,
}

impl Player {
    fn play(self, rules: Rules, rng: &mut impl Rng) -> Vec<Clue> {
        match self {
            Self::Heeds(memory) => forgetful_game(rules, memory, rng),
            Self::Notes => game_by_notes(rules, rng),
            Self::Fits => forgetful_game(rules, usize::MAX, rng),
        }
    }
}

fn game_by_notes(rules: Rules, rng: &mut impl Rng) -> Vec<Clue> {
    let mut game = Game::new(rules, rules.random_code(rng)).unwrap();
    while !game.is_over() {
        let notes = Tutor::new(rules, game.clues()).unwrap().provable;
        let allowed = rules.codes().filter(|&code| (notes - Facts::of(code, rules)).is_empty());
        // A guess that was played before is refused, and another is drawn.
        let _ = game.guess(allowed.choose(rng).unwrap());
    }
    game.clues().to_vec()
}

/// What the review made of a flagged guess.
struct Flagged {
    cause: &'static str,
    /// Whether the better guess is within two edits, and wins back half the cost.
    is_repaired: bool,
    /// Whether any guess within two edits would.
    was_repairable: bool,
}

fn main() {
    for rules in [Rules::default(), rules(4, 6, true)] {
        println!("{rules}");
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(7582);
        let mut causes = Vec::new();
        for player in PLAYERS {
            let mut flagged = Vec::new();
            for _ in 0..GAMES {
                let clues = player.play(rules, &mut rng);
                flagged.extend(flagged_in(&Situation { rules, is_hard: false, clues }));
            }
            let percent = |holds: fn(&Flagged) -> bool| {
                100.0 * average(flagged.iter().filter(|guess| holds(guess)).count(), flagged.len())
            };
            println!(
                "  {:9} {:4} flagged, {:5.1}% repaired, {:5.1}% repairable",
                format!("{player:?}"),
                flagged.len(),
                percent(|guess| guess.is_repaired),
                percent(|guess| guess.was_repairable),
            );
            causes.extend(flagged.iter().map(|guess| guess.cause));
        }
        for (cause, count) in causes.iter().counts().into_iter().sorted() {
            println!("  {cause:14} {:5.1}%", 100.0 * average(count, causes.len()));
        }
    }
}

fn flagged_in(game: &Situation) -> Vec<Flagged> {
    let mut flagged = Vec::new();
    for (index, judged) in game.review(Depth::Full, &NEVER).into_iter().enumerate() {
        let Some(lapse) = &judged.lapse else { continue };
        let before = game.after(index);
        let near = within_two_edits(judged.guess(), game.rules);
        let wins_back_half = |guess: Code| {
            let other = before.judge(guess, Waste::WHOLE, &NEVER).unwrap();
            other.cost.is_at_most_half_of(judged.cost)
        };
        let is_repaired = near.contains(&lapse.better.guess) && wins_back_half(lapse.better.guess);
        flagged.push(Flagged {
            cause: judged.cause().map_or("none", Cause::name),
            is_repaired,
            was_repairable: is_repaired || near.into_iter().any(wins_back_half),
        });
    }
    flagged
}

/// By brute force: the codes that two steps lead to, each to a legal code.
fn within_two_edits(from: Code, rules: Rules) -> Vec<Code> {
    let is_near = |one: Code, other: Code| {
        let pegs = one.score(other);
        let differing = rules.length() - usize::from(pegs.exact());
        differing <= 1 || (differing == 2 && pegs.misplaced() == 2)
    };
    let near = rules.codes().filter(|&code| is_near(from, code)).collect_vec();
    rules.codes().filter(|&code| near.iter().any(|&between| is_near(between, code))).collect()
}

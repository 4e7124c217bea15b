//! The game itself: rules, codes and scoring, with no clock, file or terminal.

mod alphabet;
mod clue;
mod code;
mod feedback;
mod game;
mod game_result;
mod id;
mod notation;
mod pattern;
mod preset;
mod rules;

pub(crate) use alphabet::Alphabet;
pub use clue::Clue;
pub use code::{Code, CodeError};
pub use feedback::Feedback;
pub(crate) use game::check_hard_mode;
pub use game::{Game, GuessError, Status};
pub(crate) use game_result::GameResult;
pub(crate) use id::{GameId, IdError, mix};
pub(crate) use notation::{StatedRules, compact, narrow, read_list, read_rows, retyped};
pub(crate) use pattern::Pattern;
pub(crate) use preset::Preset;
pub use rules::{Rules, RulesError};

/// Shorthands and generators for the tests of every module.
#[cfg(test)]
pub(crate) mod testing {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::{Clue, Code, Pattern, Rules};

    pub fn pattern(text: &str) -> Pattern {
        Pattern::read(text).unwrap()
    }

    pub fn code(text: &str) -> Code {
        text.parse().unwrap()
    }

    /// Clues written like `0123=0,1 4567=1,1`.
    pub fn clues(text: &str) -> Vec<Clue> {
        text.split_whitespace()
            .map(|text| Clue::read(text, super::Alphabet::DIGITS).unwrap())
            .collect()
    }

    pub fn rules(length: u8, symbols: u8, duplicates: bool) -> Rules {
        let rules = Rules::default().with_duplicates(duplicates);
        let rules = rules.with_length(length).unwrap();
        rules.with_symbols(symbols).unwrap()
    }

    /// The clues of a game in which each guess is any code that fits. The last one wins.
    pub fn careless_game(rules: Rules, rng: &mut impl rand::Rng) -> Vec<Clue> {
        let secret = rules.random_code(rng);
        let mut left = rules.codes().collect::<Vec<_>>();
        let mut clues = Vec::new();
        while let Some(&guess) = rand::seq::IndexedRandom::choose(&left[..], rng) {
            clues.push(Clue::new(guess, secret.score(guess)));
            left.retain(|&code| guess != secret && code.score(guess) == secret.score(guess));
        }
        clues
    }

    /// The clues of a game in which each guess need fit only the last `memory` clues.
    pub fn forgetful_game(rules: Rules, memory: usize, rng: &mut impl rand::Rng) -> Vec<Clue> {
        let mut game = super::Game::new(rules, rules.random_code(rng)).unwrap();
        while !game.is_over() {
            let remembered = &game.clues()[game.clues().len().saturating_sub(memory)..];
            let guess = rules.random_code(rng);
            if guess.broken_clues(remembered).next().is_none() {
                // A guess that was played before is refused, and another is drawn.
                let _ = game.guess(guess);
            }
        }
        game.clues().to_vec()
    }

    pub fn seeded(cases: u32) -> ProptestConfig {
        ProptestConfig {
            cases,
            rng_seed: RngSeed::Fixed(7582),
            failure_persistence: None,
            ..ProptestConfig::default()
        }
    }

    pub fn any_rules() -> impl Strategy<Value = Rules> {
        let attempts = prop_oneof![Just(None), (1..=12).prop_map(Some), Just(Some(999))];
        (3..=5u8, 6..=10u8, any::<bool>(), attempts).prop_map(|(n, k, duplicates, attempts)| {
            let rules = rules(n, k, duplicates);
            attempts.map_or(rules.with_unlimited_attempts(), |limit| {
                rules.with_attempts(limit).unwrap()
            })
        })
    }

    /// Rules, a secret and fewer than `guesses` codes, all legal.
    pub fn any_deal(guesses: usize) -> impl Strategy<Value = (Rules, Code, Vec<Code>)> {
        any_rules().prop_flat_map(move |rules| {
            let code = (0..rules.code_count()).prop_map(move |rank| rules.code_at(rank));
            let guesses = prop::collection::vec(code.clone(), 0..guesses);
            (Just(rules), code, guesses)
        })
    }
}

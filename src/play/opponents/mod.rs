//! The players that the computer can be. Each is given clues, and never a secret.

mod pupil;
mod sharpest;
mod strength;

use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

pub use self::pupil::Pupil;
use crate::engine::{Clue, Code, Rules, mix};
use crate::records::{Opponent, Skill};
use crate::solver::Situation;

impl Opponent {
    /// The [`Pupil`] that plays for this opponent. `None` for the coach.
    pub fn pupil(self) -> Option<Pupil> {
        let learnt = match self {
            Self::Novice => Skill::Pegs,
            Self::Apprentice => Skill::Counting,
            Self::Adept => Skill::Fitting,
            Self::Coach => return None,
        };
        Some(Pupil { learnt })
    }

    /// Whether it is sure to play the secret once no other code fits.
    pub fn never_misses(self, is_hard: bool) -> bool {
        is_hard || self >= Self::Adept
    }

    /// Its next guess. Each duel has its own `seed`, so the opponent does not always play alike.
    pub(super) fn guess(
        self,
        situation: &Situation,
        seed: u64,
        cancelled: &AtomicBool,
    ) -> Option<Code> {
        if let Some(pupil) = self.pupil() {
            let seed = mix(seed).wrapping_add(situation.clues.len() as u64);
            return Some(pupil.guess(situation, &mut Xoshiro256PlusPlus::seed_from_u64(seed)));
        }
        let disguise = Disguise::new(situation.rules, seed);
        let clues = situation
            .clues
            .iter()
            .map(|clue| Clue::new(disguise.remove(clue.guess()), clue.feedback()));
        let advice = Situation { clues: clues.collect(), ..*situation }.advise(cancelled).ok()?;
        Some(disguise.apply(advice.guess()))
    }
}

/// The coach's game against a `secret`, with its usual guesses. As ever, it is given only the clues.
pub(super) fn coachs_clues(rules: Rules, secret: Code, cancelled: &AtomicBool) -> Vec<Clue> {
    let mut situation = Situation { rules, is_hard: false, clues: Vec::new() };
    while situation.attempts_left() != Some(0)
        && !situation.clues.last().is_some_and(|clue| clue.is_win())
        && let Ok(advice) = situation.advise(cancelled)
    {
        situation.clues.push(Clue::new(advice.guess(), secret.score(advice.guess())));
    }
    situation.clues
}

/// A permutation of the digits and of the slots. It varies the coach's guesses from duel to duel
/// without making them better or worse.
struct Disguise {
    names: Vec<u8>,
    places: Vec<usize>,
}

impl Disguise {
    fn new(rules: Rules, seed: u64) -> Self {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut disguise =
            Self { names: rules.digits().collect(), places: (0..rules.length()).collect() };
        disguise.names.shuffle(rng);
        disguise.places.shuffle(rng);
        disguise
    }

    fn apply(&self, code: Code) -> Code {
        Code::from_digits(
            self.places.iter().map(|&place| self.names[usize::from(code.digits()[place])]),
        )
    }

    fn remove(&self, disguised: Code) -> Code {
        let digit_named = |name| {
            (0..).zip(&self.names).find(|&(_, &own)| own == name).map_or(name, |(digit, _)| digit)
        };
        let moved = self.places.iter().zip(disguised.digits());
        moved.fold(disguised, |code, (&place, &name)| code.with(place, digit_named(name)))
    }
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct};
    use strum::VariantArray;

    use super::*;
    use crate::engine::Game;
    use crate::engine::testing::{code, rules};
    use crate::solver::NEVER;

    fn played(opponent: Opponent, mut game: Game, seed: u64) -> Game {
        while !game.is_over() {
            game.guess(opponent.guess(&Situation::of(&game), seed, &NEVER).unwrap()).unwrap();
        }
        game
    }

    #[test]
    fn every_opponent_plays_legally_in_either_mode_and_differently_from_duel_to_duel() {
        for (&opponent, is_hard) in iproduct!(Opponent::VARIANTS, [false, true]) {
            let start = Game::new(rules(4, 6, true), code("5032")).unwrap().in_hard_mode(is_hard);
            let games =
                [1, 1, 2, 3].map(|seed| played(opponent, start.clone(), seed).clues().to_vec());
            assert_eq!(games.iter().unique().count(), 3, "{opponent:?}");
        }
    }

    /// A saved duel holds only a seed for the opponent's guesses, so they must never change.
    #[test]
    fn each_opponent_plays_the_guesses_that_it_always_has() {
        let games = [(Rules::default(), "7582"), (rules(4, 6, true), "5032")];
        let guesses = |(&opponent, (rules, secret), is_hard): (&Opponent, (Rules, &str), bool)| {
            let start = Game::new(rules, code(secret)).unwrap().in_hard_mode(is_hard);
            let game = played(opponent, start, 1);
            let mode = if is_hard { ", hard" } else { "" };
            let guesses = game.clues().iter().map(|clue| clue.guess()).join(" ");
            format!("{}, {}{mode}: {guesses}", opponent.name(), rules.short_name())
        };
        let all = iproduct!(Opponent::VARIANTS, games, [false, true]).map(guesses).join("\n");
        insta::assert_snapshot!(all);
    }

    #[test]
    fn in_disguise_the_coach_still_plays_best() {
        let rules = rules(3, 6, false);
        let guesses =
            |secret| played(Opponent::Coach, Game::new(rules, secret).unwrap(), 7).clues().len();
        assert_eq!(rules.codes().map(guesses).sum::<usize>(), 436);
    }
}

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use rayon::prelude::*;

use super::sharpest::sharpest_guess;
use crate::engine::{Clue, Code, Rules};
use crate::records::Skill;
use crate::solver::Situation;
use crate::tutor::{Facts, Grade, Tutor};

/// Before the lesson on fitting, a pupil checks a guess against only this many of the last rows.
const MEMORY: usize = 3;

/// A simulated player who picks at random among the guesses that its lessons allow.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pupil {
    /// The last skill that it has learnt. It also has all the earlier ones.
    pub learnt: Skill,
}

impl Pupil {
    /// Some code must fit the clues, and none of them may be a win.
    pub fn guess(self, situation: &Situation, rng: &mut impl Rng) -> Code {
        if self.learnt >= Skill::Splitting
            && let Some(sharpest) = sharpest_guess(situation, rng)
        {
            return sharpest;
        }
        if self.learnt >= Skill::Opening
            && let Some(opening) = situation.opening()
        {
            return random_code_that(|guess| opening.is_kept_by(guess), situation.rules, rng);
        }
        let &Situation { rules, is_hard, ref clues } = situation;
        let checks_every_row = is_hard || self.learnt >= Skill::Fitting;
        let (forgotten, checked) =
            clues.split_at(if checks_every_row { 0 } else { clues.len().saturating_sub(MEMORY) });
        let notes = if forgotten.is_empty() { Facts::default() } else { self.notes(rules, clues) };
        let seems_to_fit = |guess: Code| {
            guess.fits(checked)
                && forgotten.iter().all(|clue| clue.guess() != guess)
                && (notes - Facts::of(guess, rules)).is_empty()
        };
        random_code_that(seems_to_fit, rules, rng)
    }

    /// Plays `count` seeded games and returns their guesses. It makes as many full passes over all
    /// the secrets as `count` allows, and plays the rest against random secrets.
    pub fn play_many(
        self,
        rules: Rules,
        is_hard: bool,
        count: u32,
        on_game: &(impl Fn() + Sync),
    ) -> Vec<Vec<Code>> {
        let secrets = rules.code_count();
        let game = |index: u32| {
            let rng = &mut Xoshiro256PlusPlus::seed_from_u64(index.into());
            let secret = if index < count - count % secrets {
                rules.code_at(index % secrets)
            } else {
                rules.random_code(rng)
            };
            on_game();
            self.play(rules, is_hard, secret, rng)
        };
        (0..count).into_par_iter().map(game).collect()
    }

    /// Its guesses against `secret`, to the end whatever the limit on attempts.
    fn play(self, rules: Rules, is_hard: bool, secret: Code, rng: &mut impl Rng) -> Vec<Code> {
        let mut situation = Situation::unlimited(rules, is_hard, &[]);
        while !situation.clues.last().is_some_and(|clue| clue.is_win()) {
            let guess = self.guess(&situation, rng);
            situation.clues.push(Clue::new(guess, secret.score(guess)));
        }
        situation.clues.iter().map(|clue| clue.guess()).collect()
    }

    /// The digits that its lessons show to be in or out.
    fn notes(self, rules: Rules, clues: &[Clue]) -> Facts {
        let grade = match self.learnt {
            Skill::Pegs => return Facts::default(),
            Skill::OneClue => Grade::Easy,
            _ => Grade::Medium,
        };
        Tutor::new(rules, clues)
            .map(|tutor| tutor.digits_by(grade).0.of_digits())
            .unwrap_or_default()
    }
}

/// There must be such a code.
fn random_code_that(will_do: impl Fn(Code) -> bool, rules: Rules, rng: &mut impl Rng) -> Code {
    loop {
        let code = rules.random_code(rng);
        if will_do(code) {
            return code;
        }
    }
}

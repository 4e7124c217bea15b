//! Plays a pupil who follows the lessons to the letter against every secret, with one more skill in
//! each row. Among the guesses that the lessons allow, the pupil picks at random.

#![allow(unused, reason = "only part of the library is measured")]
include!("support/library.rs");

use engine::testing::rules;
use engine::{Clue, Code, Rules};
use itertools::Itertools;
use journal::Skill;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rayon::prelude::*;
use report::course::AVERAGES;
use solver::{AnswerTable, OpeningRule};
use tutor::{Facts, Grade, Tutor};

/// Before the lesson on fitting, a pupil checks a guess against only this many of the last rows.
const MEMORY: usize = 3;
/// Each secret is played as often as makes about this many games.
const GAMES: usize = 26_000;

fn main() {
    let mut is_as_quoted = true;
    for (column, rules) in [Rules::default(), rules(4, 6, true)].into_iter().enumerate() {
        println!("{rules}");
        for (skill, quoted) in AVERAGES {
            let average = Pupil {
                rules,
                skill,
                codes: rules.codes().collect(),
                opening: OpeningRule::of(rules),
            }
            .average();
            println!("  {:10} {average:.3}", skill.map_or("no skill", Skill::name));
            is_as_quoted &= (average - quoted[column]).abs() <= 0.005;
        }
    }
    assert!(is_as_quoted, "the lessons quote other figures");
}

struct Pupil {
    rules: Rules,
    /// The last skill that is learnt.
    skill: Option<Skill>,
    codes: Vec<Code>,
    opening: OpeningRule,
}

impl Pupil {
    fn average(&self) -> f64 {
        let games = GAMES / self.codes.len() * self.codes.len();
        let play = |game: usize| self.play(self.codes[game % self.codes.len()], game as u64);
        average::average((0..games).into_par_iter().map(play).sum(), games)
    }

    fn play(&self, secret: Code, seed: u64) -> usize {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut clues: Vec<Clue> = Vec::new();
        let mut fitting = self.codes.clone();
        loop {
            let &guess = self.choices(&clues, &fitting).choose(&mut rng).unwrap();
            let clue = Clue::new(guess, secret.score(guess));
            clues.push(clue);
            fitting.retain(|&code| clue.allows(code));
            if guess == secret {
                return clues.len();
            }
        }
    }

    fn knows(&self, skill: Skill) -> bool {
        self.skill >= Some(skill)
    }

    fn choices(&self, clues: &[Clue], fitting: &[Code]) -> Vec<Code> {
        if self.knows(Skill::Splitting) && fitting.len() <= AnswerTable::MOST_CODES {
            let answers =
                |guess: &Code| fitting.iter().map(|code| code.score(*guess)).unique().count();
            return fitting.iter().copied().max_set_by_key(answers);
        }
        if self.knows(Skill::Opening) && clues.is_empty() {
            return vec![self.opening.first];
        }
        if self.knows(Skill::Opening) && clues.len() == 1 {
            let by_rule = self
                .codes
                .iter()
                .copied()
                .filter(|&guess| self.opening.allows(clues, guess))
                .collect_vec();
            if !by_rule.is_empty() {
                return by_rule;
            }
        }
        if self.knows(Skill::Fitting) || clues.len() <= MEMORY {
            return fitting.to_vec();
        }
        let notes = self.notes(clues);
        let is_allowed = |&guess: &Code| {
            guess.broken_clues(&clues[clues.len() - MEMORY..]).next().is_none()
                && clues.iter().all(|clue| clue.guess() != guess)
                && (notes - Facts::of(guess, self.rules)).is_empty()
        };
        self.codes.iter().copied().filter(is_allowed).collect()
    }

    /// The digits that the lessons so far show to be in or out.
    fn notes(&self, clues: &[Clue]) -> Facts {
        if !self.knows(Skill::OneClue) {
            return Facts::default();
        }
        let grade = if self.knows(Skill::Counting) { Grade::Medium } else { Grade::Easy };
        let (found, _) = Tutor::new(self.rules, clues).unwrap().digits_by(grade);
        found.of_digits()
    }
}

//! Generates the exercises of the lesson on the opening.

use std::sync::atomic::AtomicBool;

use itertools::Itertools;
use rand::Rng;
use rand::seq::IteratorRandom;

use crate::engine::{Clue, Code, Rules};
use crate::play::Contrast;
use crate::solver::{GuessCost, NEVER, Opening, Situation};

/// How many positions to try for a third guess. With few digits, two are seldom still new by then.
const TRIES_FOR_A_THIRD: usize = 200;
/// In an exercise, the guess that breaks the rule costs at least this much more than the rule.
const CLEAR_GAIN: GuessCost = GuessCost::hundredths(3);

/// A position in which a rule is better than what a player would do without it. The first exercise
/// is a second guess, and the others are third ones.
pub fn exercise(rules: Rules, level: usize, rng: &mut impl Rng) -> Option<(Vec<Clue>, Contrast)> {
    if !Opening::helps_under(rules) {
        return None;
    }
    let third = (0..TRIES_FOR_A_THIRD * level.min(1)).find_map(|_| third_guess(rules, rng));
    third.or_else(|| second_guess(rules, rng))
}

/// The rule against the guess that the player made instead.
pub fn against(played: Code, situation: &Situation, cancelled: &AtomicBool) -> Option<Contrast> {
    let opening = situation.advised_opening()?;
    let example = situation.first_good(opening.guesses(), cancelled)?;
    Some(Contrast {
        with: situation.outcomes(example)?,
        without: situation.outcomes(played)?,
        cost: situation.cost_of_opening(&opening, cancelled)?,
        opening,
    })
}

fn second_guess(rules: Rules, rng: &mut impl Rng) -> Option<(Vec<Clue>, Contrast)> {
    let situation = after_a_first_guess(rules, rules.random_code(rng), rng)?;
    let contrast = contrast(&situation, situation.opening()?, rng)?;
    Some((situation.clues, contrast))
}

fn third_guess(rules: Rules, rng: &mut impl Rng) -> Option<(Vec<Clue>, Contrast)> {
    let secret = rules.random_code(rng);
    let mut situation = after_a_first_guess(rules, secret, rng)?;
    let second = situation.opening()?.guesses().choose(rng)?;
    situation.clues.push(Clue::new(second, secret.score(second)));
    let opening = situation.opening()?;
    let contrast = contrast(&situation, opening, rng)?;
    Some((situation.clues, contrast))
}

/// None if the guess drawn has a digit three times, as nobody would open like that.
fn after_a_first_guess(rules: Rules, secret: Code, rng: &mut impl Rng) -> Option<Situation> {
    let first = rules.random_code(rng);
    let clue = Clue::new(first, secret.score(first));
    first.copies().all(|copies| copies < 3).then(|| Situation::unlimited(rules, false, &[clue]))
}

/// None unless the rule's advantage shows both in the largest group and in the coach's figures.
fn contrast(situation: &Situation, opening: Opening, rng: &mut impl Rng) -> Option<Contrast> {
    let with = situation.outcomes(opening.guesses().choose(rng)?)?;
    let without = situation.outcomes(tempting_guess(situation, &opening, rng)?)?;
    if with.worst().count >= without.worst().count {
        return None;
    }
    let cost = situation.cost_of_opening(&opening, &NEVER)?;
    let gain = situation.judge(without.guess, &NEVER)?.cost.beyond(cost);
    (gain >= CLEAR_GAIN && !cost.is_weak()).then_some(Contrast { opening, cost, with, without })
}

/// A sensible guess against the rule: a code that fits and repeats few digits or, if all of those
/// keep the rule, one of mostly new digits.
fn tempting_guess(situation: &Situation, opening: &Opening, rng: &mut impl Rng) -> Option<Code> {
    let breaks_the_rule = |&code: &Code| !opening.is_kept_by(code);
    let fitting = situation.position().ok()?.candidates.into_iter();
    let varied = fitting.max_set_by_key(|code| code.different_digits().count());
    varied.into_iter().filter(breaks_the_rule).choose(rng).or_else(|| {
        let others = situation.rules.codes().filter(breaks_the_rule);
        others.max_by_key(|&code| opening.new_digits(code).count())
    })
}

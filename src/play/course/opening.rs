//! Generates the exercises of the lesson on the opening.

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;

use itertools::Itertools;
use rand::Rng;
use rand::seq::IteratorRandom;

use super::generate::Drawn;
use crate::engine::{Clue, Code, Rules};
use crate::play::{Contrast, Goal};
use crate::records::Skill;
use crate::solver::{GuessCost, Opening, OpeningRule, Situation};

/// In an exercise, the guess that breaks the rule costs at least this much more than the rule.
const CLEAR_GAIN: GuessCost = GuessCost::hundredths(3);
/// It also leaves at least so many times as many codes, so that its bars are plainly longer.
const PLAINLY_MORE: f64 = 1.2;

/// A position after so many `guesses` by the rules, in which the next rule is plainly better than
/// what a player might do without it.
pub fn exercise(
    rules: Rules,
    guesses: usize,
    level: usize,
    rng: &mut impl Rng,
    cancelled: &AtomicBool,
) -> Option<Drawn> {
    if !Opening::helps_under(rules) {
        return None;
    }
    let secret = rules.random_code(rng);
    let mut situation = Situation::unlimited(rules, false, &[]);
    for played in 0..guesses {
        let guess = match situation.opening() {
            Some(opening) => opening.guesses().choose(rng)?,
            None if played == 0 => rules.random_code(rng),
            None => return None,
        };
        situation.clues.push(Clue::new(guess, secret.score(guess)));
    }
    let opening =
        situation.opening().filter(|opening| shows_the_whole_rule(opening.rule, rules, level))?;
    let contrast = contrast(&situation, opening, rng, cancelled)?;
    Some((situation.clues, Goal::Opening(contrast.into())))
}

/// A second guess keeps several digits. It leaves one of them in place, except at the last `level`.
fn shows_the_whole_rule(rule: OpeningRule, rules: Rules, level: usize) -> bool {
    match rule {
        OpeningRule::OpenLike(_) => true,
        OpeningRule::Keep { digits, in_place } => {
            digits >= Opening::most_kept(rules).min(2)
                && (in_place == 0) == (level + 1 == Skill::IN_A_ROW)
        }
        // Only the larger rules leave enough digits untried for the plain case of two new ones.
        OpeningRule::Fit { off_by } => off_by == 0 || rules.length() == 3 || rules.symbols() < 9,
    }
}

/// The rule against the guess that the player made instead.
pub fn against(played: Code, situation: &Situation, cancelled: &AtomicBool) -> Option<Contrast> {
    let opening = situation.advised_opening()?;
    let example = situation.cheapest(opening.guesses(), cancelled)?;
    Some(Contrast {
        with: situation.outcomes(example)?,
        without: situation.outcomes(played)?,
        cost: situation.cost_of_opening(&opening, cancelled)?,
        opening,
    })
}

/// None unless the rule's advantage shows both in the bars and in the coach's figures.
fn contrast(
    situation: &Situation,
    opening: Opening,
    rng: &mut impl Rng,
    cancelled: &AtomicBool,
) -> Option<Contrast> {
    let most_varied = opening.guesses().max_set_by_key(|guess| guess.different_digits().count());
    let with = situation.outcomes(most_varied.into_iter().choose(rng)?)?;
    let without = situation.outcomes(tempting_guess(situation, &opening, rng)?)?;
    if with.worst().count >= without.worst().count
        || PLAINLY_MORE * with.average_left() > without.average_left()
    {
        return None;
    }
    let [of_the_example, of_the_other] =
        situation.quick_costs(&[with.guess, without.guess], cancelled)?[..]
    else {
        return None;
    };
    if of_the_example.is_notable() || of_the_other.beyond(of_the_example) < CLEAR_GAIN {
        return None;
    }
    let cost = situation.cost_of_opening(&opening, cancelled)?;
    (!cost.is_notable()).then_some(Contrast { opening, cost, with, without })
}

/// A guess against the rule that a player might make. For a second guess that is one of new digits,
/// and otherwise a code that fits and is not all one digit.
fn tempting_guess(situation: &Situation, opening: &Opening, rng: &mut impl Rng) -> Option<Code> {
    let breaks_the_rule = |&code: &Code| !opening.is_kept_by(code);
    if matches!(opening.rule, OpeningRule::Keep { .. }) {
        let others = situation.rules.codes().filter(breaks_the_rule);
        let newest = others.max_set_by_key(|&code| {
            (
                opening.new_digits(code).count(),
                Reverse(code.score(situation.clues[0].guess()).correct()),
            )
        });
        return newest.into_iter().choose(rng);
    }
    let fitting = situation.position().ok()?.candidates.into_iter();
    fitting.filter(|code| breaks_the_rule(code) && code.different_digits().count() > 1).choose(rng)
}

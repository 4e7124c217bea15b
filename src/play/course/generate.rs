//! Generates exercises by drawing random positions until one needs the idea.

use std::sync::atomic::{AtomicBool, Ordering};

use itertools::Itertools;
use rand::Rng;
use rand::seq::IndexedRandom;

use super::{Idea, marks, opening};
use crate::engine::{Clue, Code, Pattern, Preset, Rules};
use crate::play::{Exercise, Goal, Mistake};
use crate::records::Skill;
use crate::solver::{AnswerTable, Situation};
use crate::tutor::{Facts, Grade, Tutor};

/// How many positions to try before falling back to the default rules. Some take a search each.
const TRIES: usize = 3000;
const TRIES_FOR_AN_OPENING: usize = 150;
/// With more codes left than this, a guess that fails to tell two apart would not count as weak.
const MOST_TO_SPLIT: usize = 4;

/// The clues of an exercise, and what it asks.
pub type Drawn = (Vec<Clue>, Goal);

/// An exercise under the player's `rules`, or else under the default ones. `level` counts the right
/// answers in a row, and the first exercise is the simplest. None only if it is cancelled.
pub fn exercise(
    idea: Idea,
    rules: Rules,
    level: usize,
    rng: &mut impl Rng,
    cancelled: &AtomicBool,
) -> Option<Exercise> {
    let is_an_opening = matches!(idea, Idea::FirstGuess | Idea::SecondGuess | Idea::ThirdGuess);
    let tries = if is_an_opening { TRIES_FOR_AN_OPENING } else { TRIES };
    let needs_duplicates = matches!(idea, Idea::SpareCopy | Idea::FirstGuess);
    let fallback = if needs_duplicates { Preset::Classic.rules() } else { Rules::default() };
    let rule_sets = std::iter::repeat_n(rules, tries).chain(std::iter::repeat(fallback));
    rule_sets.take_while(|_| !cancelled.load(Ordering::Relaxed)).find_map(|rules| {
        let rules = rules.with_unlimited_attempts();
        let (clues, goal) = match idea {
            Idea::Scoring | Idea::SpareCopy => pegs(idea, rules, level, rng),
            Idea::Blank | Idea::Needed | Idea::Explained => marks::one_row(idea, rules, rng),
            Idea::Comparing | Idea::Adding => marks::two_rows(idea, rules, rng),
            Idea::Fitting => fitting(rules, level, rng),
            Idea::FirstGuess => opening::exercise(rules, 0, level, rng, cancelled),
            Idea::SecondGuess => opening::exercise(rules, 1, level, rng, cancelled),
            Idea::ThirdGuess => opening::exercise(rules, 2, level, rng, cancelled),
            Idea::Sharpest => sharpest(rules, rng),
            Idea::Probe => probe(rules, rng, cancelled),
            Idea::Supposing => marks::supposing(rules, rng),
        }?;
        Some(Exercise::new(Situation::unlimited(rules, false, &clues), goal))
    })
}

/// An exercise of the `skill` in the position of one of the player's mistakes, and the idea that
/// it tests.
pub fn from_mistake(
    skill: Skill,
    mistake: Mistake,
    cancelled: &AtomicBool,
) -> Option<(Idea, Exercise)> {
    let Mistake { before, judged } = &mistake;
    let tutor = Tutor::new(before.rules, &before.clues)?;
    let (idea, goal) = match skill {
        Skill::OneClue => marks::of_a_game(&tutor, Grade::Easy)?,
        Skill::Counting => marks::of_a_game(&tutor, Grade::Medium)?,
        Skill::Fitting => (Idea::Fitting, any_fit(&tutor)?),
        Skill::Opening => {
            let idea =
                *[Idea::FirstGuess, Idea::SecondGuess, Idea::ThirdGuess].get(before.clues.len())?;
            (idea, Goal::Opening(opening::against(judged.guess(), before, cancelled)?.into()))
        }
        Skill::Splitting => {
            // With more codes than a table holds, the lesson's rules do not apply.
            let idea = match &judged.own.few[..] {
                [_, ..] if judged.coach.could_win() => Idea::Sharpest,
                codes if differ_in_one_place(codes) => Idea::Probe,
                _ => return None,
            };
            return Some((idea, Exercise::retry(mistake)));
        }
        Skill::Pegs | Skill::Supposing => return None,
    };
    Some((idea, Exercise::new(mistake.before, goal)))
}

/// Each level has another answer: pegs of both kinds, then only misplaced ones, then only exact ones.
fn pegs(idea: Idea, rules: Rules, level: usize, rng: &mut impl Rng) -> Option<Drawn> {
    let secret = rules.random_code(rng);
    let guess = rules.random_code(rng);
    let pegs = secret.score(guess);
    let is_of_the_level = match level {
        0 => {
            pegs.exact() > 0 && pegs.misplaced() > 0 && usize::from(pegs.correct()) < rules.length()
        }
        1 => pegs.exact() == 0 && pegs.misplaced() > 1,
        _ => pegs.exact() > 0 && pegs.misplaced() == 0 && secret != guess,
    };
    let played_in_vain =
        guess.digits().iter().filter(|digit| secret.digits().contains(digit)).count()
            > pegs.correct().into();
    (is_of_the_level && played_in_vain == (idea == Idea::SpareCopy))
        .then_some((Vec::new(), Goal::Pegs { secret, guess }))
}

fn fitting(rules: Rules, level: usize, rng: &mut impl Rng) -> Option<Drawn> {
    let clues = random_clues(rules, 2 + level.min(1), rng)?;
    let has_pegs = clues.iter().all(|clue| clue.feedback().correct() > 0);
    let goal = any_fit(&Tutor::new(rules, &clues)?)?;
    has_pegs.then_some((clues, goal))
}

fn any_fit(tutor: &Tutor) -> Option<Goal> {
    tutor.walk(Facts::default(), Pattern::empty(tutor.rules)).map(Goal::AnyFit)
}

/// A few codes are left. As guesses, some tell them all apart, but half or more do not.
fn sharpest(rules: Rules, rng: &mut impl Rng) -> Option<Drawn> {
    let (clues, mut table) = last_codes(rules, rng)?;
    let (sharp, blunt): (Vec<Code>, Vec<Code>) =
        table.codes.iter().partition(|&&guess| table.split(guess).largest() == 1);
    table.guesses = vec![*blunt.first()?, *sharp.first()?];
    (sharp.len() <= blunt.len()).then_some((clues, Goal::Split(table)))
}

/// A few codes are left that differ in one place, so that none can tell the others apart.
fn probe(rules: Rules, rng: &mut impl Rng, cancelled: &AtomicBool) -> Option<Drawn> {
    let (clues, mut table) = last_codes(rules, rng)?;
    // A digit that is also in one of the other places would blur the rule.
    let repeat_alike = table.codes.iter().map(|code| code.different_digits().count()).all_equal();
    if table.codes.len() < MOST_TO_SPLIT || !differ_in_one_place(&table.codes) || !repeat_alike {
        return None;
    }
    let situation = Situation::unlimited(rules, false, &clues);
    let fitting = situation.judge(table.codes[0], cancelled)?;
    let probe = fitting.flaw?.better;
    table.guesses = vec![table.codes[0], probe.guess];
    let tells_more = probe.parts.len() > table.split(table.codes[0]).parts().count();
    (tells_more && !probe.could_win()).then_some((clues, Goal::Split(table)))
}

fn differ_in_one_place(codes: &[Code]) -> bool {
    let slots = 0..codes.first().map_or(0, |code| code.digits().len());
    slots.filter(|&slot| !codes.iter().map(|code| code.digits()[slot]).all_equal()).count() == 1
}

/// Plays codes that fit until few are left.
fn last_codes(rules: Rules, rng: &mut impl Rng) -> Option<(Vec<Clue>, AnswerTable)> {
    let secret = rules.random_code(rng);
    let mut codes: Vec<Code> = rules.codes().collect();
    let mut clues = Vec::new();
    while codes.len() > MOST_TO_SPLIT {
        let &guess = codes.choose(rng)?;
        let clue = Clue::new(guess, secret.score(guess));
        codes.retain(|&code| clue.allows(code));
        clues.push(clue);
    }
    Some((clues, AnswerTable { codes, guesses: Vec::new() }))
}

/// None if a guess wins or comes twice.
pub fn random_clues(rules: Rules, count: usize, rng: &mut impl Rng) -> Option<Vec<Clue>> {
    let secret = rules.random_code(rng);
    let mut clues: Vec<Clue> = Vec::new();
    for _ in 0..count {
        let guess = rules.random_code(rng);
        if guess == secret || clues.iter().any(|clue| clue.guess() == guess) {
            return None;
        }
        clues.push(Clue::new(guess, secret.score(guess)));
    }
    Some(clues)
}

//! Generates exercises by drawing random positions until one needs the skill.

use std::sync::atomic::AtomicBool;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::opening;
use crate::engine::{Clue, Code, Pattern, Rules};
use crate::play::{Exercise, Goal, Marks, Mistake};
use crate::records::Skill;
use crate::solver::{AnswerTable, Situation};
use crate::tutor::{Facts, Grade, Step, Tutor};

/// How many positions to try before falling back to the default rules.
const TRIES: usize = 3000;
/// An exercise asks for at most this many marks, as more would only be tedious.
const MOST_MARKS: usize = 7;
/// With more codes left than this, a guess that fails to tell two apart would not count as weak.
const MOST_TO_SPLIT: usize = 4;

/// An exercise under the player's `rules`, or else under the default ones. `level` counts the right
/// answers in a row, and the first exercise is the simplest.
pub fn exercise(skill: Skill, rules: Rules, level: usize, rng: &mut impl Rng) -> Exercise {
    let mut rules = rules.with_unlimited_attempts();
    loop {
        for _ in 0..TRIES {
            let drawn = match skill {
                Skill::Pegs => pegs(rules, level, rng),
                Skill::OneClue => one_clue(rules, rng),
                Skill::Counting => counting(rules, rng),
                Skill::Fitting => fitting(rules, level, rng),
                Skill::Opening => opening::exercise(rules, level, rng)
                    .map(|(clues, contrast)| (clues, Goal::Opening(contrast.into()))),
                Skill::Splitting => splitting(rules, rng),
                Skill::Supposing => supposing(rules, rng),
            };
            if let Some((clues, goal)) = drawn {
                return Exercise::new(Situation::unlimited(rules, false, &clues), goal);
            }
        }
        rules = Rules::default().with_unlimited_attempts();
    }
}

/// An exercise of the `skill` in the position of one of the player's mistakes, if it has one.
pub fn from_mistake(skill: Skill, mistake: Mistake, cancelled: &AtomicBool) -> Option<Exercise> {
    let tutor = Tutor::new(mistake.before.rules, &mistake.before.clues)?;
    let goal = match skill {
        Skill::OneClue | Skill::Counting => Goal::Mark(taught_marks(skill, &tutor)?),
        Skill::Fitting => any_fit(&tutor)?,
        Skill::Opening => Goal::Opening(
            opening::against(mistake.judged.guess(), &mistake.before, cancelled)?.into(),
        ),
        _ => return Some(Exercise::retry(mistake)),
    };
    Some(Exercise::new(mistake.before, goal))
}

type MaybeExercise = Option<(Vec<Clue>, Goal)>;

fn pegs(rules: Rules, level: usize, rng: &mut impl Rng) -> MaybeExercise {
    let secret = rules.random_code(rng);
    let guess = rules.random_code(rng);
    let pegs = secret.score(guess);
    let has_both_kinds = pegs.exact() > 0 && pegs.misplaced() > 0;
    let is_telling =
        if level == 1 { pegs.correct() >= 2 && secret != guess } else { has_both_kinds };
    is_telling.then_some((Vec::new(), Goal::Pegs { secret, guess }))
}

/// Two clues, of which the second proves something only with what the first has proved.
fn one_clue(rules: Rules, rng: &mut impl Rng) -> MaybeExercise {
    let clues = random_clues(rules, 2, rng)?;
    let marks = all_marks(Skill::OneClue, rules, &clues)?;
    let uses_both =
        marks.reason[0].clues == [0] && marks.reason.iter().any(|step| step.clues == [1]);
    uses_both.then_some((clues, Goal::Mark(marks)))
}

fn counting(rules: Rules, rng: &mut impl Rng) -> MaybeExercise {
    let clues = random_clues(rules, 2, rng)?;
    let marks = all_marks(Skill::Counting, rules, &clues)?;
    matches!(&marks.reason[..], [step] if step.clues.len() == 2)
        .then_some((clues, Goal::Mark(marks)))
}

/// The digits that are in or out, if the lessons up to `skill` find all of them.
fn all_marks(skill: Skill, rules: Rules, clues: &[Clue]) -> Option<Marks> {
    let tutor = Tutor::new(rules, clues)?;
    let provable = tutor.provable.of_digits();
    if !(1..=MOST_MARKS).contains(&provable.len()) {
        return None;
    }
    taught_marks(skill, &tutor).filter(|marks| marks.wanted == provable)
}

/// The digits that the lessons up to `skill` show to be in or out, if there are any.
fn taught_marks(skill: Skill, tutor: &Tutor) -> Option<Marks> {
    let (_, mut reason) =
        tutor.digits_by(if skill == Skill::OneClue { Grade::Easy } else { Grade::Medium });
    let is_taught = |step: &&Step| step.is_about_one_row() || adds_or_compares(step, tutor.clues);
    reason.truncate(reason.iter().take_while(is_taught).count());
    let wanted = reason.iter().fold(Facts::default(), |found, step| found | step.finds.of_digits());
    (!wanted.is_empty()).then_some(Marks { given: Facts::default(), wanted, reason })
}

/// Whether the step combines two rows as the lesson on counting teaches. Either they share no digit
/// and their pegs add up to the code's length, or they differ by one digit and one peg.
fn adds_or_compares(step: &Step, clues: &[Clue]) -> bool {
    let &[one, other] = &step.clues[..] else { return false };
    let length = clues[one].guess().digits().len();
    let shared = usize::from(clues[one].guess().score(clues[other].guess()).correct());
    let [first, second] = [one, other].map(|row| usize::from(clues[row].feedback().correct()));
    let compares =
        shared == length - 1 && first.abs_diff(second) == 1 && step.finds.of_digits().len() == 2;
    step.counts_pegs()
        && step.given.is_empty()
        && (compares || shared == 0 && first + second == length)
}

fn supposing(rules: Rules, rng: &mut impl Rng) -> MaybeExercise {
    let clues = random_clues(rules, 3, rng)?;
    let tutor = Tutor::new(rules, &clues)?;
    let (given, _) = tutor.digits_by(Grade::Medium);
    let step = tutor.digit_supposition(given)?;
    let marks = Marks { given: step.given, wanted: step.finds, reason: vec![step] };
    Some((clues, Goal::Mark(marks)))
}

fn fitting(rules: Rules, level: usize, rng: &mut impl Rng) -> MaybeExercise {
    let clues = random_clues(rules, 2 + level.min(1), rng)?;
    let has_pegs = clues.iter().all(|clue| clue.feedback().correct() > 0);
    let goal = any_fit(&Tutor::new(rules, &clues)?)?;
    has_pegs.then_some((clues, goal))
}

fn any_fit(tutor: &Tutor) -> Option<Goal> {
    tutor.walk(Facts::default(), Pattern::empty(tutor.rules)).map(Goal::AnyFit)
}

/// A position with a few codes left. As guesses, some tell them all apart, but half or more do not.
fn splitting(rules: Rules, rng: &mut impl Rng) -> MaybeExercise {
    let secret = rules.random_code(rng);
    let mut codes: Vec<Code> = rules.codes().collect();
    let mut clues = Vec::new();
    while codes.len() > MOST_TO_SPLIT {
        let &guess = codes.choose(rng)?;
        let clue = Clue::new(guess, secret.score(guess));
        codes.retain(|&code| clue.allows(code));
        clues.push(clue);
    }
    let mut table = AnswerTable { codes, guesses: Vec::new() };
    let (sharp, blunt): (Vec<Code>, Vec<Code>) =
        table.codes.iter().partition(|&&guess| table.split(guess).largest() == 1);
    table.guesses = vec![*blunt.first()?, *sharp.first()?];
    (sharp.len() <= blunt.len()).then_some((clues, Goal::Split(table)))
}

/// None if a guess wins or comes twice.
fn random_clues(rules: Rules, count: usize, rng: &mut impl Rng) -> Option<Vec<Clue>> {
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

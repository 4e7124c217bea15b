//! Makes the exercises of each skill, by drawing positions until one calls for it.

use std::cell::LazyCell;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::engine::{Clue, Code, Pattern, Rules};
use crate::journal::Skill;
use crate::play::{Exercise, Goal, Marks};
use crate::solver::{AnswerTable, OpeningRule, Situation};
use crate::tutor::{Facts, Grade, Step, Tutor};

/// How many positions are drawn before the skill counts as not applying to some rules.
const TRIES: usize = 3000;
/// Marking more digits than this is only typing.
const MOST_MARKS: usize = 7;

/// An exercise under the player's `rules`, or else under the default ones. `level` counts the right
/// answers in a row, and the first exercise is the simplest.
pub fn exercise(skill: Skill, rules: Rules, level: usize, rng: &mut impl Rng) -> Exercise {
    let mut rules = rules.with_unlimited_attempts();
    loop {
        let opening = LazyCell::new(move || OpeningRule::of(rules));
        for _ in 0..TRIES {
            let drawn = match skill {
                Skill::Pegs => pegs(rules, level, rng),
                Skill::OneClue => one_clue(rules, rng),
                Skill::Counting => counting(rules, rng),
                Skill::Fitting => fitting(rules, level, rng),
                Skill::Opening => opening_guess(&opening, rules, level, rng),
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

type Drawn = Option<(Vec<Clue>, Goal)>;

fn pegs(rules: Rules, level: usize, rng: &mut impl Rng) -> Drawn {
    let secret = rules.random_code(rng);
    let guess = rules.random_code(rng);
    let pegs = secret.score(guess);
    let has_both_kinds = pegs.exact() > 0 && pegs.misplaced() > 0;
    let is_telling =
        if level == 1 { pegs.correct() >= 2 && secret != guess } else { has_both_kinds };
    is_telling.then_some((Vec::new(), Goal::Pegs { secret, guess }))
}

/// The second row tells something only with what the first has settled.
fn one_clue(rules: Rules, rng: &mut impl Rng) -> Drawn {
    let clues = random_clues(rules, 2, rng)?;
    let marks = marks(rules, &clues, Grade::Easy)?;
    let uses = |row| marks.reason.iter().any(|step| step.clues == [row]);
    let is_simple = marks.reason.iter().all(Step::counts_pegs) && marks.reason[0].clues == [0];
    (uses(0) && uses(1) && is_simple).then_some((clues, Goal::Mark(marks)))
}

fn counting(rules: Rules, rng: &mut impl Rng) -> Drawn {
    let clues = random_clues(rules, 2, rng)?;
    let marks = marks(rules, &clues, Grade::Medium)?;
    let compares =
        matches!(&marks.reason[..], [step] if step.clues.len() == 2 && step.counts_pegs());
    compares.then_some((clues, Goal::Mark(marks)))
}

/// The digits that are in or out, if steps of this `grade` find all of them.
fn marks(rules: Rules, clues: &[Clue], grade: Grade) -> Option<Marks> {
    let tutor = Tutor::new(rules, clues)?;
    let wanted = tutor.provable.of_digits();
    if !(1..=MOST_MARKS).contains(&wanted.len()) {
        return None;
    }
    let (found, reason) = tutor.digits_by(grade);
    (found.of_digits() == wanted).then_some(Marks { given: Facts::default(), wanted, reason })
}

fn supposing(rules: Rules, rng: &mut impl Rng) -> Drawn {
    let clues = random_clues(rules, 3, rng)?;
    let tutor = Tutor::new(rules, &clues)?;
    let (given, _) = tutor.digits_by(Grade::Medium);
    let step = tutor.digit_supposition(given)?;
    let marks = Marks { given: step.given, wanted: step.finds, reason: vec![step] };
    Some((clues, Goal::Mark(marks)))
}

fn fitting(rules: Rules, level: usize, rng: &mut impl Rng) -> Drawn {
    let clues = random_clues(rules, 2 + level.min(1), rng)?;
    let has_pegs = clues.iter().all(|clue| clue.feedback().correct() > 0);
    let walk = Tutor::new(rules, &clues)?.walk(Facts::default(), Pattern::empty(rules))?;
    has_pegs.then_some((clues, Goal::AnyFit(walk)))
}

/// Where openings differ, one exercise asks for the first guess.
fn opening_guess(rule: &OpeningRule, rules: Rules, level: usize, rng: &mut impl Rng) -> Drawn {
    if rules.duplicates() && level == 1 {
        return Some((Vec::new(), Goal::Open(rule.clone(), rule.first)));
    }
    let mut names: Vec<u8> = (0..rules.symbols()).collect();
    names.shuffle(rng);
    let first =
        Code::from_digits(rule.first.digits().iter().map(|&digit| names[usize::from(digit)]));
    let clues = vec![Clue::new(first, rules.random_code(rng).score(first))];
    let example = rules.codes().find(|&guess| rule.allows(&clues, guess))?;
    (clues[0].feedback().correct() > 0).then_some((clues, Goal::Open(rule.clone(), example)))
}

/// A few codes are left. Some of them tell all apart, and at least half do not.
fn splitting(rules: Rules, rng: &mut impl Rng) -> Drawn {
    let secret = rules.random_code(rng);
    let mut codes: Vec<Code> = rules.codes().collect();
    let mut clues = Vec::new();
    while codes.len() > 5 {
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

//! Generates the exercises in which digits are to be marked in or out.

use rand::Rng;

use super::Idea;
use super::generate::{Drawn, random_clues};
use crate::engine::{Clue, Code, Rules};
use crate::play::{Goal, Marks};
use crate::text_style::TextStyle;
use crate::tutor::{Facts, Grade, Step, StepKind, Tutor};

/// How many guesses to try for a row of the kind that is wanted.
const TRIES_FOR_A_ROW: usize = 200;
/// The most steps that a supposition may take in a lesson.
const LONGEST_SUPPOSITION: usize = 7;

/// Rows that build on each other: one without pegs, one that needs all its other digits, and one
/// whose pegs those explain. It stops at the row that shows the `idea`, and asks about that alone.
pub fn one_row(idea: Idea, rules: Rules, rng: &mut impl Rng) -> Option<Drawn> {
    let secret = rules.random_code(rng);
    let mut row = |is_wanted: &dyn Fn(Code, usize) -> bool| {
        let guesses = (0..TRIES_FOR_A_ROW).map(|_| rules.random_code(rng));
        let mut clues = guesses.map(|guess| Clue::new(guess, secret.score(guess)));
        clues.find(|clue| is_wanted(clue.guess(), clue.feedback().correct().into()))
    };
    let has = |code: Code, digit: &u8| code.digits().contains(digit);
    let blank = row(&|guess, pegs| pegs == 0 && guess.different_digits().count() > 1)?;
    let mut clues = vec![blank];
    if idea == Idea::Blank {
        // A second row, from which nothing follows, lets the player choose where to look.
        clues.insert(0, row(&|_, pegs| pegs == 1)?);
    } else {
        let left =
            |guess: Code| guess.digits().iter().filter(|digit| !has(blank.guess(), digit)).count();
        let needed =
            row(&|guess, pegs| (1..rules.length() - 1).contains(&pegs) && left(guess) == pegs)?;
        clues.push(needed);
        if idea == Idea::Explained {
            let is_in = |digit: &u8| has(needed.guess(), digit) && has(secret, digit);
            clues.push(row(&|guess, pegs| {
                pegs > 0 && guess.different_digits().filter(is_in).count() == pegs
            })?);
        }
    }
    let steps = taught_steps(&Tutor::new(rules, &clues)?, Grade::Easy);
    let (last, earlier) = steps.split_last()?;
    let is_as_planned = steps.len() == clues.len() - usize::from(idea == Idea::Blank)
        && last.clues == [clues.len() - 1]
        && idea_of(last, &clues) == Some(idea);
    let marks = Marks {
        given: digits_found(earlier),
        wanted: last.finds.of_digits(),
        reason: vec![last.clone()],
    };
    is_as_planned.then_some((clues, Goal::Mark(marks)))
}

/// Two rows that prove something only together, in the way of the `idea`.
pub fn two_rows(idea: Idea, rules: Rules, rng: &mut impl Rng) -> Option<Drawn> {
    let clues = random_clues(rules, 2, rng)
        .filter(|clues| way_to_combine(clues[0], clues[1]) == Some(idea))?;
    let tutor = Tutor::new(rules, &clues)?;
    let reason = taught_steps(&tutor, Grade::Medium);
    let wanted = digits_found(&reason);
    let is_all_there_is = matches!(&reason[..], [step] if step.clues.len() == 2)
        && wanted == tutor.provable.of_digits();
    is_all_there_is
        .then_some((clues, Goal::Mark(Marks { given: Facts::default(), wanted, reason })))
}

/// A digit that only a supposition settles, and that ends on a row which breaks.
pub fn supposing(rules: Rules, rng: &mut impl Rng) -> Option<Drawn> {
    let clues = random_clues(rules, 3, rng)?;
    let tutor = Tutor::new(rules, &clues)?;
    let (given, _) = tutor.digits_by(Grade::Medium);
    let step = tutor.digit_supposition(given)?;
    let beats = step.beats(rules, &clues, TextStyle::SHAPES);
    beats.last()?.broken_row.filter(|_| beats.len() <= LONGEST_SUPPOSITION)?;
    let marks = Marks { given: step.given, wanted: step.finds, reason: vec![step] };
    Some((clues, Goal::Mark(marks)))
}

/// What the lessons find in a position from a game, with the idea of the last step that it takes.
pub fn of_a_game(tutor: &Tutor, grade: Grade) -> Option<(Idea, Goal)> {
    let reason = taught_steps(tutor, grade);
    let ideas = reason.iter().filter(|step| (step.clues.len() > 1) == (grade > Grade::Easy));
    let idea = ideas.rev().find_map(|step| idea_of(step, tutor.clues))?;
    Some((
        idea,
        Goal::Mark(Marks { given: Facts::default(), wanted: digits_found(&reason), reason }),
    ))
}

/// The steps that find digits, for as long as they are ones that the lessons teach.
fn taught_steps(tutor: &Tutor, grade: Grade) -> Vec<Step> {
    let (_, steps) = tutor.digits_by(grade);
    steps.into_iter().take_while(|step| idea_of(step, tutor.clues).is_some()).collect()
}

fn digits_found(steps: &[Step]) -> Facts {
    steps.iter().fold(Facts::default(), |found, step| found | step.finds.of_digits())
}

/// The idea that a step uses, if a lesson teaches it.
fn idea_of(step: &Step, clues: &[Clue]) -> Option<Idea> {
    match (step.kind(), &step.clues[..]) {
        _ if !step.counts_pegs() => None,
        (StepKind::NoPegs, [_]) => Some(Idea::Blank),
        (StepKind::JustEnough, [_]) => Some(Idea::Needed),
        (StepKind::UsedUp, [_]) => Some(Idea::Explained),
        (_, &[one, other]) if step.given.is_empty() => {
            // With duplicates a swap may only add a copy, which settles no digit.
            let settles_both = step.finds.of_digits().len() == 2;
            way_to_combine(clues[one], clues[other])
                .filter(|&idea| idea == Idea::Adding || settles_both)
        }
        _ => None,
    }
}

/// Two rows are compared if they differ by one digit and one peg. They are added if they share no
/// digit, and their pegs make up the whole code.
fn way_to_combine(one: Clue, other: Clue) -> Option<Idea> {
    let length = one.guess().digits().len();
    let shared = usize::from(one.guess().score(other.guess()).correct());
    let [first, second] = [one, other].map(|clue| usize::from(clue.feedback().correct()));
    if shared + 1 == length && first.abs_diff(second) == 1 {
        Some(Idea::Comparing)
    } else {
        (shared == 0 && first + second == length).then_some(Idea::Adding)
    }
}

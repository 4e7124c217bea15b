//! What an exercise asks, a solution of it, and why an answer is right or wrong.

use itertools::Itertools;

use super::{clash, hint, opening, review, table};
use crate::engine::Code;
use crate::play::{Exercise, ExerciseState, Goal, HasWorkbench, MarkFault};
use crate::solver::{AnswerTable, JudgedGuess};
use crate::text_style::{Peg, TextStyle};
use crate::tutor::{Step, in_words};

pub fn task(exercise: &Exercise, style: TextStyle) -> String {
    match exercise.goal() {
        &Goal::Pegs { secret, guess } => {
            let [secret, guess] = [secret, guess].map(|code| style.code(code));
            format!("The secret is {secret}. What does the guess {guess} earn?")
        }
        Goal::Mark(marks) => match marks.asked_digit().map(|digit| style.digit(digit)) {
            Some(digit) => format!(
                "Is {digit} in the secret, or out? Suppose one of the two, and see whether a row \
                 breaks."
            ),
            None => "Mark the digits that the rows prove to be in the secret, or out.".to_owned(),
        },
        Goal::AnyFit(_) => "Find any code that fits every row.".to_owned(),
        Goal::Opening(contrast) => {
            format!("Choose a {} guess by the rule.", opening::which_guess(contrast.opening.rule))
        }
        Goal::Split(table) => format!(
            "Only {} fit. Which of these would earn different pegs from each of the others?",
            style.codes(&table.codes, "and")
        ),
        Goal::Beat(old) => format!(
            "You played {} here, which cost {}. Can you do better?",
            style.code(old.guess()),
            review::cost(old)
        ),
    }
}

/// One solution of the exercise. The `width` matters only if it is a table.
pub fn solution(exercise: &Exercise, style: TextStyle, width: usize) -> Option<String> {
    let clues = exercise.clues();
    Some(match exercise.goal() {
        &Goal::Pegs { secret, guess } => scoring(secret, guess, style),
        Goal::Mark(marks) => steps(&marks.reason, exercise, style),
        Goal::AnyFit(walk) => hint::walk(walk, clues, style),
        Goal::Opening(contrast) => opening::solution(contrast, style),
        Goal::Split(found) => table::answers(found, style, width),
        Goal::Beat(_) => return None,
    })
}

/// The verdict on the answer, and then the paragraphs that explain it.
pub fn verdict(exercise: &Exercise, style: TextStyle, width: usize) -> Vec<String> {
    let clues = exercise.clues();
    let solution = solution(exercise, style, width);
    match (exercise.progress(), exercise.goal()) {
        (ExerciseState::Right, Goal::AnyFit(_)) => {
            vec!["Right: every row earns its own pegs from it.".to_owned()]
        }
        (ExerciseState::Right, _) => ["Right.".to_owned()].into_iter().chain(solution).collect(),
        (&ExerciseState::WrongPegs(pegs), _) => {
            [format!("You answered {}, and that is wrong.", style.row(pegs))]
                .into_iter()
                .chain(solution)
                .collect()
        }
        (&ExerciseState::BreaksClue(code, row), _) => {
            let way = solution.map(|walk| format!("Here is one way.\n{walk}"));
            [clash(code, row, clues[row], style)].into_iter().chain(way).collect()
        }
        (ExerciseState::WrongMarks(fault), _) => {
            let (fault, reason) = match fault {
                MarkFault::Refuted(wrong) => (
                    format!("It can't be that {}.", in_words(wrong.note.into(), style)),
                    Some(steps(&wrong.reason, exercise, style)),
                ),
                MarkFault::Unproven(fact, code) => (
                    format!(
                        "You can't be sure that {}: {} fits every row too.",
                        in_words((*fact).into(), style),
                        style.code(*code)
                    ),
                    solution,
                ),
                MarkFault::Missed(facts) => {
                    (format!("You missed that {}.", in_words(*facts, style)), solution)
                }
            };
            [fault].into_iter().chain(reason).collect()
        }
        (ExerciseState::Judged(judged), Goal::Opening(contrast)) => {
            opening::verdict(contrast, judged, style)
        }
        (ExerciseState::Judged(judged), _) => judgement(exercise, judged, style, width),
        (ExerciseState::Working | ExerciseState::Judging(_), _) => Vec::new(),
    }
}

fn judgement(
    exercise: &Exercise,
    judged: &JudgedGuess,
    style: TextStyle,
    width: usize,
) -> Vec<String> {
    let guess = judged.guess();
    let written = style.code(guess);
    let cost = review::cost(judged);
    let mut paragraphs = vec![match (exercise.goal(), &judged.flaw) {
        (Goal::Beat(old), _) => review::retry(judged, old, style),
        (_, None) => format!("Right: {written} costs {cost} against the coach's play."),
        (_, Some(_)) => format!("Not {written}: it costs {cost} against the coach's play."),
    }];
    if matches!(exercise.goal(), Goal::Split(_)) && !judged.own.could_win() {
        paragraphs
            .push("It can't win at once, and one of the codes that fit tells as much.".to_owned());
    } else {
        paragraphs.extend(review::cause_of(judged, exercise.clues(), style));
    }
    match exercise.goal() {
        Goal::Beat(old) if old.guess() == guess => {}
        Goal::Beat(old) => paragraphs.push(table::outcomes(
            &[("then", &old.own), ("now", &judged.own)],
            style,
            width,
        )),
        Goal::Split(found) => {
            let other =
                if judged.flaw.is_some() { found.guesses.last() } else { found.guesses.first() };
            let guesses = [guess].into_iter().chain(other.copied()).collect();
            paragraphs.push(table::answers(
                &AnswerTable { codes: found.codes.clone(), guesses },
                style,
                width,
            ));
        }
        _ => paragraphs.extend(solution(exercise, style, width)),
    }
    paragraphs
}

fn steps(steps: &[Step], exercise: &Exercise, style: TextStyle) -> String {
    steps.iter().map(|step| step.text(exercise.bench().rules, exercise.clues(), style)).join("\n")
}

/// Which digit earns which peg.
fn scoring(secret: Code, guess: Code, style: TextStyle) -> String {
    let pairs = secret.digits().iter().copied().zip(guess.digits().iter().copied());
    let exact =
        pairs.clone().filter(|(own, guessed)| own == guessed).map(|(own, _)| own).collect_vec();
    let (mut unmatched, others): (Vec<u8>, Vec<u8>) =
        pairs.filter(|(own, guessed)| own != guessed).unzip();
    let mut misplaced = Vec::new();
    for digit in others {
        if let Some(index) = unmatched.iter().position(|&own| own == digit) {
            misplaced.push(unmatched.remove(index));
        }
    }
    let pegs = style.row(secret.score(guess));
    let mut sentences =
        vec![format!("Against {}, {} earns {pegs}.", style.code(secret), style.code(guess))];
    for (digits, place, peg) in
        [(exact, "in the same place", Peg::Exact), (misplaced, "in another place", Peg::Misplaced)]
    {
        if !digits.is_empty() {
            sentences.push(format!(
                "The secret has {} {place}: {}.",
                style.digits(&digits, "and"),
                style.counted(peg, digits.len())
            ));
        }
    }
    sentences.join(" ")
}

//! What an exercise asks, a solution of it, and why an answer is right or wrong.

use itertools::Itertools;

use super::{clash, hint, review, table};
use crate::engine::{Clue, Code};
use crate::english::{listed, spelt};
use crate::peg_style::{Peg, PegStyle};
use crate::play::{Exercise, Goal, HasWorkbench, MarkFault, Progress};
use crate::solver::{AnswerTable, JudgedGuess, OpeningRule};
use crate::tutor::{Step, in_words};

pub fn task(exercise: &Exercise) -> String {
    match exercise.goal() {
        Goal::TheCode(_) => {
            "Exactly one code fits these guesses. Work it out, and type it.".to_owned()
        }
        Goal::Pegs { secret, guess } => {
            format!("The secret is {secret}. What does the guess {guess} earn?")
        }
        Goal::Mark(marks) => match marks.asked_digit() {
            Some(digit) => format!(
                "Is {digit} in the secret, or out? Suppose that it is in, and see whether a row \
                 breaks."
            ),
            None => "Which digits must be in the secret, and which out? Mark only those that are \
                     certain."
                .to_owned(),
        },
        Goal::AnyFit(_) => "Find any code that fits every row.".to_owned(),
        Goal::Open(..) if exercise.bench().clues().is_empty() => "Choose a first guess.".to_owned(),
        Goal::Open(..) => "Choose the second guess.".to_owned(),
        Goal::Split(table) => format!(
            "Only {} fit. Which of these would earn different pegs from each of the others?",
            listed(&table.codes, "and")
        ),
        Goal::Beat(old) => format!(
            "In this game of {} you played {}, which cost {}. Can you do better?",
            exercise.bench().rules(),
            old.guess(),
            review::cost(old)
        ),
    }
}

/// One way to the goal. Only a table minds the `width`.
pub fn solution(exercise: &Exercise, style: PegStyle, width: usize) -> Option<String> {
    let clues = exercise.bench().clues();
    Some(match exercise.goal() {
        &Goal::Pegs { secret, guess } => scoring(secret, guess, style),
        Goal::Mark(marks) => steps(&marks.reason, exercise, style),
        Goal::AnyFit(walk) => hint::walk(walk, clues, style),
        Goal::Open(rule, example) => opening(rule, *example, clues, style),
        Goal::Split(found) => table::answers(found, style, width),
        Goal::TheCode(_) | Goal::Beat(_) => return None,
    })
}

/// The verdict on the answer, and then the paragraphs that explain it.
pub fn verdict(exercise: &Exercise, style: PegStyle, width: usize) -> Vec<String> {
    let clues = exercise.bench().clues();
    let solution = solution(exercise, style, width);
    match (exercise.progress(), exercise.goal()) {
        (Progress::Right, Goal::AnyFit(_)) => {
            vec!["Right: every row earns its own pegs from it.".to_owned()]
        }
        (Progress::Right, Goal::Open(..)) => vec!["Right: it follows the rule.".to_owned()],
        (Progress::Right, _) => ["Right.".to_owned()].into_iter().chain(solution).collect(),
        (&Progress::WrongPegs(pegs), _) => {
            [format!("Not {}.", style.row(pegs))].into_iter().chain(solution).collect()
        }
        (&Progress::BreaksClue(code, row), _) => {
            let way = solution.map(|walk| format!("Here is one way.\n{walk}"));
            [clash(code, row, clues[row], style)].into_iter().chain(way).collect()
        }
        (Progress::WrongMarks(fault), _) => {
            let (fault, reason) = match fault {
                MarkFault::Refuted(wrong) => (
                    format!("It can't be that {}.", in_words(wrong.note.into())),
                    Some(steps(&wrong.reason, exercise, style)),
                ),
                MarkFault::Unproven(fact, code) => (
                    format!(
                        "You can't be sure that {}: {code} fits every row too.",
                        in_words((*fact).into())
                    ),
                    solution,
                ),
                MarkFault::Missed(facts) => {
                    (format!("You missed that {}.", in_words(*facts)), solution)
                }
            };
            [fault].into_iter().chain(reason).collect()
        }
        (Progress::Judged(judged), _) => judgement(exercise, judged, style, width),
        (Progress::Working | Progress::Judging(_) | Progress::Over { .. }, _) => Vec::new(),
    }
}

fn judgement(
    exercise: &Exercise,
    judged: &JudgedGuess,
    style: PegStyle,
    width: usize,
) -> Vec<String> {
    let guess = judged.guess();
    let cost = review::cost(judged);
    let mut paragraphs = vec![match (exercise.goal(), &judged.lapse) {
        (Goal::Beat(old), _) => review::retry(judged, old),
        (_, None) => format!("Right: {guess} costs {cost} against the coach's play."),
        (Goal::Open(..), Some(_)) => {
            format!("Not {guess}: it does not follow the rule, and costs {cost}.")
        }
        (_, Some(_)) => format!("Not {guess}: it costs {cost} against the coach's play."),
    }];
    if matches!(exercise.goal(), Goal::Split(_)) && !judged.own.could_win() {
        paragraphs
            .push("It can't win at once, and one of the codes that fit tells as much.".to_owned());
    } else {
        paragraphs.extend(review::cause_of(judged, exercise.bench().clues(), style));
    }
    match exercise.goal() {
        Goal::Beat(old) => paragraphs.push(table::outcomes(
            &[("then", &old.own), ("now", &judged.own)],
            style,
            width,
        )),
        Goal::Split(found) => {
            let other =
                if judged.lapse.is_some() { found.guesses.last() } else { found.guesses.first() };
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

fn steps(steps: &[Step], exercise: &Exercise, style: PegStyle) -> String {
    let bench = exercise.bench();
    steps.iter().map(|step| step.text(bench.rules(), bench.clues(), style)).join("\n")
}

/// Which digit earns which peg.
fn scoring(secret: Code, guess: Code, style: PegStyle) -> String {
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
    let mut sentences =
        vec![format!("Against {secret}, {guess} earns {}.", style.row(secret.score(guess)))];
    for (digits, place, peg) in
        [(exact, "in the same place", Peg::Exact), (misplaced, "in another place", Peg::Misplaced)]
    {
        if !digits.is_empty() {
            sentences.push(format!(
                "The secret has {} {place}: {}.",
                listed(&digits, "and"),
                style.counted(peg, digits.len())
            ));
        }
    }
    sentences.join(" ")
}

fn opening(rule: &OpeningRule, example: Code, clues: &[Clue], style: PegStyle) -> String {
    let Some((clue, (keep, in_place))) =
        clues.first().and_then(|&clue| Some((clue, rule.kept_after(clue)?)))
    else {
        return format!("The rule opens with a guess like {example}.");
    };
    let how = match (keep, in_place) {
        (0, _) => "none of its digits".to_owned(),
        (1, 0) => "one digit, and move it".to_owned(),
        (1, _) => "one digit, in its place".to_owned(),
        (_, 0) => format!("{} digits, and move them", spelt(keep.into())),
        _ => format!("{} digits, just one of them in its place", spelt(keep.into())),
    };
    format!(
        "{} earned {}, so keep {how}. With new digits for the rest, that gives a guess like \
         {example}.",
        clue.guess(),
        style.row(clue.feedback())
    )
}

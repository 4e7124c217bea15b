//! What an exercise asks, and why an answer is right or wrong.

use itertools::Itertools;

use super::example::{deductions, solution};
use super::scene::{Column, Role, Scene};
use super::{clash_on_the_board, opening, practice, review};
use crate::engine::Feedback;
use crate::english::{capitalised, number_word};
use crate::play::{Exercise, ExerciseState, Goal, HasWorkbench, MarkFault, Marks};
use crate::solver::{AnswerTable, JudgedGuess};
use crate::text_style::TextStyle;
use crate::tutor::{Beat, in_words};

pub fn task(exercise: &Exercise, style: TextStyle) -> String {
    match exercise.goal() {
        &Goal::Pegs { secret, guess } => {
            let [secret, guess] = [secret, guess].map(|code| style.code(code));
            format!("The secret is {secret}. What does the guess {guess} earn?")
        }
        Goal::Mark(marks) => marking(marks, exercise, style),
        Goal::AnyFit(_) => "Find any code that fits every row.".to_owned(),
        Goal::Opening(contrast) => {
            format!("Choose a {} guess by the rule.", opening::which_guess(contrast.opening.rule))
        }
        Goal::Split(table) => {
            let question = if table.has_a_probe() {
                "Find a guess that gets more different answers than any of these does."
            } else {
                "Which of these would earn different pegs from each of the others?"
            };
            format!("Only {} fit. {question}", style.codes(&table.codes, "and"))
        }
        Goal::Choose(yardstick) => practice::task(yardstick, exercise.situation(), style),
        Goal::Beat(old) => format!(
            "You played {} here, which cost {}. Can you do better?",
            style.code(old.guess()),
            review::cost(old)
        ),
    }
}

fn marking(marks: &Marks, exercise: &Exercise, style: TextStyle) -> String {
    match (marks.asked_digit(), &marks.reason[..]) {
        (Some(digit), _) => format!(
            "Is {} in or out? Suppose each in turn, and mark the answer that breaks no row.",
            style.digit(digit)
        ),
        (None, [step]) if !marks.given.is_empty() => {
            format!(
                "Mark every digit that {} proves to be in, or out.",
                style.guesses(&step.clues, exercise.clues())
            )
        }
        (None, _) => "Mark every digit that the rows prove to be in, or out.".to_owned(),
    }
}

/// The verdict on the answer. After a wrong one come the steps to a right one.
pub fn verdict(exercise: &Exercise, style: TextStyle) -> Vec<Scene> {
    let wrong =
        |beat: Beat| [vec![Scene::new(Role::Wrong, beat)], solution(exercise, style)].concat();
    match (exercise.progress(), exercise.goal()) {
        (ExerciseState::Right, _) => vec![Scene::new(Role::Right, right(exercise, style))],
        (&ExerciseState::WrongPegs(pegs), _) => {
            let mut scenes = wrong(Beat::new(format!(
                "You answered {}, and that is wrong. Take one digit at a time.",
                style.row(pegs)
            )));
            scenes[0].pegs = Some(Feedback::new(0, 0));
            scenes
        }
        (&ExerciseState::BreaksClue(code, row), _) => {
            wrong(clash_on_the_board(code, row, exercise.clues(), style))
        }
        (ExerciseState::WrongMarks(MarkFault::Refuted(refuted)), _) => {
            let note = refuted.note.into();
            let fault =
                Beat::new(format!("Your mark that {} can't be right.", in_words(note, style)))
                    .citing(note);
            if matches!(exercise.goal(), Goal::Mark(marks) if marks.wanted.contains(!refuted.note))
            {
                return wrong(fault);
            }
            [vec![Scene::new(Role::Wrong, fault)], deductions(&refuted.reason, exercise, style)]
                .concat()
        }
        (&ExerciseState::WrongMarks(MarkFault::Unproven(fact, code)), _) => {
            let text = format!(
                "You can't be sure that {}: {} fits every row too.",
                in_words(fact.into(), style),
                style.code(code)
            );
            wrong(Beat::new(text).citing(fact.into()))
        }
        (&ExerciseState::WrongMarks(MarkFault::Missed(facts)), _) => {
            wrong(Beat::new(format!("You missed that {}.", in_words(facts, style))).citing(facts))
        }
        (ExerciseState::Judged(judged), Goal::Opening(contrast)) => {
            opening::verdict(contrast, judged, style)
        }
        (ExerciseState::Judged(judged), Goal::Split(table)) => {
            vec![split(exercise, table, judged, style)]
        }
        (ExerciseState::Judged(judged), Goal::Choose(yardstick)) => {
            vec![practice::verdict(judged, yardstick, exercise.situation(), style)]
        }
        (ExerciseState::Judged(judged), Goal::Beat(old)) => {
            vec![retried(exercise, judged, old, style)]
        }
        (ExerciseState::Judged(_) | ExerciseState::Working | ExerciseState::Judging(_), _) => {
            Vec::new()
        }
    }
}

fn right(exercise: &Exercise, style: TextStyle) -> Beat {
    match exercise.goal() {
        &Goal::Pegs { secret, guess } => Beat::new(format!(
            "Right. {} earns {}.",
            style.code(guess),
            style.row(secret.score(guess))
        )),
        Goal::Mark(marks) => {
            Beat::new(format!("Right. {}.", capitalised(&in_words(marks.wanted, style))))
                .finding(marks.wanted)
        }
        _ => Beat {
            draft: Some(exercise.bench().draft.pattern()),
            ..Beat::new("Right. Every row earns its own pegs from it.")
        },
    }
}

/// The answer beside the guess of the exercise that is unlike it: a good one, or a weak one.
fn split(
    exercise: &Exercise,
    table: &AnswerTable,
    judged: &JudgedGuess,
    style: TextStyle,
) -> Scene {
    let guess = style.code(judged.guess());
    let answers = number_word(judged.own.parts.len());
    let own = judged.own.clone();
    if exercise.is_right() == Some(true) {
        let beat = Beat::new(format!("Right: {guess} gets {answers} different answers."))
            .with_draft(judged.guess());
        return Scene::new(Role::Right, beat).showing([
            Column::better("yours", own),
            Column::new("weaker", table.outcomes(table.guesses[0])),
        ]);
    }
    let better = table.outcomes(table.guesses[1]);
    let text = format!(
        "Not {guess}. Better: {}. {}",
        style.code(better.guess),
        review::advantage(&better, judged)
    );
    Scene::new(Role::Wrong, Beat::new(text).with_draft(judged.guess()))
        .showing([Column::new("yours", own), Column::better("better", better)])
}

fn retried(
    exercise: &Exercise,
    judged: &JudgedGuess,
    old: &JudgedGuess,
    style: TextStyle,
) -> Scene {
    let role = if exercise.is_right() == Some(true) { Role::Right } else { Role::Wrong };
    let sentences = [
        Some(review::retry(judged, old, style)),
        review::cause_of(judged, exercise.clues(), style),
    ];
    let beat = Beat::new(sentences.into_iter().flatten().join(" ")).with_draft(judged.guess());
    let now = Column { is_better: judged.cost < old.cost, ..review::column("Now", judged) };
    let then = (old.guess() != judged.guess()).then(|| review::column("Before", old));
    Scene::new(role, beat).showing([now].into_iter().chain(then).collect_vec())
}

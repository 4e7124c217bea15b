//! A lesson's worked example, step by step. It ends in the rule.

use super::scene::{Column, Role, Scene};
use super::{idea, opening, scoring};
use crate::engine::Feedback;
use crate::english::{capitalised, number_word};
use crate::play::course::Idea;
use crate::play::{Exercise, Goal, HasWorkbench, Marks};
use crate::solver::AnswerTable;
use crate::text_style::TextStyle;
use crate::tutor::{Beat, Step, in_words};

pub fn scenes(idea: Idea, example: &Exercise, style: TextStyle) -> Vec<Scene> {
    let mut scenes = Vec::from_iter(lead_in(idea, example, style));
    scenes.extend(solution(example, style));
    // The board stays as the last step has left it.
    let rule = scenes.last().cloned().map(|last| {
        let beat = Beat {
            text: idea::rule(idea, example, style),
            broken_row: last.beat.broken_row,
            ..Beat::default()
        };
        Scene { beat, role: Role::Rule, ..last }
    });
    scenes.extend(rule);
    scenes
}

/// One solution of an exercise.
pub(super) fn solution(exercise: &Exercise, style: TextStyle) -> Vec<Scene> {
    let clues = exercise.clues();
    match exercise.goal() {
        &Goal::Pegs { secret, guess } => scoring::scenes(secret, guess, style),
        Goal::Mark(marks) => deductions(&marks.reason, exercise, style),
        Goal::AnyFit(walk) => Scene::all(walk.beats(clues, style)),
        Goal::Opening(contrast) => opening::worked(contrast, clues, style),
        Goal::Split(table) => splitting(table, style),
        Goal::Beat(_) | Goal::Choose(_) => Vec::new(),
    }
}

pub(super) fn deductions(steps: &[Step], exercise: &Exercise, style: TextStyle) -> Vec<Scene> {
    Scene::all(
        steps.iter().flat_map(|step| step.beats(exercise.bench().rules, exercise.clues(), style)),
    )
}

/// What to notice before the solution begins.
fn lead_in(idea: Idea, example: &Exercise, style: TextStyle) -> Option<Scene> {
    let clues = example.clues();
    let last = clues.len().saturating_sub(1);
    let beat = match (idea, example.goal()) {
        (_, &Goal::Pegs { secret, guess }) => {
            let text = format!("The secret is {}, and the guess is {}. Look for each digit of the guess in the secret.", style.code(secret), style.code(guess));
            return Some(Scene { pegs: Some(Feedback::new(0, 0)), ..Beat::new(text).into() });
        }
        (Idea::Blank, _) => Beat::new("A digit is in if the secret has it, and out if not. Look first for a row without pegs.").about(&[last]),
        (Idea::Needed | Idea::Explained, Goal::Mark(Marks { reason, .. })) => {
            let given = reason.first()?.given;
            let earlier = capitalised(&style.guesses(&[last - 1], clues));
            let text = format!("{earlier} has shown that {}. Now read {} with that in mind.", in_words(given, style), style.guesses(&[last], clues));
            Beat::new(text).about(&[last - 1, last]).citing(given)
        }
        (Idea::Comparing, _) => {
            let [one, other] = [clues[0].guess(), clues[1].guess()];
            let shared = one.different_digits().filter(|digit| other.digits().contains(digit));
            let count = style.count_of_digits(one.score(other).correct().into());
            Beat::new(format!("These rows share {count}, and differ in just one.")).lighting(shared)
        }
        (Idea::Adding, _) => Beat::new("Neither row settles a digit alone. But each peg stands for a digit of the secret, so count them all."),
        (Idea::Fitting, _) => Beat::new("A code fits if it could be the secret: each row would then earn the pegs that it did. Let's build one."),
        (Idea::FirstGuess, _) => Beat::new("Before any clue, one digit is as good as another. Guesses differ only in how they repeat digits."),
        (Idea::Supposing, Goal::Mark(marks)) => {
            let digit = marks.asked_digit()?;
            Beat::new(format!("Is {} in the secret? Neither one row nor counting tells, so try it out.", style.digit(digit))).lighting([digit])
        }
        _ => return None,
    };
    Some(beat.into())
}

/// The table's first guess leaves some codes alike, and its second does better.
fn splitting(table: &AnswerTable, style: TextStyle) -> Vec<Scene> {
    let &[blunt, sharp] = &table.guesses[..] else { return Vec::new() };
    let first = Column::new("", table.outcomes(blunt));
    let second = Column::better("", table.outcomes(sharp));
    let count = number_word(table.codes.len());
    let is_a_probe = table.has_a_probe();
    let opening = format!(
        "Only {count} codes fit. The table shows what the guess {} would earn if each were the secret.",
        style.code(blunt)
    );
    let alike = first.outcomes.worst();
    let flaw = format!(
        "{} earns {} from {}, so it can't tell those apart.{}",
        style.code(blunt),
        style.row(alike.pegs),
        style.codes(&alike.named, "and"),
        if is_a_probe { " The other codes do no better." } else { "" }
    );
    let written = style.code(sharp);
    let cure = if is_a_probe {
        format!(
            "{written} can't win. But it tests {} at once, in different places, and so gets {} different answers.",
            style.digits(sharp.different_digits().filter(|&digit| table.differ_in(digit)), "and"),
            number_word(second.outcomes.parts.len())
        )
    } else {
        format!(
            "{written} gets a different answer from each. It wins at once, or else you know the secret."
        )
    };
    let scene = |text, exhibit: &[Column]| Scene::from(Beat::new(text)).showing(exhibit);
    let both = [first, second];
    vec![scene(opening, &both[..1]), scene(flaw, &both[..1]), scene(cure, &both)]
}

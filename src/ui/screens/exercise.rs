use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::lesson;
use crate::app::screens::ExerciseScreen;
use crate::app::screens::exercise::Command;
use crate::engine::{Clue, Code, Rules};
use crate::english::capitalised;
use crate::play::{Exercise, Goal, HasWorkbench, Progress, RowCheck};
use crate::report::{self, exercise};
use crate::tutor::{Facts, Grade, Puzzle};
use crate::ui::layout::Surround;
use crate::ui::theme::PEGS;
use crate::ui::widgets::guess_rows::GuessRows;
use crate::ui::widgets::messages::{Message, Tone};
use crate::ui::widgets::rows_and_page::RowsAndPage;
use crate::ui::widgets::tile::Face;
use crate::ui::{Context, workbench};

impl<'a> StatefulWidget for &'a ExerciseScreen {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let surround = match *self {
            ExerciseScreen::Lesson(ref lesson) => {
                return lesson::render(lesson, area, buffer, context);
            }
            ExerciseScreen::Open(ref exercise) => {
                let surround = match exercise.puzzle() {
                    Some(puzzle) => puzzle_chrome(puzzle.rules, puzzle.grade),
                    None => Surround::titled(&format!(
                        "Guess {} again",
                        exercise.bench().clues().len() + 1
                    )),
                };
                return render_exercise(exercise, surround, area, buffer, context);
            }
            ExerciseScreen::Preparing(skill, ..) => lesson::surround(skill),
            ExerciseScreen::Making(rules, grade, _) => puzzle_chrome(rules, grade),
            ExerciseScreen::Missing(rules, grade) => {
                let messages = vec![Tone::Warning.say(report::no_puzzle(rules, grade))];
                Surround { messages, ..puzzle_chrome(rules, grade) }
            }
        };
        surround.around(area, buffer, context);
    }
}

fn puzzle_chrome(rules: Rules, grade: Grade) -> Surround {
    let status = format!("{} puzzle", capitalised(grade.name()));
    Surround { titles: super::rule_titles(rules), status, messages: Vec::new() }
}

pub fn render_exercise(
    exercise: &Exercise,
    mut surround: Surround,
    area: Rect,
    buffer: &mut Buffer,
    context: &mut Context,
) {
    let bench = exercise.bench();
    let checks = match exercise.progress() {
        Progress::Over { .. } => Vec::new(),
        Progress::BreaksClue(..) => bench.check_draft(),
        // The opening rule does not ask for a guess that fits, and crosses would say that it does.
        _ if matches!(exercise.goal(), Goal::Open(..)) => Vec::new(),
        _ => workbench::checks(bench, &context.state.preferences.config),
    };
    surround.messages = messages(exercise, &checks, area.width);
    let body = surround.around(area, buffer, context);

    let submit = if exercise.is_over() { None } else { Some(Command::Answer.into()) };
    let mut play_area = workbench::play_area(bench, submit, checks);
    match (exercise.goal(), exercise.progress()) {
        (_, Progress::Judged(_)) => {
            let paragraphs = |width| verdict_page(exercise, width);
            return RowsAndPage { rows: play_area.guesses, paragraphs: &paragraphs }
                .render(body, buffer, context);
        }
        (&Goal::Pegs { secret, .. }, _) => {
            play_area.guesses.secret = faces(secret);
            play_area.notes.cursor = None;
        }
        (Goal::Mark(_), _) => play_area.guesses.input = None,
        (Goal::TheCode(puzzle), &Progress::Over { steps, .. }) => {
            play_area.guesses.secret = faces(puzzle.answer);
            if let shown @ [.., last] = &puzzle.proof[..steps] {
                let found = shown.iter().fold(Facts::default(), |found, step| found | step.finds);
                play_area.notes.notes = found.with_consequences(puzzle.rules);
                play_area.guesses.notes = play_area.notes.notes;
                play_area.guesses.lit.clone_from(&last.clues);
            }
        }
        _ => {}
    }
    play_area.render(body, buffer, context);
}

/// The rows of an exercise that takes no more work, with the answer under them if it was a code.
pub fn rows_of(exercise: &Exercise) -> GuessRows<'_> {
    let bench = exercise.bench();
    let checks =
        if matches!(exercise.goal(), Goal::AnyFit(_)) { bench.check_draft() } else { Vec::new() };
    let mut rows = workbench::play_area(bench, None, checks).guesses;
    if let &Goal::Pegs { secret, guess } = exercise.goal() {
        rows.secret = faces(secret);
        rows.clues = vec![Clue::new(guess, secret.score(guess))].into();
    } else {
        rows.answer = bench.draft.code();
    }
    rows
}

pub fn verdict_page(exercise: &Exercise, width: u16) -> Vec<Message> {
    let first = if exercise.is_right() == Some(true) { Tone::Success } else { Tone::Warning };
    let tones = [first].into_iter().chain(std::iter::repeat(Tone::Plain));
    tones
        .zip(exercise::verdict(exercise, PEGS, width.into()))
        .map(|(tone, text)| tone.say(text))
        .collect()
}

fn faces(code: Code) -> Vec<Face> {
    code.digits().iter().copied().map(Face::Digit).collect()
}

fn messages(exercise: &Exercise, checks: &[RowCheck], width: u16) -> Vec<Message> {
    let bench = exercise.bench();
    let task = exercise::task(exercise);
    let mut messages = match (exercise.progress(), exercise.goal()) {
        (&Progress::BreaksClue(code, row), _) => {
            return vec![Tone::Warning.say(report::clash(code, row, bench.clues()[row], PEGS))];
        }
        (Progress::Judged(_), _) => {
            vec![Tone::Quiet.say("Change the row to try another, or go back with Esc.")]
        }
        (&Progress::Over { is_solved, steps }, Goal::TheCode(puzzle)) => {
            vec![proof_step(puzzle, is_solved, steps)]
        }
        (_, Goal::Pegs { .. }) => {
            vec![Tone::Plain.say(format!("{task}\nType how many ●, then how many ○, then Enter."))]
        }
        (_, Goal::Mark(_)) => vec![
            Tone::Plain
                .say(format!("{task}\nType a digit, then i for in or o for out. Then Enter.")),
        ],
        _ => {
            let first = workbench::note_question(bench.cursor).unwrap_or(Tone::Plain.say(task));
            [first].into_iter().chain(workbench::clash(bench, checks)).collect()
        }
    };
    messages.extend(workbench::hint(bench, width));
    messages
}

fn proof_step(puzzle: &Puzzle, is_solved: bool, steps: usize) -> Message {
    let answer = puzzle.answer;
    let invitation = "Press → to step through the proof.";
    match puzzle.proof[..steps].last() {
        None if is_solved => {
            Tone::Success.say(format!("Solved: the secret is {answer}. {invitation}"))
        }
        None => Tone::Strong.say(format!("The secret is {answer}. {invitation}")),
        Some(step) => {
            let text = step.text(puzzle.rules, &puzzle.clues, PEGS);
            Tone::Strong.say(format!("Step {steps} of {}: {text}", puzzle.proof.len()))
        }
    }
}

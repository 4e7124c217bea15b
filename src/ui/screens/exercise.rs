use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::app::screens::ExerciseScreen;
use crate::app::screens::exercise::Command;
use crate::engine::{Clue, Rules};
use crate::english::capitalised;
use crate::play::{Exercise, Goal, Progress, RowCheck, Workplace};
use crate::report::{self, review, table};
use crate::solver::JudgedGuess;
use crate::tutor::{Facts, Grade, Puzzle};
use crate::ui::layout::Chrome;
use crate::ui::theme::PEGS;
use crate::ui::widgets::messages::{Message, Tone};
use crate::ui::widgets::rows_and_page::RowsAndPage;
use crate::ui::widgets::tile::Face;
use crate::ui::{Context, workbench};

impl<'a> StatefulWidget for &'a ExerciseScreen {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        match *self {
            ExerciseScreen::Open(ref exercise) => render_exercise(exercise, area, buffer, context),
            ExerciseScreen::Making(rules, grade, _) => {
                puzzle_chrome(rules, grade).around(area, buffer, context);
            }
            ExerciseScreen::Missing(rules, grade) => {
                let messages = vec![Tone::Warning.say(report::no_puzzle(rules, grade))];
                Chrome { messages, ..puzzle_chrome(rules, grade) }.around(area, buffer, context);
            }
        }
    }
}

fn puzzle_chrome(rules: Rules, grade: Grade) -> Chrome {
    let status = format!("{} puzzle", capitalised(grade.name()));
    Chrome { titles: super::rule_titles(rules), status, messages: Vec::new() }
}

fn render_exercise(exercise: &Exercise, area: Rect, buffer: &mut Buffer, context: &mut Context) {
    let bench = exercise.bench();
    let mut chrome = match exercise.goal() {
        Goal::TheCode(puzzle) => puzzle_chrome(puzzle.rules, puzzle.grade),
        Goal::Beat(_) => Chrome::titled(&format!("Guess {} again", bench.clues().len() + 1)),
    };
    let checks = match exercise.progress() {
        Progress::Over { .. } => Vec::new(),
        Progress::BreaksClue(..) => bench.check_draft(),
        _ => workbench::checks(bench, &context.state.preferences.config),
    };
    chrome.messages = messages(exercise, &checks, area.width);
    let body = chrome.around(area, buffer, context);

    let submit = if exercise.is_over() { None } else { Some(Command::Answer.into()) };
    let mut play_area = workbench::play_area(bench, submit, checks);
    if let (Goal::Beat(old), Progress::Judged(new)) = (exercise.goal(), exercise.progress()) {
        let paragraphs = |width| retry_page(old, new, bench.clues(), width);
        return RowsAndPage { rows: play_area.guesses, paragraphs: &paragraphs }
            .render(body, buffer, context);
    }
    if let (Some(puzzle), &Progress::Over { steps, .. }) = (exercise.puzzle(), exercise.progress())
    {
        play_area.guesses.secret =
            puzzle.answer.digits().iter().copied().map(Face::Digit).collect();
        if let shown @ [.., last] = &puzzle.proof[..steps] {
            let found = shown.iter().fold(Facts::default(), |found, step| found | step.finds);
            play_area.notes.notes = found.with_consequences(puzzle.rules);
            play_area.guesses.notes = play_area.notes.notes;
            play_area.guesses.lit.clone_from(&last.clues);
        }
    }
    play_area.render(body, buffer, context);
}

fn messages(exercise: &Exercise, checks: &[RowCheck], width: u16) -> Vec<Message> {
    let bench = exercise.bench();
    let task = match exercise.goal() {
        Goal::TheCode(_) => {
            "Exactly one code fits these guesses. Work it out, and type it.".to_owned()
        }
        Goal::Beat(old) => format!(
            "Your {} cost {}. Try another guess: the coach judges it at once.",
            old.guess(),
            review::cost(old)
        ),
    };
    match (exercise.progress(), exercise.puzzle()) {
        (&Progress::BreaksClue(code, row), _) => {
            vec![Tone::Warning.say(report::clash(code, row, bench.clues()[row], PEGS))]
        }
        (Progress::Judged(_), _) => {
            vec![Tone::Quiet.say("Change the row to try another, or go back with Esc.")]
        }
        (&Progress::Over { is_solved, steps }, Some(puzzle)) => {
            vec![proof_step(puzzle, is_solved, steps)]
        }
        (Progress::Working | Progress::Judging(_) | Progress::Over { .. }, _) => {
            let mut messages =
                vec![workbench::note_question(bench.cursor).unwrap_or(Tone::Plain.say(task))];
            messages.extend(workbench::clash(bench, checks));
            messages.extend(workbench::hint(bench, width));
            messages
        }
    }
}

fn retry_page(old: &JudgedGuess, new: &JudgedGuess, clues: &[Clue], width: u16) -> Vec<Message> {
    let tone = if new.lapse.is_none() { Tone::Success } else { Tone::Warning };
    let mut paragraphs = vec![tone.say(review::retry(new, old))];
    if new.cause().is_some() {
        paragraphs.extend(
            review::remarks(new, clues, PEGS).into_iter().map(|text| Tone::Plain.say(text)),
        );
    }
    let guesses = [("then", &old.own), ("now", &new.own)];
    paragraphs.push(Tone::Plain.say(table::outcomes(&guesses, PEGS, width.into())));
    paragraphs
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

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::app::screens::ExerciseScreen;
use crate::app::screens::exercise::Command;
use crate::engine::Rules;
use crate::english::capitalised;
use crate::play::{Exercise, Goal, Progress, RowCheck, Workplace};
use crate::report;
use crate::tutor::{Facts, Grade, Puzzle};
use crate::ui::layout::Chrome;
use crate::ui::theme::PEGS;
use crate::ui::widgets::messages::{Message, Tone};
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
        Goal::GoodGuess => Chrome::titled(&format!("Guess {} again", bench.clues().len() + 1)),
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
        Goal::TheCode(_) => "Exactly one code fits these guesses. Work it out, and type it.",
        Goal::GoodGuess => "Find a stronger guess. The coach judges it, and nothing is recorded.",
    };
    match (exercise.progress(), exercise.puzzle()) {
        (&Progress::BreaksClue(code, row), _) => {
            vec![Tone::Warning.say(report::clash(code, row, bench.clues()[row], PEGS))]
        }
        (Progress::Judged(judged), _) => {
            let fault = report::review::fault(judged).unwrap_or_default();
            vec![Tone::Strong.say(format!("{}. {fault}", report::review::verdict(judged)))]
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

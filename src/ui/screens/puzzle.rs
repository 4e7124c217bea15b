use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::app::screens::Puzzle;
use crate::app::screens::puzzle::{Attempt, Command, Progress};
use crate::engine::Rules;
use crate::english::capitalised;
use crate::play::hints::Hint;
use crate::report;
use crate::tutor::{Deduction, Facts, Grade};
use crate::ui::layout::Chrome;
use crate::ui::theme::PEGS;
use crate::ui::widgets::guess_rows::{GuessRows, Input};
use crate::ui::widgets::messages::{Message, Tone};
use crate::ui::widgets::notes_grid::NotesGrid;
use crate::ui::widgets::play_area::PlayArea;
use crate::ui::widgets::tile::Face;
use crate::ui::{Context, coaching};

impl<'a> StatefulWidget for &'a Puzzle {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let (rules, grade, messages) = match *self {
            Puzzle::Open(ref attempt) => return render_attempt(attempt, area, buffer, context),
            Puzzle::Making(rules, grade, _) => (rules, grade, Vec::new()),
            Puzzle::Missing(rules, grade) => {
                (rules, grade, vec![Tone::Warning.say(report::no_puzzle(rules, grade))])
            }
        };
        chrome(rules, grade, messages).around(area, buffer, context);
    }
}

fn chrome(rules: Rules, grade: Grade, messages: Vec<Message>) -> Chrome {
    Chrome {
        titles: super::rule_titles(rules),
        status: format!("{} puzzle", capitalised(grade.name())),
        messages,
    }
}

fn render_attempt(attempt: &Attempt, area: Rect, buffer: &mut Buffer, context: &mut Context) {
    let puzzle = &attempt.puzzle;
    let rules = attempt.puzzle.rules;
    let body = chrome(rules, puzzle.grade, messages(attempt)).around(area, buffer, context);
    let (notes, lit) = match attempt.progress {
        Progress::Over { steps: steps @ 1.., .. } => {
            let found = puzzle.proof[..steps]
                .iter()
                .fold(Facts::default(), |found, step| found | step.finds);
            (found.with_consequences(rules), puzzle.proof[steps - 1].clues.clone())
        }
        Progress::Over { .. } | Progress::Working | Progress::Wrong(_) => {
            (attempt.notes.shown(rules), attempt.hints.rows())
        }
    };
    let is_open = !matches!(attempt.progress, Progress::Over { .. });
    let edit: fn(_) -> _ = |edit| Command::Edit(edit).into();
    let note: fn(_) -> _ = |note| Command::Note(note).into();
    let input = Input {
        row: puzzle.clues.len(),
        draft: &attempt.draft,
        edit,
        submit: Command::Answer.into(),
    };
    let guesses = GuessRows {
        // While the puzzle is open, its answer is the row being typed.
        secret: puzzle
            .answer
            .digits()
            .iter()
            .filter(|_| !is_open)
            .map(|&digit| Face::Digit(digit))
            .collect(),
        input: is_open.then_some(input),
        flagged: if let Progress::Wrong(row) = attempt.progress { vec![row] } else { Vec::new() },
        lit,
        notes,
        ..GuessRows::new(rules, &puzzle.clues)
    };
    let notes = NotesGrid {
        rules,
        notes,
        cursor: Some(attempt.note_cursor),
        edit: is_open.then_some(edit),
        note: is_open.then_some(note),
    };
    PlayArea { guesses, notes }.render(body, buffer, context);
}

fn messages(
    Attempt { puzzle, draft, notes, note_cursor, hints, progress }: &Attempt,
) -> Vec<Message> {
    let rules = puzzle.rules;
    let clues = &puzzle.clues;
    let answer = puzzle.answer;
    match (*progress, &hints.shown) {
        (Progress::Wrong(row), _) => Vec::from_iter(
            draft.code().map(|code| Tone::Warning.say(report::clash(code, row, clues[row], PEGS))),
        ),
        (Progress::Over { is_solved, steps: 0 }, _) => {
            let (tone, verdict) =
                if is_solved { (Tone::Success, "Solved: the") } else { (Tone::Strong, "The") };
            vec![
                tone.say(format!(
                    "{verdict} secret is {answer}. Press → to step through the proof."
                )),
            ]
        }
        (Progress::Over { steps, .. }, _) => {
            let text = puzzle.proof[steps - 1].text(rules, clues, PEGS);
            vec![Tone::Strong.say(format!("Step {steps} of {}: {text}", puzzle.proof.len()))]
        }
        (Progress::Working, Some(Hint::Lesson(Deduction::Complete, _)))
            if notes.marked.code(rules) == Some(answer) =>
        {
            vec![Tone::Strong.say(format!("Your notes spell {answer}. Type it, then press Enter."))]
        }
        (Progress::Working, _) => {
            let task =
                Tone::Plain.say("Exactly one code fits these guesses. Work it out, and type it.");
            [
                coaching::note_question(*note_cursor).or(Some(task)),
                coaching::hint(hints, rules, clues),
            ]
            .into_iter()
            .flatten()
            .collect()
        }
    }
}

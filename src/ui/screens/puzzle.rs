use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::app::screens::PuzzleScreen;
use crate::app::screens::puzzle::Command;
use crate::english::capitalised;
use crate::play::{ActivePuzzle, HasWorkbench, PuzzleState};
use crate::text_style::TextStyle;
use crate::tutor::{Facts, Puzzle};
use crate::ui::message::{Message, Tone};
use crate::ui::widgets::board_layout::BoardLayout;
use crate::ui::widgets::guess_rows::{GuessRows, RowContent, RowMark, SideColumn};
use crate::ui::widgets::heading::Heading;
use crate::ui::widgets::messages::Messages;
use crate::ui::widgets::notes_grid::NotesGrid;
use crate::ui::{Context, workbench};
use crate::wording;

const TASK: &str = "Exactly one code fits these guesses. Work it out, and type it.";

impl<'a> StatefulWidget for &'a PuzzleScreen {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let (rules, grade) = match *self {
            PuzzleScreen::Making { rules, grade, .. } | PuzzleScreen::Missing(rules, grade) => {
                (rules, grade)
            }
            PuzzleScreen::Proving(ref record) => (record.rules, record.grade),
            PuzzleScreen::Open { ref active, .. } => (active.puzzle.rules, active.puzzle.grade),
        };
        let status = format!("{} puzzle", capitalised(grade.name()));
        let heading = super::heading(rules, status, context);
        match self {
            PuzzleScreen::Making { .. } | PuzzleScreen::Proving(_) => {
                _ = Messages::below(
                    Vec::new(),
                    heading.around(area, buffer, context),
                    buffer,
                    context,
                );
            }
            PuzzleScreen::Missing(..) => {
                Messages::below(
                    vec![Tone::Warning.say(wording::no_puzzle(rules, grade))],
                    heading.around(area, buffer, context),
                    buffer,
                    context,
                );
            }
            PuzzleScreen::Open { active, steps } if active.is_over() => {
                render_proof(active, *steps, heading, area, buffer, context);
            }
            PuzzleScreen::Open { active, .. } => {
                render_work(active, heading, area, buffer, context);
            }
        }
    }
}

fn render_work(
    active: &ActivePuzzle,
    heading: Heading,
    area: Rect,
    buffer: &mut Buffer,
    context: &mut Context,
) {
    let style = context.theme.text;
    let text = |width| match active.progress() {
        PuzzleState::Wrong(code, row) => {
            vec![Tone::Warning.say(wording::clash(code, row, active.clues()[row], style))]
        }
        _ => [vec![Tone::Plain.say(TASK)], workbench::messages(active, &[], width)].concat(),
    };
    let board = workbench::rows_and_draft(active, context);
    let keypad = Some(workbench::notes(active));
    BoardLayout::work(heading, board, keypad, &text).render(area, buffer, context);
}

/// The answer, and the notes as the first `steps` of the proof leave them.
fn render_proof(
    active: &ActivePuzzle,
    steps: usize,
    heading: Heading,
    area: Rect,
    buffer: &mut Buffer,
    context: &mut Context,
) {
    let Puzzle { rules, ref clues, answer, ref proof, .. } = active.puzzle;
    let found = proof[..steps].iter().fold(Facts::default(), |found, step| found | step.finds);
    let mut board = GuessRows::new(rules.length(), clues);
    board.rows.push(RowContent::Unscored(answer).into());
    board.margin = SideColumn::beside_a_draft("", rules.length());
    board.notes = found.with_consequences(rules);
    for &row in proof[..steps].last().into_iter().flat_map(|step| &step.clues) {
        board.rows[row].mark = RowMark::Lit;
    }
    let keypad = (steps > 0).then(|| NotesGrid {
        notes: Some(board.notes),
        takes_clicks: false,
        ..NotesGrid::keypad(rules)
    });
    let message = proof_step(active, steps, context.theme.text);
    let text = |_| vec![message.clone()];
    BoardLayout::work(heading, board, keypad, &text).render(area, buffer, context);
}

fn proof_step(active: &ActivePuzzle, steps: usize, style: TextStyle) -> Message {
    let Puzzle { rules, ref clues, answer, ref proof, .. } = active.puzzle;
    let answer = style.code(answer);
    let ending = match proof[..steps].last() {
        Some(step) => {
            return Tone::Plain.say(format!(
                "Step {steps} of {}: {}",
                proof.len(),
                step.text(rules, clues, style)
            ));
        }
        None if active.progress() == PuzzleState::Solved => {
            Tone::Success.say(format!("★ Solved: the secret is {answer}."))
        }
        None => Tone::Strong.say(format!("The secret is {answer}.")),
    };
    ending.offering(Command::Step(1), "the proof")
}

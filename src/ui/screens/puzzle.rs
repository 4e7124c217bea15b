use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::app::screens::PuzzleScreen;
use crate::app::screens::puzzle::Command;
use crate::engine::Pattern;
use crate::english::capitalised;
use crate::play::{ActivePuzzle, HasWorkbench, PuzzleState};
use crate::tutor::{Facts, Puzzle};
use crate::ui::message::{Message, Tone};
use crate::ui::theme::TILES;
use crate::ui::widgets::board_layout::BoardLayout;
use crate::ui::widgets::guess_rows::{GuessRows, RowContent, SideColumn};
use crate::ui::widgets::heading::Heading;
use crate::ui::widgets::messages::Messages;
use crate::ui::widgets::notes_grid::NotesGrid;
use crate::ui::{Context, scene, workbench};
use crate::wording;
use crate::wording::scene::Scene;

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
    let theme = context.theme;
    let clash = match active.progress() {
        PuzzleState::Wrong(code, row) => Some(wording::clash_on_the_board(
            code,
            row,
            active.clues(),
            TILES.with(active.alphabet()),
        )),
        PuzzleState::Working | PuzzleState::Solved | PuzzleState::GivenUp => None,
    };
    let text = |width| match &clash {
        Some(clash) => vec![Tone::Warning.say(&clash.text)],
        None => {
            [vec![Tone::Plain.say(TASK)], workbench::messages(active, &[], width, theme)].concat()
        }
    };
    let mut board = workbench::rows_and_draft(active, context);
    if let Some(clash) = &clash {
        board.light(clash);
    }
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
    let theme = context.theme;
    let Puzzle { rules, ref clues, answer, .. } = active.puzzle;
    let proof = Scene::all(active.puzzle.beats(TILES.with(active.alphabet())));
    let found =
        proof[..steps].iter().fold(Facts::default(), |found, scene| found | scene.beat.finds);
    let mut board = GuessRows::new(rules.length(), clues);
    board.margin = SideColumn::beside_a_draft("", rules.length());
    board.notes = found.with_consequences(rules);
    let Some((shown, earlier)) = proof[..steps].split_last() else {
        board.rows.push(RowContent::Unscored(answer.into()).into());
        let ending =
            ending(active, &theme.text.code(answer)).offering(Command::Step(1), "the proof");
        return BoardLayout::work(heading, board, None, &|_| vec![ending.clone()])
            .render(area, buffer, context);
    };
    // The answer is built up again as the proof finds its places.
    board.rows.push(RowContent::Unscored(found.placed_in(Pattern::empty(rules))).into());
    board.light(&shown.beat);
    let keypad = NotesGrid {
        notes: Some(board.notes),
        takes_clicks: false,
        beat: Some(shown.beat.clone()),
        ..NotesGrid::keypad(rules)
    };
    let heading = Heading { status: format!("Step {steps} of {}", proof.len()), ..heading };
    let text = |_| {
        scene::before(earlier.last(), shown, theme)
            .into_iter()
            .chain([scene::sentence(shown)])
            .collect()
    };
    BoardLayout::work(heading, board, Some(keypad), &text).render(area, buffer, context);
}

fn ending(active: &ActivePuzzle, answer: &str) -> Message {
    if active.progress() == PuzzleState::Solved {
        Tone::Success.say(format!("★ Solved: the secret is {answer}."))
    } else {
        Tone::Strong.say(format!("The secret is {answer}."))
    }
}

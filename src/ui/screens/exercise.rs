//! An exercise, in a lesson or as a second try at a guess.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::engine::Clue;
use crate::play::{BenchAction, Exercise, Goal, HasWorkbench};
use crate::ui::message::{Message, Tone};
use crate::ui::theme::PEGS;
use crate::ui::widgets::board_layout::BoardLayout;
use crate::ui::widgets::guess_rows::{GuessRows, RowContent, SideColumn};
use crate::ui::widgets::heading::Heading;
use crate::ui::{Context, workbench};
use crate::wording::exercise;

/// The exercise while it waits for an answer.
pub fn render_work(
    exercise: &Exercise,
    heading: Heading,
    area: Rect,
    buffer: &mut Buffer,
    context: &mut Context,
) {
    let task = Tone::Strong.say(exercise::task(exercise, PEGS));
    let checks = workbench::checks(exercise, context);
    let mut board = workbench::rows_and_draft(exercise, context);
    let task = match *exercise.goal() {
        Goal::Pegs { secret, .. } => {
            board.show_secret(secret);
            Tone::Strong.say(format!(
                "{} Type how many ●, then how many ○.",
                exercise::task(exercise, PEGS)
            ))
        }
        Goal::Mark(_) => {
            board.rows.pop();
            board.margin = SideColumn::default();
            task.offering(BenchAction::Submit, "done")
        }
        _ => task,
    };
    let text = |width| {
        let mut messages = workbench::messages(exercise, &checks, width);
        // The last message is the one that stays in a small window. That is the task, unless
        // there is a hint or a row is being typed.
        let is_quiet = exercise.bench().hints.shown.is_none() && exercise.bench().cursor.is_active;
        messages.insert(if is_quiet { messages.len() } else { 0 }, task.clone());
        messages
    };
    let keypad = Some(workbench::notes(exercise));
    BoardLayout::work(heading, board, keypad, &text).render(area, buffer, context);
}

/// The rows of an exercise that takes no more work, with the answer under them if it was a code.
pub fn settled_rows<'a>(exercise: &'a Exercise, context: &Context) -> GuessRows<'a> {
    let mut board = workbench::rows(exercise, context);
    if let Goal::Pegs { secret, guess } = *exercise.goal() {
        board.show_secret(secret);
        board.rows.push(RowContent::Played(Clue::new(guess, secret.score(guess))).into());
    } else if let Some(answer) = exercise.bench().draft.code() {
        board.rows.push(RowContent::Unscored(answer).into());
    } else {
        board.margin = SideColumn::default();
    }
    board
}

pub fn verdict(exercise: &Exercise, width: u16) -> Vec<Message> {
    let first = if exercise.is_right() == Some(true) { Tone::Success } else { Tone::Warning };
    let tones = [first].into_iter().chain(std::iter::repeat(Tone::Plain));
    tones
        .zip(exercise::verdict(exercise, PEGS, width.into()))
        .map(|(tone, text)| tone.say(text))
        .collect()
}

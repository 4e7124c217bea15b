//! What every screen with a workbench shows of it.

use ratatui::text::{Line, Span};

use super::Context;
use super::message::{Message, Tone};
use super::theme::{PEGS, Theme};
use super::widgets::guess_rows::{GuessRows, RowContent, RowMark, SideColumn};
use super::widgets::notes_grid::NotesGrid;
use super::widgets::pegs::{PegSpacing, Pegs};
use crate::engine::Alphabet;
use crate::english::ORDINALS;
use crate::play::note_cursor::{self, NoteCursor};
use crate::play::{BenchAction, Fit, HasWorkbench, RowCheck};
use crate::wording::hint;

const RULED_OUT: &str = "✗ means that your row can't be the secret.";

/// The played rows, with the column "would earn" while a row is being typed.
pub fn rows<'a>(place: &'a impl HasWorkbench, context: &Context) -> GuessRows<'a> {
    let bench = place.bench();
    let length = bench.rules.length();
    let checks = checks(place, context);
    let mut board = GuessRows::new(length, place.clues());
    board.notes = bench.notes.shown(bench.rules);
    board.margin =
        SideColumn::beside_a_draft(if checks.is_empty() { "" } else { "would earn" }, length);
    for &lit in bench.hints.rows() {
        board.rows[lit].mark = RowMark::Lit;
    }
    for (row, check) in board.rows.iter_mut().zip(checks) {
        row.margin = check_line(check, length, context.theme);
    }
    board
}

/// The same, and under them the row that is being typed.
pub fn rows_and_draft<'a>(place: &'a impl HasWorkbench, context: &Context) -> GuessRows<'a> {
    let mut board = rows(place, context);
    board.rows.push(RowContent::Typed(&place.bench().draft).into());
    board
}

/// The notes take room once they are used or asked for.
pub fn notes(place: &impl HasWorkbench) -> NotesGrid {
    let bench = place.bench();
    let is_open = bench.cursor.is_active || !bench.notes.marked.is_empty();
    NotesGrid {
        notes: is_open.then(|| bench.notes.shown(bench.rules)),
        cursor: Some(bench.cursor),
        ..NotesGrid::keypad(bench.rules)
    }
}

/// Tests the draft against each clue, unless the settings or the exercise forbid that.
pub fn checks(place: &impl HasWorkbench, context: &Context) -> Vec<RowCheck> {
    if !context.state.services.preferences.config().warn_clashes
        || !place.shows_would_earn(place.bench().draft.pattern())
    {
        return Vec::new();
    }
    RowCheck::each(place.bench().draft.pattern(), place.clues(), place.bench().rules)
}

/// What there is to say of the draft, the notes and the hint, the most urgent last.
pub fn messages(place: &impl HasWorkbench, checks: &[RowCheck], width: u16) -> Vec<Message> {
    let bench = place.bench();
    let is_hinted = bench
        .hints
        .shown
        .as_ref()
        .is_some_and(|hint| hint.typed.is_some() && hint.typed == bench.draft.code());
    let is_ruled_out = checks.iter().any(|check| check.fit == Fit::Broken);
    let clash = is_ruled_out.then(|| Tone::Quiet.say(RULED_OUT));
    let hint = hint::shown(place, PEGS, width.into()).map(|text| {
        let message = Tone::Plain.say(text);
        let message =
            if is_hinted { message.offering(BenchAction::Submit, "play it") } else { message };
        if bench.hints.has_more() { message.offering(BenchAction::HINT, "more") } else { message }
    });
    [clash, note_question(bench.cursor, place.alphabet()), hint].into_iter().flatten().collect()
}

/// The question that the cell under the cursor stands for, such as "Is 5 second?".
fn note_question(
    NoteCursor { digit, slot, is_active }: NoteCursor,
    alphabet: Alphabet,
) -> Option<Message> {
    let digit = alphabet.piece(digit);
    let question = match slot {
        None => format!("Is {digit} in the secret?"),
        Some(slot) => format!("Is {digit} {}?", ORDINALS[slot]),
    };
    let mark = BenchAction::Note(note_cursor::Command::Cycle);
    is_active.then(|| Tone::Plain.say(question).offering(mark, "x for no, again ✓ for yes"))
}

/// The pegs that a row would earn, and a sign for whether those are its own.
fn check_line(
    RowCheck { would_earn, fit }: RowCheck,
    length: usize,
    theme: &Theme,
) -> Line<'static> {
    let sign = match fit {
        Fit::Fits => Span::styled(" ✓", theme.success),
        Fit::Open => Span::raw("  "),
        Fit::Broken => Span::raw(" ✗"),
    };
    // They stay grey, so that the pegs that were really earned stand out.
    let pegs =
        Pegs { feedback: would_earn, length, spacing: PegSpacing::Close, theme }.line().to_string();
    Line::from_iter([Span::styled(pegs, theme.frame), sign])
}

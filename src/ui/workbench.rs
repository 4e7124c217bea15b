//! What every screen with a workbench shows of it.

use ratatui::text::{Line, Span};

use super::message::{Message, Tone};
use super::theme::{TILES, Theme};
use super::widgets::guess_rows::{GuessRows, RowContent, SideColumn};
use super::widgets::notes_grid::NotesGrid;
use super::widgets::pegs::{PegSpacing, Pegs};
use super::{Context, scene};
use crate::engine::Alphabet;
use crate::english::ORDINALS;
use crate::play::note_cursor::{self, NoteCursor};
use crate::play::{BenchAction, Fit, HasWorkbench, RowCheck};
use crate::wording::hint;
use crate::wording::scene::Scene;

const RULED_OUT: &str = "✗ means that your row can't be the secret.";

/// The played rows, with the column "would earn" while a row is being typed.
pub fn rows<'a>(place: &'a impl HasWorkbench, context: &Context) -> GuessRows<'a> {
    let bench = place.bench();
    let length = bench.rules.length();
    let checks = checks(place, context);
    let mut board = GuessRows::new(length, place.clues());
    board.notes = bench.notes.shown(bench.rules);
    show_checks(&mut board, &checks, context.theme);
    if let Some(scene) = lit_hint(place) {
        board.light(&scene.beat);
    }
    board
}

/// Fills the margin with the pegs that each row would earn.
pub fn show_checks(board: &mut GuessRows, checks: &[RowCheck], theme: &Theme) {
    board.margin =
        SideColumn::beside_a_draft(if checks.is_empty() { "" } else { "would earn" }, board.length);
    for (row, &check) in board.rows.iter_mut().zip(checks) {
        row.margin = check_line(check, board.length, theme);
    }
}

/// The step of a hint that lights the board, if one does.
fn lit_hint(place: &impl HasWorkbench) -> Option<Scene> {
    let hints = &place.bench().hints;
    hints.shown().filter(|_| hints.is_lit).map(|step| hint::scene(step, place, TILES))
}

/// The played rows, and under them the row that is being typed.
pub fn rows_and_draft<'a>(place: &'a impl HasWorkbench, context: &Context) -> GuessRows<'a> {
    let mut board = rows(place, context);
    board.rows.push(RowContent::Typed(&place.bench().draft).into());
    board
}

/// The notes take room once they are used or asked for.
pub fn notes(place: &impl HasWorkbench) -> NotesGrid {
    let bench = place.bench();
    let hint = lit_hint(place);
    let has_a_table = hint.as_ref().is_some_and(|scene| !scene.exhibit.is_empty());
    let is_open = bench.cursor.is_active || (!bench.notes.marked.is_empty() && !has_a_table);
    NotesGrid {
        notes: is_open.then(|| bench.notes.shown(bench.rules)),
        cursor: Some(bench.cursor),
        beat: hint.map(|scene| scene.beat),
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
pub fn messages(
    place: &impl HasWorkbench,
    checks: &[RowCheck],
    width: u16,
    theme: &Theme,
) -> Vec<Message> {
    let bench = place.bench();
    let is_ruled_out = checks.iter().any(|check| check.fit == Fit::Broken) && !bench.hints.is_lit;
    let clash = is_ruled_out.then(|| Tone::Quiet.say(RULED_OUT));
    let question = note_question(bench.cursor, place.alphabet()).filter(|_| !bench.hints.is_lit);
    clash.into_iter().chain(question).chain(hint_messages(place, width, theme)).collect()
}

/// The step of a hint that is in view, after the one before it.
fn hint_messages(place: &impl HasWorkbench, width: u16, theme: &Theme) -> Vec<Message> {
    let bench = place.bench();
    let Some(step) = bench.hints.shown() else { return Vec::new() };
    let shown = hint::scene(step, place, TILES);
    let previous = bench.hints.previous().map(|step| hint::scene(step, place, TILES));
    let mut sentence = scene::sentence(&shown);
    let is_typed =
        step.typed.is_some_and(|typed| typed.code().is_some() && typed == bench.draft.pattern());
    if is_typed && shown.beat.broken_row.is_none() {
        sentence = sentence.offering(BenchAction::Submit, "play it");
    }
    if bench.hints.has_more() {
        sentence = sentence.offering(BenchAction::HINT, "more");
    }
    let before = scene::before(previous.as_ref(), &shown, theme);
    before.into_iter().chain([scene::with_exhibit(vec![sentence], &shown, width, theme)]).collect()
}

/// The question that the cell under the cursor stands for, such as "Is 5 second?".
fn note_question(
    NoteCursor { digit, slot, is_active }: NoteCursor,
    alphabet: Alphabet,
) -> Option<Message> {
    let digit = TILES.with(alphabet).digit(digit);
    let question = match slot {
        None => format!("Is {digit} in the secret?"),
        Some(slot) => format!("Is {digit} {}?", ORDINALS[slot]),
    };
    let mark = BenchAction::Note(note_cursor::Command::Cycle);
    is_active.then(|| Tone::Plain.say(question).offering(mark, "no, twice for yes"))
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

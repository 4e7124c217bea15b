//! What every screen with a workbench shows of it.

use super::theme::PEGS;
use super::widgets::guess_rows::{GuessRows, Input};
use super::widgets::messages::{Message, Tone};
use super::widgets::notes_grid::NotesGrid;
use super::widgets::play_area::PlayArea;
use crate::app::Command;
use crate::config::Config;
use crate::english::{ORDINALS, capitalised};
use crate::play::note_cursor::NoteCursor;
use crate::play::{Fit, Hint, RowCheck, Workbench};
use crate::report::{self, hint};
use crate::tutor::{Repair, Walk};

/// The smallest groups come first, and larger ones say little.
const MOST_GROUPS: usize = 4;

/// The rows and the notes. With a command to `submit` the draft, they can be worked on.
pub fn play_area(
    bench: &Workbench,
    submit: Option<Command>,
    checks: Vec<RowCheck>,
) -> PlayArea<'_> {
    let rules = bench.rules();
    let notes = bench.notes.shown(rules);
    let row = bench.clues().len();
    let groups = bench
        .groups()
        .iter()
        .take(MOST_GROUPS)
        .map(|group| capitalised(&group.brief(rules)))
        .collect();
    PlayArea {
        guesses: GuessRows {
            input: submit.map(|submit| Input { row, draft: &bench.draft, submit }),
            lit: bench.hints.rows(),
            checks,
            notes,
            ..GuessRows::new(rules, bench.clues())
        },
        notes: NotesGrid {
            rules,
            notes,
            cursor: Some(bench.cursor),
            takes_clicks: submit.is_some(),
            groups,
        },
    }
}

/// What each row says of the draft, if the player wants to be shown that.
pub fn checks(bench: &Workbench, config: &Config) -> Vec<RowCheck> {
    if config.warn_clashes { bench.check_draft() } else { Vec::new() }
}

/// Names the first row that the draft breaks.
pub fn clash(bench: &Workbench, checks: &[RowCheck]) -> Option<Message> {
    let row = checks.iter().position(|check| check.fit == Fit::Broken)?;
    Some(Tone::Caution.say(report::clash(bench.draft.pattern(), row, bench.clues()[row], PEGS)))
}

/// The hint in view, and what the keys do about it.
pub fn hint(bench: &Workbench, width: u16) -> Option<Message> {
    let text = hint::shown(bench, PEGS, width.into())?;
    let is_typed = |code| bench.draft.code() == Some(code);
    let keys = match bench.hints.shown.as_ref()? {
        Hint::WhereToLook(_) => " (h: what follows)",
        Hint::WrongNote(_) | Hint::Step(_) => " (Noted. h: more)",
        Hint::Walk(Walk { code, .. }) | Hint::Repair(Repair { code, .. }) if is_typed(*code) => {
            " (Enter: play it. h: more)"
        }
        Hint::Group(_) | Hint::Table(_) => " (h: more)",
        Hint::Guess(advice) if !is_typed(advice.guess()) => " (g: type it)",
        Hint::Walk(_) | Hint::Repair(_) | Hint::Guess(_) | Hint::Complete(_) => "",
    };
    Some(Tone::Strong.say(text + keys))
}

/// What a mark under the cursor would answer.
pub fn note_question(NoteCursor { digit, slot, is_active }: NoteCursor) -> Option<Message> {
    let question = match slot {
        None => format!("Is {digit} in the code? i for in, o for out."),
        Some(slot) => format!("Is {digit} {}? y for yes, x for no.", ORDINALS[slot]),
    };
    is_active.then(|| Tone::Plain.say(question))
}

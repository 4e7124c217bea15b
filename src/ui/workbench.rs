//! What every screen with a workbench shows of it.

use super::theme::PEGS;
use super::widgets::guess_rows::{GuessRows, Input};
use super::widgets::messages::{Message, Tone};
use super::widgets::notes_grid::NotesGrid;
use super::widgets::play_area::PlayArea;
use crate::app::Command;
use crate::config::Config;
use crate::english::{ORDINALS, listed};
use crate::play::hints::{Hint, Stage};
use crate::play::note_cursor::NoteCursor;
use crate::play::{Fit, RowCheck, Workbench};
use crate::report::{self, hint};
use crate::tutor::Deduction;

/// The rows and the notes. With a command to `submit` the draft, they can be worked on.
pub fn play_area(
    bench: &Workbench,
    submit: Option<Command>,
    checks: Vec<RowCheck>,
) -> PlayArea<'_> {
    let rules = bench.rules();
    let notes = bench.notes.shown(rules);
    let row = bench.clues().len();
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

pub fn hint(bench: &Workbench) -> Option<Message> {
    Some(Tone::Strong.say(match bench.hints.shown.as_ref()? {
        Hint::Deduction(deduction @ Deduction::Complete, _) => {
            match bench.notes.marked.code(bench.rules()) {
                Some(code) => format!("Your notes spell {code}. Type it, then press Enter."),
                None => hint::pointer(deduction),
            }
        }
        Hint::Deduction(deduction, Stage::WhereToLook) => {
            format!("{} (h: why)", hint::pointer(deduction))
        }
        Hint::Deduction(deduction, Stage::Argument) => {
            format!(
                "{} (h: note it)",
                hint::argument(deduction, bench.rules(), bench.clues(), PEGS)
            )
        }
        Hint::Deduction(_, Stage::Noted) => {
            "That is in your notes now. (h: the next step)".to_owned()
        }
        Hint::Guess(advice) if advice.few.len() > 1 => {
            format!("{} The secret is {}.", hint::advice(advice), listed(&advice.few, "or"))
        }
        Hint::Guess(advice) => hint::advice(advice),
    }))
}

/// What a mark under the cursor would answer.
pub fn note_question(NoteCursor { digit, slot, is_active }: NoteCursor) -> Option<Message> {
    let place = slot.map_or("in the code", |slot| ORDINALS[slot]);
    is_active.then(|| Tone::Plain.say(format!("Is {digit} {place}? y yes, x no.")))
}

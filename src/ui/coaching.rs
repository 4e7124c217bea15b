//! What the board and the puzzle both say about hints and notes.

use super::widgets::messages::{Message, Tone};
use crate::engine::{Clue, Rules};
use crate::english::{ORDINALS, listed};
use crate::play::hints::{Hint, Hints, Stage};
use crate::play::note_cursor::NoteCursor;
use crate::report::hint;
use crate::tutor::Deduction;
use crate::ui::theme::PEGS;

pub fn hint(hints: &Hints, rules: Rules, clues: &[Clue]) -> Option<Message> {
    Some(Tone::Strong.say(match hints.shown.as_ref()? {
        Hint::Lesson(lesson @ Deduction::Complete, _) => hint::pointer(lesson),
        Hint::Lesson(lesson, Stage::WhereToLook) => format!("{} (h: why)", hint::pointer(lesson)),
        Hint::Lesson(lesson, Stage::Argument) => {
            format!("{} (h: note it)", hint::argument(lesson, rules, clues, PEGS))
        }
        Hint::Lesson(_, Stage::Noted) => "That is in your notes now. (h: the next step)".to_owned(),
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

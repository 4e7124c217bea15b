//! The words for what the reducer reports.

use super::ascii;
use super::widgets::footer::key_name;
use super::widgets::messages::{Message, Tone};
use crate::app::{Farewell, Notice, PASTE_LIMIT, State, Warning};
use crate::engine::CodeError;
use crate::report;
use crate::tutor::in_words;
use crate::ui::theme::PEGS;

pub fn message(notice: &Notice) -> Message {
    let tone = match notice {
        Notice::DefaultsSaved => Tone::Success,
        Notice::Resumed
        | Notice::Practice
        | Notice::AlreadyPlayed
        | Notice::SavedForLater
        | Notice::Ended(_) => Tone::Strong,
        Notice::UnusedKey(_) | Notice::PasteUnused => Tone::Caution,
        _ => Tone::Warning,
    };
    tone.say(notice_text(notice))
}

pub fn notice_text(notice: &Notice) -> String {
    match notice {
        Notice::TooShort { length } => format!("The guess is too short: it needs {length} digits."),
        Notice::Unplayable(guess, reason) => format!("{guess} can't be played: {reason}."),
        &Notice::BreaksClue(guess, row, clue) => format!(
            "{} Hard mode allows only guesses that could be.",
            report::clash(guess, row, clue, PEGS)
        ),
        Notice::RowFull => "The row is full: press Enter, or Backspace to erase.".into(),
        Notice::DigitAbove { digit, highest } => {
            format!("{digit} is not in play: {}.", CodeError::DigitAbove(*highest))
        }
        Notice::TooManyPegs { most } => format!("There are only {most} pegs."),
        Notice::PegsMissing => "Type two numbers: the ● pegs, then the ○ pegs.".into(),
        Notice::ImpossiblePegs(clue) => {
            let exact = clue.feedback().exact();
            let misplaced = clue.feedback().misplaced();
            format!("No code gives {exact} ● {misplaced} ○ to {}.", clue.guess())
        }
        Notice::SameAnswer => "That is the answer you gave before, and no code fits it.".into(),
        Notice::PasteNotDigits => format!("Nothing was pasted: {}.", CodeError::NotDigits),
        Notice::PasteTooLong => "Nothing was pasted: it does not fit in the row.".into(),
        Notice::PasteOverLimit => {
            format!("Nothing was pasted: it is over the limit of {} KiB.", PASTE_LIMIT >> 10)
        }
        Notice::PasteUnused => "Nothing can be pasted here.".into(),
        &Notice::UnusedKey(key) => {
            format!("{} does nothing here. ? lists the keys.", key_name(key))
        }
        Notice::NoPreviousGuess => "There is no previous guess yet.".into(),
        Notice::FollowsFrom(mark) => {
            format!("That follows from your note that {}.", in_words((*mark).into()))
        }
        Notice::BadId(reason) => format!("That is no game: {reason}."),
        Notice::OutOfRange(setting, number) => format!("Not {number}: {}.", setting.requirement()),
        Notice::NotANumber => "Change this setting with ← and →.".into(),
        Notice::CannotBeSaved => "This game can't be saved: finish it or give it up.".into(),
        Notice::Failed(cause) => cause.clone(),
        Notice::DefaultsSaved => "Saved as the defaults.".into(),
        Notice::Practice => {
            "Practice, with a new secret that fits the same clues. Find a stronger guess.".into()
        }
        Notice::PracticeUnfinished => "Finish your practice game first, or leave it with m.".into(),
        Notice::Resumed => "Resumed your saved game.".into(),
        Notice::AlreadyPlayed => "You have played this daily already.".into(),
        Notice::SavedForLater => "The game that you left is saved for later.".into(),
        Notice::Ended(ending) => ending.to_string(),
    }
}

pub fn warning_text(warning: &Warning) -> String {
    match warning {
        Warning::SavingFails(cause) => format!("Games can't be saved: {cause}"),
        Warning::Other(text) => text.clone(),
    }
}

/// What to leave on the normal screen.
pub fn farewell(state: &State) -> Option<String> {
    let last_game = state.farewell.map(|farewell| match farewell {
        Farewell::Ended(ending) => ending.to_string(),
        Farewell::Saved if state.warnings.saving_fails() => "The game could not be saved.".into(),
        Farewell::Saved => "The game is saved. Run mastermind to resume it.".into(),
    });
    let text = last_game
        .into_iter()
        .chain(state.shared.as_ref().map(super::shared_text))
        .reduce(|one, other| format!("{one}\n\n{other}"))?;
    Some(if state.preferences.config.ascii {
        text.chars().map(ascii::stand_in).collect()
    } else {
        text
    })
}

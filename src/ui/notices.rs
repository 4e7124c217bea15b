//! The words for what the reducer reports.

use super::ascii;
use super::widgets::messages::{Message, Tone};
use crate::app::{Farewell, Notice, PASTE_LIMIT, State, Warning};
use crate::report;
use crate::ui::theme::PEGS;

pub fn message(notice: &Notice) -> Message {
    let tone = match notice {
        Notice::DefaultsSaved => Tone::Success,
        Notice::Resumed | Notice::AlreadyPlayed | Notice::SavedForLater | Notice::Ended(_) => {
            Tone::Strong
        }
        Notice::UnusedKey(_) | Notice::PasteUnused => Tone::Caution,
        _ => Tone::Warning,
    };
    tone.say(notice_text(notice))
}

pub fn notice_text(notice: &Notice) -> String {
    match notice {
        Notice::Refused(refusal) => report::refusal(refusal, PEGS),
        Notice::ImpossiblePegs(clue) => {
            let exact = clue.feedback().exact();
            let misplaced = clue.feedback().misplaced();
            format!("No code gives {exact} ● {misplaced} ○ to {}.", clue.guess())
        }
        Notice::SameAnswer => "That is the answer you gave before, and no code fits it.".into(),
        Notice::PasteOverLimit => {
            format!("Nothing was pasted: it is over the limit of {} KiB.", PASTE_LIMIT >> 10)
        }
        Notice::PasteUnused => "Nothing can be pasted here.".into(),
        &Notice::UnusedKey(key) => {
            format!("{key} does nothing here. ? lists the keys.")
        }
        Notice::BadId(reason) => format!("That is no game: {reason}."),
        Notice::OutOfRange(setting, number) => format!("Not {number}: {}.", setting.requirement()),
        Notice::NotANumber => "Change this setting with ← and →.".into(),
        Notice::CannotBeSaved => "This game can't be saved: finish it or give it up.".into(),
        Notice::Failed(cause) => cause.clone(),
        Notice::DefaultsSaved => "Saved as the defaults.".into(),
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
    let challenge = state.shared.as_ref().map(super::shared_text);
    let text = match (last_game, challenge) {
        (Some(last_game), Some(challenge)) => format!("{last_game}\n\n{challenge}"),
        (last_game, challenge) => last_game.or(challenge)?,
    };
    Some(if state.preferences.config.ascii {
        text.chars().map(ascii::stand_in).collect()
    } else {
        text
    })
}

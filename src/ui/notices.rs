//! The words for what the reducer reports.

use super::ascii;
use super::message::{Message, Tone};
use super::theme::PEGS;
use crate::app::screens::{board, puzzle};
use crate::app::{Common, LastGame, Notice, PASTE_LIMIT, Prompt, State, Warning};
use crate::play::arrival::Greeting;
use crate::play::draft::Edit;
use crate::play::{BenchAction, Refusal};
use crate::records::GameRecord;
use crate::wording;

pub fn message(notice: &Notice, state: &State) -> Message {
    let style = PEGS.with(state.page.screen.alphabet());
    let config = state.services.preferences.config();
    let refuse = |text: String| Tone::Warning.say(text);
    match notice {
        Notice::Refused(full @ Refusal::RowFull) => refuse(wording::refusal(full, style))
            .offering(BenchAction::Submit, "play it")
            .offering(BenchAction::Edit(Edit::Erase), "erase"),
        Notice::Refused(refusal) => refuse(wording::refusal(refusal, style)),
        Notice::PasteOverLimit => refuse(format!(
            "Nothing was pasted: it is over the limit of {} KiB.",
            PASTE_LIMIT >> 10
        )),
        Notice::PasteUnused => Tone::Caution.say("Nothing can be pasted here."),
        Notice::UnusedKey(key) => {
            Tone::Caution.say(format!("{key} does nothing here.")).offering(Common::Help, "keys")
        }
        Notice::NotForThisScreen => Tone::Caution.say("That does nothing here."),
        Notice::BadId(reason) => refuse(format!("That is no game: {reason}.")),
        Notice::NotAllowed(setting) => refuse(wording::setting::refusal(*setting, config)),
        Notice::Failed(cause) => Tone::Warning.say(cause),
        Notice::SettingsSaved(changes) => {
            let saved = wording::setting::saved(changes);
            let game = state.page.screen.game_settings(&state.services);
            Tone::Success.say(match game.and_then(|game| game.lateness(changes)) {
                Some(lateness) => format!("{saved} {}", wording::setting::lateness(lateness)),
                None => saved,
            })
        }
        Notice::Copied(command) => Tone::Strong.say(format!(
            "Copied a challenge, which is also printed when you quit. Your friend runs:\n{command}"
        )),
        &Notice::Arrived(greeting) => {
            let message = Tone::Strong.say(wording::arrival::greeting(greeting));
            match greeting {
                Greeting::ResumedGame { .. } => {
                    message.offering(board::Command::NewGame, "give it up")
                }
                Greeting::ResumedPuzzle => message.offering(puzzle::Command::Another, "give it up"),
                Greeting::OverAlready | Greeting::NewMatch(_) => message,
            }
        }
        Notice::SavedForLater => Tone::Strong.say("The game that you left is saved for later."),
        Notice::Ended(result) => Tone::Strong.say(result.to_string()),
    }
}

#[cfg(test)]
pub fn notice_text(notice: &Notice, state: &State) -> String {
    let theme = super::theme::Theme::new(&state.services.preferences, state.page.screen.alphabet());
    message(notice, state)
        .lines(u16::MAX, state, &theme)
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join("\n")
}

pub fn question(prompt: Prompt, state: &State) -> String {
    let is_saved = !state.warnings.saving_fails();
    let question = match prompt {
        Prompt::Quit if is_saved => "Quit? This game is saved, and you can resume it later.".into(),
        Prompt::Quit => "Quit? This game is not saved.".into(),
        Prompt::Confirm(loss, _) => wording::refusal(&Refusal::NeedsConsent(loss), PEGS),
    };
    // A duel that allows no help asks only about giving up.
    let is_undecided = state.page.screen.board().is_some_and(|board| !board.active.allows_help());
    question + if is_undecided { " Giving up loses the duel." } else { "" }
}

pub fn warning_text(warning: &Warning) -> String {
    match warning {
        Warning::SavingFails(cause) => format!("Games can't be saved: {cause}"),
        Warning::Other(text) => text.clone(),
    }
}

/// What to leave on the normal screen. `report` words the end of a game that was given up.
pub fn farewell(state: &State, report: impl FnOnce(&GameRecord) -> String) -> Option<String> {
    let last_game = state.last_game.as_ref().map(|last_game| match last_game {
        LastGame::Ended(result) => result.to_string(),
        LastGame::GivenUp(record) => report(record),
        LastGame::Saved if state.warnings.saving_fails() => "The game could not be saved.".into(),
        LastGame::Saved => "The game is saved. Run mastermind to resume it.".into(),
    });
    let challenge = state.challenge.clone();
    let text = match (last_game, challenge) {
        (Some(last_game), Some(challenge)) => format!("{last_game}\n\n{challenge}"),
        (last_game, challenge) => last_game.or(challenge)?,
    };
    Some(if state.services.preferences.config().ascii {
        text.chars().map(ascii::stand_in).collect()
    } else {
        text
    })
}

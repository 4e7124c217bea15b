//! What the guide says in a first game: one thing at a time, when it first matters.

use super::message::{Message, Tone};
use super::scene::gap;
use super::theme::PEGS;
use crate::app::screens::board::Command;
use crate::english::number_word;
use crate::play::note_cursor::Command::Enter;
use crate::play::{ActiveGame, BenchAction, HasWorkbench};
use crate::solver::Situation;
use crate::wording::opening;

pub fn advice(game: &ActiveGame) -> Message {
    let rules = game.bench().rules;
    let say = |text: &str| Tone::Strong.say(text);
    let blank_row = game.clues().iter().find(|clue| clue.feedback().correct() == 0);
    match (game.clues().len(), blank_row) {
        _ if game.game().is_over() => {
            say("The review shows how good each guess was.").offering(Command::Review, "review")
        }
        (0, _) => {
            let digits = format!(
                "{}{} digits",
                number_word(rules.length()),
                if rules.duplicates() { "" } else { " different" }
            );
            let highest = rules.symbols() - 1;
            say(&format!("The goal: find a secret number of {digits} from 0 to {highest}. Each guess earns pegs that tell how close it is. Type any {digits}."))
                .offering(BenchAction::Submit, "play them")
        }
        (1, _) => Message::Group(vec![
            Tone::Plain.say("● is a right digit in the right place, and ○ one in the wrong place. The pegs never tell which digit earned them."),
            Tone::Plain.say("\"Codes left\" counts the codes that could still be the secret."),
            gap(),
            say(&next_guess(game)),
        ]),
        (2, _) => Message::Group(vec![
            Tone::Plain.say("As you type, each row shows what it would earn if your guess were the secret. With ✓ on every row, your guess fits."),
            gap(),
            say(&next_guess(game)),
        ]),
        (3, Some(clue)) => say(&format!(
            "{} earned no pegs, so the secret has none of its digits. You can note that.",
            clue.guess()
        ))
        .offering(BenchAction::Note(Enter), "notes"),
        (3, None) => say("When you are sure of a digit, you can note that.")
            .offering(BenchAction::Note(Enter), "notes"),
        _ => say("Look for a guess with ✓ on every row. If you are stuck, hints lead to one.")
            .offering(BenchAction::HINT, "hint"),
    }
}

/// What the lessons would have the player do next.
fn next_guess(game: &ActiveGame) -> String {
    match (Situation::of(game.game()).advised_opening(), game.clues()) {
        (Some(advised), _) => opening::rule(advised.rule, PEGS),
        (None, [only]) if only.feedback().correct() == 0 => {
            "Those digits are all out, so now play only new ones.".to_owned()
        }
        (None, _) => "Now look for a guess that could be the secret.".to_owned(),
    }
}

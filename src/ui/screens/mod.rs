//! A widget for each screen of [`crate::app::screens`].

mod board;
mod codebreaker;
mod course;
mod exercise;
mod help;
mod home;
mod lesson;
mod puzzle;
mod retry;
mod review;
mod secret;
mod settings;
mod stats;

use super::Context;
use super::widgets::heading::Heading;
use crate::engine::{Alphabet, Game, Rules, Status};

fn heading(rules: Rules, status: String, context: &Context) -> Heading {
    Heading { titles: rule_titles(rules, context), status }
}

/// The rules in full, and in short for a narrow window.
fn rule_titles(rules: Rules, context: &Context) -> Vec<String> {
    let style = context.theme.text;
    let duplicates = if rules.duplicates() { "duplicates" } else { "no duplicates" };
    let full =
        if style.alphabet == Alphabet::DIGITS { rules.to_string() } else { style.rules(rules) };
    vec![
        full,
        format!("{} of {}, {duplicates}", rules.length(), style.alphabet.range(rules.symbols())),
    ]
}

fn progress(game: &Game) -> String {
    let played = game.clues().len();
    let limit = game.rules().attempts();
    match (game.status(), limit) {
        (Status::Playing, Some(limit)) => format!("Guess {} of {limit}", played + 1),
        (Status::Playing, None) => format!("Guess {}", played + 1),
        (Status::Won, _) => format!("Found in {played}"),
        (Status::Lost, _) => "Not found".to_owned(),
        (Status::GaveUp, _) => "Given up".to_owned(),
    }
}

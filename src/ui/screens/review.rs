use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::app::screens::ReviewScreen;
use crate::app::screens::review::Command;
use crate::play::{Review, View};
use crate::report::{review, table};
use crate::solver::JudgedGuess;
use crate::ui::Context;
use crate::ui::layout::Surround;
use crate::ui::theme::PEGS;
use crate::ui::widgets::guess_rows::GuessRows;
use crate::ui::widgets::messages::{Message, Tone};
use crate::ui::widgets::rows_and_page::RowsAndPage;
use crate::ui::widgets::tile::Face;

const INVITATION: &str = "Can you find a better guess? Enter lets you try, and b shows one.";

impl<'a> StatefulWidget for &'a ReviewScreen {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let ReviewScreen { game, review } = self;
        let count = game.clues().len();
        let title = match review.page() {
            Some((index, judged)) => format!("Guess {} of {count}: {}", index + 1, judged.guess()),
            None => "Review".to_owned(),
        };
        let surround = Surround { status: super::progress(game), ..Surround::titled(&title) };
        let body = surround.around(area, buffer, context);

        let focus = review.page().map(|(index, _)| index);
        // The board stands as it stood then.
        let clues = &game.clues()[..focus.map_or(count, |index| index + 1)];
        let rows = GuessRows {
            secret: game.secret().digits().iter().map(|&digit| Face::Digit(digit)).collect(),
            flagged: review.pages().filter(|&row| review.guesses()[row].lapse.is_some()).collect(),
            focus,
            pick_row: Some(|row| Command::Show(row).into()),
            notes: review.facts_to_prove(),
            ..GuessRows::new(game.rules(), clues)
        };
        let paragraphs = |width| match review.page() {
            Some((index, judged)) => one_guess(review, index, judged, width),
            None => overview(review),
        };
        RowsAndPage { rows, paragraphs: &paragraphs }.render(body, buffer, context);
    }
}

fn overview(review: &Review) -> Vec<Message> {
    let mut paragraphs: Vec<Message> =
        review::summary(review).into_iter().map(|text| Tone::Plain.say(text)).collect();
    if let Some(mistake) = review.focus() {
        let number = mistake.before.clues.len() + 1;
        paragraphs.push(Tone::Quiet.say(format!(
            "Enter tries guess {number} again. → goes through the guesses; ? marks a weak one."
        )));
    } else if review.pages().next().is_some() {
        paragraphs.push(Tone::Quiet.say("→ goes through the guesses."));
    }
    paragraphs
}

fn one_guess(review: &Review, index: usize, judged: &JudgedGuess, width: u16) -> Vec<Message> {
    let clues = &review.situation.clues[..index];
    let tone = if judged.lapse.is_some() { Tone::Warning } else { Tone::Success };
    let mut paragraphs = vec![tone.say(review::verdict(judged))];
    match (review.view(), &judged.lapse) {
        (View::Proof(Some(steps)), _) if steps.is_empty() => {
            paragraphs.push(Tone::Plain.say("Nothing was certain yet."));
        }
        (View::Proof(steps), _) => {
            for (number, step) in (1..).zip(steps.iter().flatten()) {
                paragraphs.push(
                    Tone::Plain.say(format!(
                        "{number}. {}",
                        step.text(review.situation.rules, clues, PEGS)
                    )),
                );
            }
        }
        (View::BetterGuess, Some(lapse)) => {
            paragraphs = Vec::from_iter(review::better(judged).map(|text| Tone::Strong.say(text)));
            let guesses = [("yours", &judged.own), ("better", &lapse.better)];
            paragraphs.push(Tone::Plain.say(table::outcomes(&guesses, PEGS, width.into())));
        }
        (_, lapse) => {
            paragraphs.extend(
                review::remarks(judged, clues, PEGS).into_iter().map(|text| Tone::Plain.say(text)),
            );
            if lapse.is_some() && judged.cause().is_none() {
                paragraphs.push(Tone::Plain.say(table::outcomes(
                    &[("yours", &judged.own)],
                    PEGS,
                    width.into(),
                )));
            } else if lapse.is_some() {
                paragraphs.push(Tone::Quiet.say(if review.facts_to_prove().is_empty() {
                    INVITATION.to_owned()
                } else {
                    format!("{INVITATION} w proves the cause.")
                }));
            }
        }
    }
    paragraphs
}

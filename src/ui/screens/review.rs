//! The review is the board, annotated.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::StatefulWidget;

use crate::app::screens::ReviewScreen;
use crate::app::screens::review::Command;
use crate::play::{Review, View};
use crate::report::{review, table};
use crate::solver::JudgedGuess;
use crate::ui::Context;
use crate::ui::layout::cells;
use crate::ui::message::{Message, Tone};
use crate::ui::theme::{PEGS, Theme};
use crate::ui::widgets::guess_rows::{GuessRows, Margin, Mark};
use crate::ui::widgets::stage::Stage;
use crate::ui::widgets::surround::Surround;
use crate::ui::widgets::tile::Scale;

const COST_WIDTH: usize = 7;
const COUNT_WIDTH: usize = 7;

impl<'a> StatefulWidget for &'a ReviewScreen {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let review = &self.review;
        let situation = &review.judgement.situation;
        let titles = vec![format!("Review: {}", situation.rules), "Review".to_owned()];
        let body = Surround { titles, ..Surround::default() }.around(area, buffer, context);

        let mut board = GuessRows::new(situation.rules.length(), &situation.clues);
        if let Some(secret) = review.secret {
            board.show_secret(secret);
        }
        let all_codes = situation.rules.code_count() as usize;
        let room = usize::from(body.width - board.width(Scale::Compact));
        let has_bars = room >= COUNT_WIDTH + bar_length(all_codes) + COST_WIDTH + 2;
        let bar_width = has_bars.then_some(bar_length(all_codes));
        for (index, (row, judged)) in
            board.rows.iter_mut().zip(&review.judgement.guesses).enumerate()
        {
            row.margin = margin(judged, bar_width, context.theme);
            row.on_click = Some(Command::Choose(index).into());
        }
        board.margin = Margin {
            title: if has_bars { "codes before it, and its cost" } else { "cost" },
            width: cells(bar_width.map_or(0, |bar| COUNT_WIDTH + bar + 1) + COST_WIDTH),
        };
        if let Some((row, _)) = review.chosen() {
            board.rows[row].mark = Mark::Active;
        }
        let is_held_up = context.state.is_thinking() && !review.is_readable();
        let text = |width| {
            if is_held_up { vec![Tone::Quiet.say("Thinking…")] } else { words(review, width) }
        };
        Stage::page(board, &text).render(body, buffer, context);
    }
}

/// A cell for each halving of the codes.
fn bar_length(codes: usize) -> usize {
    codes.ilog2() as usize + 1
}

fn margin(judged: &JudgedGuess, bar_width: Option<usize>, theme: &Theme) -> Line<'static> {
    let style = if judged.lapse.is_some() { theme.warning.bold() } else { theme.frame };
    let codes = judged.own.codes();
    let mut line = Line::default();
    if let Some(width) = bar_width {
        let bar = theme.bar(bar_length(codes));
        line.push_span(Span::styled(format!("{codes:COUNT_WIDTH$} "), theme.frame));
        line.push_span(Span::styled(
            format!("{bar:width$}"),
            if judged.lapse.is_some() { theme.warning } else { theme.accent },
        ));
    }
    line + Span::styled(format!("{:>COST_WIDTH$}", review::mark(judged)), style)
}

/// The game in a sentence, and what there is to say of the chosen row.
fn words(review: &Review, width: u16) -> Vec<Message> {
    let Some((row, judged)) = review.chosen() else { return Vec::new() };
    let situation = &review.judgement.situation;
    match review.view() {
        View::Verdict => {
            let tone = if judged.lapse.is_some() { Tone::Warning } else { Tone::Strong };
            let verdict = tone.say(format!(
                "Guess {}, {}. {}",
                row + 1,
                judged.guess(),
                review::verdict(judged)
            ));
            let remarks =
                [review::remark(&review.judgement, row, PEGS), review::habit(judged, PEGS)]
                    .into_iter()
                    .flatten()
                    .map(|text| Tone::Plain.say(text));
            [Tone::Plain.say(review::summary(review)), verdict].into_iter().chain(remarks).collect()
        }
        View::BetterGuess => {
            let table = judged.lapse.as_ref().map(|lapse| {
                table::outcomes(
                    &[("yours", &judged.own), ("better", &lapse.better)],
                    PEGS,
                    width.into(),
                )
            });
            let better = review::better(judged).map(|text| Tone::Strong.say(text));
            better.into_iter().chain(table.map(|text| Tone::Plain.say(text))).collect()
        }
        View::Proof(steps) => {
            let texts = steps
                .iter()
                .flatten()
                .map(|step| step.text(situation.rules, &situation.clues[..row], PEGS));
            (1..)
                .zip(texts)
                .map(|(number, text)| Tone::Plain.say(format!("{number}. {text}")))
                .collect()
        }
    }
}

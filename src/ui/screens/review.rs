//! The review is the board, annotated.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::StatefulWidget;

use crate::app::screens::ReviewScreen;
use crate::app::screens::review::Command;
use crate::average::average;
use crate::engine::Clue;
use crate::play::Review;
use crate::solver::JudgedGuess;
use crate::ui::Context;
use crate::ui::layout::cells;
use crate::ui::message::{Message, Tone};
use crate::ui::theme::{BAR, PEGS, Theme};
use crate::ui::widgets::board_layout::BoardLayout;
use crate::ui::widgets::guess_rows::{GuessRows, RowMark, SideColumn};
use crate::ui::widgets::heading::Heading;
use crate::ui::widgets::tile::Scale;
use crate::wording::{review, table};

const COST_WIDTH: usize = 7;
const COUNT_WIDTH: usize = 9;
/// The width of the bar for a cost of 1.0.
const BAR_WIDTH: usize = 12;
const WIDTH_WITH_BARS: usize = COUNT_WIDTH + 1 + COST_WIDTH + 1 + BAR_WIDTH;

impl<'a> StatefulWidget for &'a ReviewScreen {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let situation = &self.review.judged_game.situation;
        let titles = vec![format!("Review: {}", situation.rules), "Review".to_owned()];
        let heading = Heading { titles, ..Heading::default() };
        let mut board = GuessRows::new(situation.rules.length(), &situation.clues);
        if let Some(secret) = self.review.secret {
            board.show_secret(secret);
        }
        let has_bars = board.width(Scale::Compact) + cells(WIDTH_WITH_BARS) <= area.width;
        for (index, (row, judged)) in
            board.rows.iter_mut().zip(&self.review.judged_game.guesses).enumerate()
        {
            row.margin = margin(judged, situation.clues[index], has_bars, context.theme);
            row.on_click = Some(Command::Choose(index).into());
        }
        board.margin = SideColumn {
            title: if has_bars { "codes left ── cost in guesses" } else { "cost" },
            width: cells(if has_bars { WIDTH_WITH_BARS } else { COST_WIDTH }),
        };
        if let Some((row, _)) = self.review.chosen() {
            board.rows[row].mark = RowMark::Active;
        }
        let shows_thinking = context.state.is_task_slow() && self.review.chosen().is_none();
        let text = |width| {
            if shows_thinking {
                vec![Tone::Quiet.say("Thinking…")]
            } else {
                words(&self.review, width)
            }
        };
        BoardLayout::page(heading, board, &text).render(area, buffer, context);
    }
}

fn margin(judged: &JudgedGuess, clue: Clue, has_bars: bool, theme: &Theme) -> Line<'static> {
    let style = if judged.flaw.is_some() { theme.warning } else { theme.accent }.bold();
    let cost = format!("{:>COST_WIDTH$}", review::mark(judged));
    if !has_bars {
        return Line::styled(cost, style);
    }
    let is_filled = |&cell: &usize| judged.cost.rounded().guesses() > average(cell, BAR_WIDTH);
    let bar = BAR.repeat((0..BAR_WIDTH).take_while(is_filled).count());
    Line::from_iter([
        Span::styled(format!("{:COUNT_WIDTH$} ", review::codes_left(judged, clue)), theme.frame),
        Span::styled(format!("{cost} {bar:BAR_WIDTH$}"), style),
    ])
}

/// The summary and the verdict on the chosen row, or the better guess if the player asked for it.
fn words(review: &Review, width: u16) -> Vec<Message> {
    let Some((row, judged)) = review.chosen() else { return Vec::new() };
    if review.shows_the_better_guess {
        let table = judged.flaw.as_ref().map(|flaw| {
            table::outcomes(&[("yours", &judged.own), ("better", &flaw.better)], PEGS, width.into())
        });
        let better = review::better(judged, PEGS).map(|text| Tone::Strong.say(text));
        return better.into_iter().chain(table.map(|text| Tone::Plain.say(text))).collect();
    }

    let tone = if judged.flaw.is_some() { Tone::Warning } else { Tone::Strong };
    let verdict = format!("Guess {}, {}. {}", row + 1, judged.guess(), review::verdict(judged));
    let remarks = [review::remark(&review.judged_game, row, PEGS), review::habit(judged, PEGS)];
    let remarks = remarks.into_iter().flatten().map(|text| Tone::Plain.say(text));
    [Tone::Plain.say(review::summary(review)), tone.say(verdict)]
        .into_iter()
        .chain(remarks)
        .collect()
}

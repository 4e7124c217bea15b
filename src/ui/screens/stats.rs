use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Bar, BarChart, StatefulWidget, Widget};

use crate::app::screens::Stats;
use crate::app::screens::stats::Command;
use crate::journal::{Standing, Tally};
use crate::report::stats::{chart, figures, puzzles, totals};
use crate::ui::Context;
use crate::ui::layout::{Frame, cells};
use crate::ui::theme::Theme;
use crate::ui::widgets::menu::Menu;
use crate::ui::widgets::messages::Tone;

const GAMES_WIDTH: u16 = 38;

impl<'a> StatefulWidget for &'a Stats {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let (mut frame, tally) = (Frame::titled("Statistics"), self.tallies().get(self.rule_set));
        if let Some(records) = &self.records {
            frame.messages.push(Tone::Plain.say(puzzles(&records.puzzles)));
            frame.messages.push(Tone::Plain.say(totals(&records.stats)));
            frame
                .messages
                .extend(records.warnings.iter().map(|warning| Tone::Caution.say(warning)));
        }
        if let Some(tally) = tally {
            frame.titles = super::rule_titles(tally.rules);
            frame.titles.insert(0, format!("{}, {}", tally.rules, tally.rules.limit()));
            frame.status = format!("{} of {}", self.rule_set + 1, self.tallies().len());
        }
        let body = frame.around(area, buffer, context).centered_horizontally(Max(100));
        let Some(tally) = tally else {
            let text =
                if self.records.is_some() { "No games yet. Finish one to see it." } else { "" };
            return Line::from(text).centered().render(body.centered_vertically(Length(1)), buffer);
        };
        let [results, games] = if body.width >= 2 * GAMES_WIDTH {
            Layout::horizontal([Fill(1), Length(GAMES_WIDTH)]).spacing(4).areas(body)
        } else {
            Layout::vertical([Fill(1); 2]).areas(body)
        };
        render_results(tally, results, buffer, context.theme);
        render_games(tally, self.picked, games, buffer, context);
    }
}

fn render_results(tally: &Tally, area: Rect, buffer: &mut Buffer, theme: &Theme) {
    let figures = Text::from_iter(figures(tally));
    let [top, caption, rest] =
        Layout::vertical([Length(cells(figures.height())), Max(2), Fill(1)]).areas(area);
    figures.render(top, buffer);
    let bars = chart(&tally.wins_by_guesses(), rest.height.into());
    if !bars.is_empty() && !rest.is_empty() {
        Text::styled("\nWins by guesses needed", theme.frame).render(caption, buffer);
        let bars = bars.into_iter().map(|(label, wins)| Bar::with_label(label, wins as u64));
        let chart = BarChart::horizontal(bars.collect::<Vec<_>>()).bar_gap(0);
        chart.bar_style(theme.accent).value_style(theme.accent.reversed()).render(rest, buffer);
    }
}

fn render_games(
    tally: &Tally,
    picked: usize,
    area: Rect,
    buffer: &mut Buffer,
    context: &mut Context,
) {
    let (count, theme) = (tally.games.len(), context.theme);
    let row = |index: usize| {
        let (record, standing) = &tally.games[count - 1 - index];
        let remark = match standing {
            Standing::Counted if record.play.daily_date().is_some() => "daily",
            Standing::Counted => "",
            Standing::Assisted => "assisted",
            Standing::Chosen => "own code",
            Standing::Replay => "replay",
        };
        let game = &record.play.game;
        let cells = [record.finished.to_string(), game.secret().to_string(), super::progress(game)];
        (
            cells.map(Line::from).into_iter().chain([Line::styled(remark, theme.frame)]).collect(),
            Command::Review(index).into(),
        )
    };
    Menu { count, picked, widths: &[10, 5, 10, 8].map(Length), row: &row }
        .render(area, buffer, context);
}

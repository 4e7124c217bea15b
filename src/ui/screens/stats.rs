use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::screens::StatsScreen;
use crate::app::screens::stats::Command;

use crate::journal::{Outcome, PastGame, Records, Standing};
use crate::report::course;
use crate::report::stats::{figures, puzzles, streak};
use crate::ui::Context;
use crate::ui::layout::cells;
use crate::ui::message::Tone;
use crate::ui::theme::Theme;
use crate::ui::widgets::menu::Menu;
use crate::ui::widgets::messages::Messages;
use crate::ui::widgets::rating_chart::RatingChart;
use crate::ui::widgets::surround::Surround;

const TO_COME: &str = "No games yet. From your third on, this page charts your rating.";
const GAMES_WIDTH: u16 = 40;
const NARROWEST_CHART: u16 = 36;
const LOWEST_CHART: u16 = 6;

impl<'a> StatefulWidget for &'a StatsScreen {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let services = &context.state.services;
        let page = self.page(services);
        let mut surround = Surround::titled("Statistics");
        if let Some((_, rules)) = page {
            surround.titles =
                [vec![format!("{rules}, {}", rules.limit())], super::rule_titles(rules, context)]
                    .concat();
        }
        let mut messages = Vec::new();
        if let Some(Records { history, puzzles: solved, .. }) = services.records.as_deref() {
            messages.push(Tone::Quiet.say(format!(
                "{}. {}",
                streak(history.streak(services.now.date)),
                puzzles(solved)
            )));
            messages.extend(history.games.is_empty().then(|| Tone::Plain.say(TO_COME)));
        }
        if let Some(weakness) = self.weakness(services) {
            let advice = format!("Of late, {}", course::weakness(weakness));
            messages.push(Tone::Plain.say(advice).offering(Command::Learn, "learn it"));
        }
        let body =
            Messages::below(messages, surround.around(area, buffer, context), buffer, context);
        let Some((history, rules)) = page else { return };
        let ratings: Option<Vec<_>> = services
            .ratings
            .rated_games(history, rules)
            .map(|games| games.iter().filter_map(|game| game.player).collect());
        let ratings = ratings.as_deref();
        let mut lines =
            figures(history, rules, ratings.and_then(|ratings| ratings.last().copied()));
        if ratings.is_none() {
            "Working out your rating…".clone_into(&mut lines[0]);
        }
        let mut text: Text =
            lines.iter().flat_map(|line| context.theme.paragraph(line, body.width)).collect();
        text.lines[0].style = context.theme.accent.bold();
        let [top, rest] = Layout::vertical([
            Length(cells(text.height()).min(body.height.saturating_sub(2))),
            Fill(1),
        ])
        .spacing(u16::from(body.height > 2 * LOWEST_CHART))
        .areas(body);
        text.render(top, buffer);

        let [chart, games] = if rest.width >= GAMES_WIDTH + NARROWEST_CHART + 2 {
            Layout::horizontal([Fill(1), Length(GAMES_WIDTH.max(rest.width / 3))])
                .spacing(2)
                .areas(rest)
        } else {
            Layout::vertical([
                Max(rest.height.saturating_sub(4) * u16::from(rest.height >= LOWEST_CHART + 4)),
                Fill(1),
            ])
            .areas(rest)
        };
        if chart.height >= LOWEST_CHART {
            RatingChart { rules, ratings: ratings.unwrap_or_default(), theme: context.theme }
                .render(chart, buffer);
        }
        render_games(self, history.under(rules).count(), games, buffer, context);
    }
}

fn render_games(
    stats: &StatsScreen,
    count: usize,
    area: Rect,
    buffer: &mut Buffer,
    context: &mut Context,
) {
    let (theme, state) = (context.theme, context.state);
    let row = |index: usize| {
        (
            stats.game(index, &state.services).map_or(Vec::new(), |record| game(record, theme)),
            Command::Review(index).into(),
        )
    };
    Menu { count, picked: stats.picked, widths: &[Length(6), Length(11), Fill(1)], row: &row }
        .render(area, buffer, context);
}

fn game(PastGame { record, standing }: &PastGame, theme: &Theme) -> Vec<Line<'static>> {
    let result = super::progress(&record.game);
    let standing = match standing {
        Standing::PlayedOut | Standing::GivenUp => None,
        Standing::Assisted => Some("help"),
        Standing::Chosen => Some("own code"),
        Standing::Replay => Some("replay"),
    };
    let daily = record.origin.daily_date().map(|date| date.strftime("daily %b %-d").to_string());
    let duel = record.duel_outcome().map(|(opponent, outcome)| {
        let verb = match outcome {
            Outcome::Won => "beat",
            Outcome::Drawn => "drew",
            Outcome::Lost => "lost to",
        };
        format!("{verb} {}", opponent.name())
    });
    let remarks: Vec<&str> =
        [daily.as_deref(), duel.as_deref(), record.game.is_hard().then_some("hard"), standing]
            .into_iter()
            .flatten()
            .collect();
    vec![
        record.finished.unwrap_or_default().date.strftime("%b %e").to_string().into(),
        result.into(),
        Line::styled(remarks.join(", "), theme.frame),
    ]
}

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::Services;
use crate::app::screens::StatsScreen;
use crate::app::screens::stats::Command;
use crate::engine::Rules;
use crate::records::{DuelOutcome, History, HowPlayed, Opponent, PastGame, Rivalry};
use crate::ui::Context;
use crate::ui::layout::cells;
use crate::ui::message::{Message, Tone};
use crate::ui::theme::Theme;
use crate::ui::widgets::heading::Heading;
use crate::ui::widgets::menu::Menu;
use crate::ui::widgets::messages::Messages;
use crate::ui::widgets::rating_chart::RatingChart;
use crate::wording::{course, stats};

const TO_COME: &str = "No games yet. This page will chart your rating.";
const GAMES_WIDTH: u16 = 31;
const NARROWEST_CHART: u16 = 36;
const LOWEST_CHART: u16 = 6;

impl<'a> StatefulWidget for &'a StatsScreen {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let (services, theme) = (&context.state.services, context.theme);
        let page = self.page(services);
        let heading = page.map_or(Heading::titled("Statistics"), |(history, rules)| {
            heading(history, rules, context)
        });
        let body = Messages::below(
            remarks(self, services),
            heading.around(area, buffer, context),
            buffer,
            context,
        );
        let Some((history, rules)) = page else { return };

        let rated = services.ratings.steps(history, rules);
        let headline = match &rated {
            Some(games) => stats::rating(games.last().and_then(|game| game.after.get())),
            None => "Working out your rating…".to_owned(),
        };
        let headline =
            Text::from(theme.paragraph(&headline, body.width)).style(theme.accent.bold());
        let opponents: Text = stats::rivalries(history, rules)
            .map(|(opponent, rivalry)| opponents_line(opponent, rivalry, rules, theme))
            .collect();
        let is_roomy = body.height > 2 * LOWEST_CHART;
        let heights = [
            Length(cells(headline.height())),
            Fill(1),
            Max(cells(opponents.height()).min(body.height / 2)),
        ];
        let [top, middle, bottom] =
            Layout::vertical(heights).spacing(u16::from(is_roomy)).areas(body);
        headline.render(top, buffer);
        opponents.render(bottom, buffer);

        let mut games = middle;
        if middle.width >= NARROWEST_CHART + GAMES_WIDTH && middle.height >= LOWEST_CHART {
            let chart;
            [chart, games] =
                Layout::horizontal([Fill(1), Length(GAMES_WIDTH)]).spacing(1).areas(middle);
            RatingChart { rules, games: &rated.unwrap_or_default(), theme }.render(chart, buffer);
        }
        let latest_first = history.under(rules).rev().collect_vec();
        let row = |index: usize| (game(latest_first[index], theme), Command::Review(index).into());
        let widths = [Length(6), Length(11), Fill(1)];
        Menu { count: latest_first.len(), picked: self.picked, widths: &widths, row: &row }
            .render(games, buffer, context);
    }
}

fn heading(history: &History, rules: Rules, context: &Context) -> Heading {
    let pages = history.rule_sets().collect_vec();
    let page = pages.iter().position(|&other| other == rules).filter(|_| pages.len() > 1);
    Heading {
        titles: [vec![format!("{rules}, {}", rules.limit())], super::rule_titles(rules, context)]
            .concat(),
        status: page.map_or(String::new(), |page| format!("{} of {}", page + 1, pages.len())),
    }
}

/// The streak and the puzzles, if there are any, and what to learn next.
fn remarks(screen: &StatsScreen, services: &Services) -> Vec<Message> {
    let Some(records) = &services.records else { return Vec::new() };
    let streak = records.history.streak(services.now.date);
    let others = [
        (streak.best > 0).then(|| stats::streak(streak) + "."),
        (!records.puzzles.is_empty()).then(|| stats::puzzles(&records.puzzles)),
    ];
    let others = Some(others.iter().flatten().join(" ")).filter(|text| !text.is_empty());
    let advice = match screen.weakness(services) {
        Some(weakness) => {
            Some(Tone::Plain.say(course::weakness(weakness)).offering(Command::Learn, "open it"))
        }
        None => screen.page(services).is_none().then(|| Tone::Plain.say(TO_COME)),
    };
    others.map(|text| Tone::Quiet.say(text)).into_iter().chain(advice).collect()
}

fn opponents_line(
    opponent: Opponent,
    rivalry: Rivalry,
    rules: Rules,
    theme: &Theme,
) -> Line<'static> {
    let (sign, style) =
        if rivalry.is_beaten() { ('✓', theme.success) } else { ('·', theme.frame) };
    Line::from_iter([
        Span::styled(format!("{sign} {:11}", opponent.name()), style),
        Span::styled(format!("rating {:.2}  ", opponent.strength(rules, false)), theme.frame),
        stats::matches(rivalry).into(),
    ])
}

fn game(PastGame { record, how_played, .. }: &PastGame, theme: &Theme) -> Vec<Line<'static>> {
    let remark = match (how_played, record.counted_duel()) {
        (_, Some((_, DuelOutcome::Won))) => "duel won",
        (_, Some((_, DuelOutcome::Drawn))) => "duel drawn",
        (_, Some((_, DuelOutcome::Lost))) => "duel lost",
        (HowPlayed::Assisted, _) => "with help",
        (HowPlayed::Chosen, _) => "own code",
        (HowPlayed::Replay, _) => "replay",
        _ if record.daily_date().is_some() => "daily",
        _ if record.game.is_hard() => "hard mode",
        _ => "",
    };
    let date = record.finished.unwrap_or_default().date;
    vec![
        date.strftime("%b %e").to_string().into(),
        super::progress(&record.game).into(),
        Line::styled(remark, theme.frame),
    ]
}

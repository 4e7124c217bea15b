use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Bar, BarChart, StatefulWidget, Widget};

use crate::app::screens::StatsScreen;
use crate::app::screens::stats::Command;
use crate::engine::Status;
use crate::journal::{Record, Records, Standing, Tally};
use crate::report::progress;
use crate::report::stats::{chart, figures, puzzles, streak, totals};
use crate::ui::Context;
use crate::ui::layout::{Surround, cells};
use crate::ui::theme::Theme;
use crate::ui::widgets::menu::Menu;
use crate::ui::widgets::messages::Tone;

const TO_COME: &str = "As you play, this page will chart your skill game by game, set your \
                       guesses against par, and name the skill that would save you most. Each set \
                       of rules gets a page of its own, from which any past game opens in the \
                       review.";
const WIDEST: u16 = 100;
const GAMES_WIDTH: u16 = 42;
/// The chart of skill takes these rows if there is space: its caption, its bars and their labels.
const CHART_HEIGHTS: (u16, u16) = (5, 12);

impl<'a> StatefulWidget for &'a StatsScreen {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let mut surround = Surround::titled("Statistics");
        surround.messages.extend(
            self.records
                .iter()
                .flat_map(|records| &records.warnings)
                .map(|warning| Tone::Caution.say(warning)),
        );
        if let Some(tally) = self.tally() {
            surround.titles = [
                vec![format!("{}, {}", tally.rules, tally.rules.limit())],
                super::rule_titles(tally.rules),
            ]
            .concat();
        }
        if self.pending() > 0 {
            surround.messages.push(
                Tone::Quiet.say(format!("Judging your latest games: {} to go.", self.pending())),
            );
        }
        if !self.tallies().is_empty() {
            surround.status = format!("{} of {}", self.page + 1, self.tallies().len() + 1);
        }
        let body = surround.around(area, buffer, context).centered_horizontally(Max(WIDEST));
        match (self.tally(), &self.records) {
            (Some(tally), _) => {
                let [results, games] = if body.width >= GAMES_WIDTH + 34 {
                    Layout::horizontal([Fill(1), Length(GAMES_WIDTH)]).spacing(2).areas(body)
                } else {
                    Layout::vertical([Fill(1); 2]).areas(body)
                };
                render_results(tally, results, buffer, context.theme);
                render_games(self, tally.games.len(), games, buffer, context);
            }
            (None, Some(records)) => {
                render_overview(self, records, body, buffer, context);
            }
            (None, None) => {}
        }
    }
}

fn render_overview(
    stats: &StatsScreen,
    records: &Records,
    area: Rect,
    buffer: &mut Buffer,
    context: &mut Context,
) {
    let games = &stats.appraisals;
    let sentences = [
        Some(format!(
            "{}. {}.\n{}",
            totals(records.stats.totals),
            streak(&records.stats),
            puzzles(&records.puzzles)
        )),
        progress::skill(games),
        (games.len() < 2).then(|| TO_COME.to_owned()),
        progress::against_par(games),
        stats
            .weakness
            .as_deref()
            .map(|weakness| progress::weakness(weakness) + " Press l to learn it."),
    ];
    let paragraphs: Vec<_> =
        sentences.iter().flatten().map(|text| context.theme.paragraph(text, area.width)).collect();
    let has_gaps = usize::from(area.height)
        >= paragraphs.iter().map(|lines| lines.len() + 1).sum::<usize>()
            + usize::from(CHART_HEIGHTS.0);
    let lines = paragraphs.join(&vec![Line::default(); has_gaps.into()][..]);
    let [text, chart] =
        Layout::vertical([Length(cells(lines.len())), Max(CHART_HEIGHTS.1)]).areas(area);
    context.page(lines, if chart.height < CHART_HEIGHTS.0 { area } else { text }, buffer);
    let skills: Vec<usize> = games.iter().filter_map(|game| game.skill).collect();
    if chart.height >= CHART_HEIGHTS.0 && skills.len() > 1 {
        render_skill(&skills, chart, buffer, context.theme);
    }
}

/// A bar for each game. Skill is seldom low, so the bars start just under the lowest.
fn render_skill(skills: &[usize], area: Rect, buffer: &mut Buffer, theme: &Theme) {
    // A bar is at least as wide as the label 100.
    let skills = &skills[skills.len().saturating_sub((area.width / 4).into())..];
    let floor = skills.iter().min().unwrap_or(&0).saturating_sub(5) / 10 * 10;
    let [caption, bars] = Layout::vertical([Length(2), Fill(1)]).areas(area);
    Text::styled(format!("\nSkill by game, from {floor}% to 100%"), theme.frame)
        .render(caption, buffer);
    let bar =
        |skill: &usize| Bar::with_label(skill.to_string(), (skill - floor) as u64).text_value("");
    let width = (bars.width / cells(skills.len()) - 1).clamp(3, 4);
    let chart =
        BarChart::vertical(skills.iter().map(bar).collect::<Vec<_>>()).max((100 - floor) as u64);
    chart.bar_width(width).bar_style(theme.accent).render(bars, buffer);
}

fn render_results(tally: &Tally, area: Rect, buffer: &mut Buffer, theme: &Theme) {
    let figures = Text::from_iter(figures(tally));
    let [top, caption, rest] =
        Layout::vertical([Length(cells(figures.height())), Max(2), Fill(1)]).areas(area);
    figures.render(top, buffer);
    let bars = chart(&tally.wins_by_guesses(), rest.height.into());
    if !bars.is_empty() && !rest.is_empty() {
        Text::styled("\nWins without help, by guesses", theme.frame).render(caption, buffer);
        let bar = |(label, wins): (String, usize)| {
            Bar::with_label(label, wins as u64).text_value(format!(" {wins} "))
        };
        let chart = BarChart::horizontal(bars.into_iter().map(bar).collect::<Vec<_>>()).bar_gap(0);
        chart.bar_style(theme.accent).value_style(theme.accent.reversed()).render(rest, buffer);
    }
}

fn render_games(
    stats: &StatsScreen,
    count: usize,
    area: Rect,
    buffer: &mut Buffer,
    context: &mut Context,
) {
    let theme = context.theme;
    let row = |index: usize| {
        (
            stats.game(index).map_or(Vec::new(), |record| game(record, theme)),
            Command::Review(index).into(),
        )
    };
    Menu { count, picked: stats.picked, widths: &[Length(10), Length(9), Fill(1)], row: &row }
        .render(area, buffer, context);
}

fn game(record: &Record, theme: &Theme) -> Vec<Line<'static>> {
    let result = match record.status {
        Status::Won => format!("Won in {}", record.guesses()),
        Status::GaveUp => "Given up".to_owned(),
        Status::Lost | Status::Playing => "Lost".to_owned(),
    };
    let standing = match record.standing {
        Standing::Counted => None,
        Standing::Assisted => Some("hints"),
        Standing::Chosen => Some("own code"),
        Standing::Replay => Some("replay"),
    };
    let daily = record.origin.daily_date().map(|date| date.strftime("daily %b %-d").to_string());
    let remarks: Vec<&str> = [daily.as_deref(), record.is_hard.then_some("hard"), standing]
        .into_iter()
        .flatten()
        .collect();
    vec![
        record.finished.to_string().into(),
        result.into(),
        Line::styled(remarks.join(", "), theme.frame),
    ]
}

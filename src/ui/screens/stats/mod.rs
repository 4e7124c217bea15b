//! Statistics: the main figures, and under them four boxes.

mod histogram;
mod lists;
mod rating_chart;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, BorderType, Padding, StatefulWidget, Widget};

use self::histogram::Histogram;
use self::rating_chart::RatingChart;
use crate::app::Services;
use crate::app::screens::StatsScreen;
use crate::app::screens::stats::Command;
use crate::engine::{Preset, Rules};
use crate::english::capitalised;
use crate::records::History;
use crate::ui::Context;
use crate::ui::layout::{ROOMY, cells};
use crate::ui::message::{Message, Tone};
use crate::ui::theme::Theme;
use crate::ui::widgets::heading::Heading;
use crate::ui::widgets::messages::{Messages, Overflow};
use crate::wording::{course, stats};

/// From this width on, the boxes stand two to a row and the figures have their full labels.
const WIDE: u16 = 74;
/// The least heights of the boxes, frames included.
const LOWEST_CHART: u16 = 7;
const LOWEST_LIST: u16 = 6;

impl<'a> StatefulWidget for &'a StatsScreen {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let services = &context.state.services;
        let Some((history, rules)) = self.page(services) else {
            Heading::titled("Statistics").around(area, buffer, context);
            return;
        };
        let body = heading(rules, services).around(area, buffer, context);
        let messages =
            Messages::new(remarks(self, services), Overflow::DropFirst, body.width, context);
        let gap = u16::from(body.height >= ROOMY);
        let text_height = messages.needed_height().max(2 * gap).min(body.height / 3);
        let heights = [Length(gap), Length(2), Length(gap), Fill(1), Length(text_height)];
        let [_, top, _, boxes, text] = Layout::vertical(heights).areas(body);

        messages.render(text, buffer, context);
        render_figures(figures(history, rules, services, body.width), top, buffer, context.theme);
        render_boxes(self, history, rules, boxes, buffer, context);
    }
}

fn heading(rules: Rules, services: &Services) -> Heading {
    let pages = StatsScreen::pages(services);
    let page = pages.iter().position(|&other| other == rules).filter(|_| pages.len() > 1);
    let titles = match Preset::of(rules) {
        Some(preset) => vec![format!("Statistics: {}", capitalised(preset.name()))],
        None => vec![
            format!("Statistics: {rules}, {}", rules.limit()),
            format!("{rules}, {}", rules.limit()),
            format!("{} digits, {}", rules.length(), rules.limit()),
        ],
    };
    Heading {
        titles,
        status: page.map_or(String::new(), |page| format!("‹ {} of {} ›", page + 1, pages.len())),
    }
}

/// The puzzles, if any are solved, and what to learn next.
fn remarks(screen: &StatsScreen, services: &Services) -> Vec<Message> {
    let solved = services
        .records
        .as_ref()
        .map(|records| &records.puzzles)
        .filter(|solved| !solved.is_empty());
    let puzzles = solved.map(|solved| Tone::Quiet.say(stats::puzzles(solved)));
    let advice = screen.weakness(services).map(|weakness| {
        Tone::Plain.say(course::weakness(weakness)).offering(Command::Learn, "open it")
    });
    puzzles.into_iter().chain(advice).collect()
}

/// A value over its label. One that can't be worked out yet is none.
struct Headline {
    value: Option<String>,
    label: String,
}

fn figures(history: &History, rules: Rules, services: &Services, width: u16) -> [Headline; 5] {
    let tally = history.tally(rules);
    let streak = history.streak(services.now.date);
    let (guesses_label, streak_label) = match width {
        ..WIDE => ("guesses", "streak".to_owned()),
        _ if streak.best > streak.current => {
            ("guesses a win", format!("streak, best {}", streak.best))
        }
        _ => ("guesses a win", "daily streak".to_owned()),
    };
    let headline = |value, label: &str| Headline { value, label: label.to_owned() };
    [
        headline(services.rating(rules).map(|rating| rating.to_string()), "rating"),
        headline(Some(tally.games.to_string()), if tally.games == 1 { "game" } else { "games" }),
        headline(tally.percent_found().map(|percent| format!("{percent}%")), "found"),
        headline(tally.average().map(|guesses| format!("{guesses:.1}")), guesses_label),
        headline(Some(streak.current.to_string()), &streak_label),
    ]
}

/// The first is the rating, which alone has the accent colour.
fn render_figures(figures: [Headline; 5], area: Rect, buffer: &mut Buffer, theme: &Theme) {
    let widths = figures.iter().map(|figure| Length(cells(figure.label.len()).max(area.width / 6)));
    let places = Layout::horizontal(widths).flex(Flex::SpaceAround).split(area);
    let styles = [theme.accent].into_iter().chain(std::iter::repeat(Style::new()));
    for ((Headline { value, label }, &place), style) in
        figures.into_iter().zip(places.iter()).zip(styles)
    {
        let value =
            value.map_or(Line::styled("-", theme.frame), |value| Line::styled(value, style.bold()));
        Text::from_iter([value, Line::styled(label, theme.frame)]).centered().render(place, buffer);
    }
}

/// The games always show. The matches and then the charts are added as the room allows.
fn render_boxes(
    screen: &StatsScreen,
    history: &History,
    rules: Rules,
    area: Rect,
    buffer: &mut Buffer,
    context: &mut Context,
) {
    let theme = context.theme;
    let is_wide = area.width >= WIDE;
    let two_boxes = |row: Rect, lower_height| {
        if is_wide {
            Layout::horizontal([Fill(3), Fill(2)]).spacing(1).areas::<2>(row)
        } else {
            Layout::vertical([Fill(1), Length(lower_height)]).areas(row)
        }
    };
    let rows_of_boxes = if is_wide { 1 } else { 2 };

    let mut lists = area;
    if area.height >= rows_of_boxes * (LOWEST_CHART + LOWEST_LIST) {
        let charts;
        [charts, lists] = Layout::vertical([Fill(9), Fill(7)]).areas(area);
        let [chart, histogram] = two_boxes(charts, charts.height / 2);
        let career = context.state.services.career(rules);
        let chart = framed("Your rating", "lower is better", chart, buffer, theme);
        RatingChart { rules, career: career.as_ref(), theme }.render(chart, buffer);
        let histogram = framed("Guesses to win", "", histogram, buffer, theme);
        Histogram { wins: &history.tally(rules).wins_by_guesses, theme }.render(histogram, buffer);
    }

    let mut matches = lists::matches(history, rules, theme);
    if lists.height >= rows_of_boxes * LOWEST_LIST {
        let [games, opponents] = two_boxes(lists, LOWEST_LIST);
        let opponents = framed("Matches", "", opponents, buffer, theme);
        lists::render_matches(matches, opponents, buffer);
        let games = framed("Games", "rates", games, buffer, theme);
        lists::render_games(screen, history, rules, games, buffer, context);
    } else {
        matches.retain(|line| line.has_begun);
        let height = cells(matches.len()).min(lists.height / 2);
        let [games, opponents] = Layout::vertical([Fill(1), Length(height)]).areas(lists);
        lists::render_matches(matches, opponents, buffer);
        lists::render_games(screen, history, rules, games, buffer, context);
    }
}

/// Draws a box with its title and a note, and gives its inside.
fn framed(title: &str, note: &str, area: Rect, buffer: &mut Buffer, theme: &Theme) -> Rect {
    let title = Line::from_iter(["─".into(), format!(" {title} ").reset().bold()]);
    let mut frame = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme.frame)
        .padding(Padding::horizontal(1))
        .title(title);
    if !note.is_empty() {
        frame = frame.title(Line::from(format!(" {note} ─")).right_aligned());
    }
    (&frame).render(area, buffer);
    frame.inner(area)
}

/// What a box says while it has nothing to show.
fn render_placeholder(text: &str, area: Rect, buffer: &mut Buffer, theme: &Theme) {
    let text = Text::from(theme.paragraph(text, area.width)).style(theme.frame).centered();
    let place = area.centered_vertically(Length(cells(text.height())));
    text.render(place, buffer);
}

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, StatefulWidget, Widget};

use crate::app::screens::Daily;
use crate::app::screens::daily::Command;
use crate::journal::calendar::days_of_month;
use crate::journal::{Origin, Records};
use crate::report::stats::streak;
use crate::ui::Context;
use crate::ui::layout::{columns, rows};
use crate::ui::message::Tone;
use crate::ui::theme::Theme;
use crate::ui::widgets::messages::Messages;
use crate::ui::widgets::surround::Surround;

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const LEGEND: &str = "-1, +2: guesses against par   =: par   x: lost   *: with hints   …: begun";
const TO_COME: &str = "Everybody gets the same secret each day. Each day that you play will show \
                       your guesses against par here.";
const WEEKS: u16 = 6;

impl<'a> StatefulWidget for &'a Daily {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let theme = context.theme;
        let (Some(records), Some(picked)) = (&self.records, self.picked()) else {
            Surround::titled("Daily").around(area, buffer, context);
            return;
        };
        let surround = Surround {
            titles: vec![
                picked.strftime("Daily, %B %Y").to_string(),
                picked.strftime("%b %Y").to_string(),
            ],
            status: streak(records.history.streak(records.today)),
        };
        let legend = if records.history.games.is_empty() {
            Tone::Plain.say(TO_COME)
        } else {
            Tone::Quiet.say(LEGEND)
        };
        let day = Tone::Strong.say(format!("{picked}: {}", story(self, records, picked)));
        let body = Messages::below(
            vec![legend, day],
            surround.around(area, buffer, context),
            buffer,
            context,
        );

        let width = (body.width / 7).min(14);
        let height = (body.height.saturating_sub(1) / WEEKS).clamp(1, 4);
        let [heading, grid] = Layout::vertical([Length(1), Fill(1)])
            .areas(body.centered(Length(7 * width), Length(WEEKS * height + 1)));
        for (name, place) in WEEKDAYS.into_iter().zip(columns(heading, width)) {
            Line::styled(name, theme.frame).centered().render(place, buffer);
        }
        let blanks = picked.first_of_month().weekday().to_monday_zero_offset().unsigned_abs();
        let places = rows(grid, height).flat_map(|week| columns(week, width)).skip(blanks.into());
        for (date, mut place) in days_of_month(picked).zip(places) {
            if date <= records.today {
                context.button(place, Command::Pick(date));
            }
            let style = match date {
                _ if date == picked => theme.accent.bold().underlined(),
                _ if date > records.today => theme.frame,
                _ => Style::new(),
            };
            let day = Span::styled(format!("{:2}", date.day()), style);
            let result = result(self, records, date, theme);
            if height == 4 {
                let block = Block::bordered()
                    .border_type(BorderType::Rounded)
                    .border_style(if date == picked { theme.accent } else { theme.frame });
                (&block).render(place, buffer);
                place = block.inner(place);
            }
            let text = if height == 1 {
                Line::from_iter([day, result]).into()
            } else {
                Text::from_iter([day, result]).centered()
            };
            text.render(place, buffer);
            if date == picked {
                context.drawn.cursor =
                    Some((place.x + if height == 1 { 1 } else { place.width / 2 }, place.y).into());
            }
        }
    }
}

/// A day's result in at most three characters.
fn result(daily: &Daily, records: &Records, date: Date, theme: &Theme) -> Span<'static> {
    let Some(record) = records.history.daily(date).map(|game| &game.record) else {
        return Span::styled(if is_begun(records, date) { "…" } else { "" }, theme.accent);
    };
    let par = daily.pars.get(&date).and_then(|par| par.guesses());
    let (text, style) =
        match par.map(|par| record.game.clues().len().cast_signed() - par.cast_signed()) {
            _ if !record.game.ending().is_some_and(|ending| ending.won) => {
                ("x".to_owned(), theme.warning)
            }
            None => (String::new(), theme.frame),
            Some(0) => ("=".to_owned(), theme.success),
            Some(over) => (format!("{over:+}"), if over < 0 { theme.success } else { theme.frame }),
        };
    Span::styled(text + if record.is_assisted() { "*" } else { "" }, style)
}

fn story(daily: &Daily, records: &Records, date: Date) -> String {
    let Some(record) = records.history.daily(date).map(|game| &game.record) else {
        return match (is_begun(records, date), date == records.today) {
            (true, _) => "begun.",
            (false, true) => "today's daily is open.",
            (false, false) => "not played. It would not count for the streak.",
        }
        .to_owned();
    };
    let outcome = if record.game.ending().is_some_and(|ending| ending.won) {
        format!("won in {}", record.game.clues().len())
    } else {
        "lost".to_owned()
    };
    let late = if matches!(record.origin, Origin::Daily { late: true, .. }) {
        ", on a later day"
    } else {
        ""
    };
    let par = daily
        .pars
        .get(&date)
        .and_then(|par| par.guesses())
        .map_or(String::new(), |par| format!(" Par is {par}."));
    format!("{outcome}{}{late}.{par}", if record.is_assisted() { " with hints" } else { "" })
}

fn is_begun(records: &Records, date: Date) -> bool {
    records.history.saved.iter().any(|game| game.origin.daily_date() == Some(date))
}

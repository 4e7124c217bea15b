use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};
use strum::VariantArray;

use crate::engine::Rules;
use crate::play::RatingStep;
use crate::records::Opponent;
use crate::ui::layout::{cells, columns};
use crate::ui::theme::Theme;

const AXIS_WIDTH: u16 = 4;
const NAMES_WIDTH: u16 = 11;
/// The chart spans at least so many guesses, so that small changes look small.
const LEAST_SPAN: f64 = 0.5;

/// A line for the player's rating, among the opponents who are in range.
pub struct RatingChart<'a> {
    pub rules: Rules,
    pub games: &'a [RatingStep],
    pub theme: &'a Theme,
}

impl Widget for RatingChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { rules, games, theme } = self;
        let [area, legend] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        let [axis, plot, names] =
            Layout::horizontal([Length(AXIS_WIDTH), Fill(1), Length(NAMES_WIDTH)]).areas(area);
        let games = &games[games.len().saturating_sub(plot.width.into())..];
        let ratings = || games.iter().filter_map(|game| game.after.get());
        let (Some(lowest), Some(highest)) = (ratings().min(), ratings().max()) else { return };
        let bottom = lowest.guesses();
        let top = highest.guesses().max(bottom + LEAST_SPAN);
        let step = (top - bottom) / f64::from(plot.height - 1);
        // The row of `area` that is nearest to so many guesses, if they are within the chart.
        let row_of = |guesses: f64, area: Rect| {
            let is_nearest =
                |&row: &u16| (top - f64::from(row) * step - guesses).abs() <= 0.501 * step;
            (0..area.height).find(is_nearest).map(|row| Rect { y: area.y + row, height: 1, ..area })
        };
        let mut put = |span: Span, guesses: f64, area: Rect| {
            if let Some(row) = row_of(guesses, area) {
                Clear.render(row, buffer);
                span.render(row, buffer);
            }
        };

        let levels = Opponent::VARIANTS
            .iter()
            .map(|opponent| (opponent.name(), opponent.strength(rules, false).guesses()));
        for guesses in [top, bottom] {
            put(Span::styled(format!("{guesses:.1}"), theme.frame), guesses, axis);
        }
        for (name, guesses) in levels {
            put(Span::styled("·".repeat(plot.width.into()), theme.frame), guesses, plot);
            put(Span::styled(format!(" {name}"), theme.frame), guesses, names);
        }

        // The latest game stands at the right edge, next to the label.
        let width = plot.width / cells(games.len());
        let used = Rect { x: plot.right() - width * cells(games.len()), ..plot }.intersection(plot);
        for (game, column) in games.iter().zip(columns(used, width)) {
            if let Some(player) = game.after.get() {
                put(Span::styled("━".repeat(width.into()), theme.accent), player.guesses(), column);
            }
        }
        if let Some(now) = games.last().and_then(|game| game.after.get()) {
            put(Span::styled(format!(" you {now:.2}"), theme.accent.bold()), now.guesses(), names);
        }

        let key = [Span::styled("━", theme.accent), Span::styled(" your rating", theme.frame)];
        Line::from_iter(key).centered().render(legend, buffer);
    }
}

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::symbols::Marker;
use ratatui::text::Span;
use ratatui::widgets::canvas::{Canvas, Line};
use ratatui::widgets::{Block, Borders, Widget};
use strum::VariantArray;

use crate::engine::Rules;
use crate::journal::{Opponent, Rating};
use crate::ui::theme::Theme;

const LABEL_WIDTH: u16 = 15;

/// The player's rating game by game, among the opponents' strengths. Better is higher.
pub struct RatingChart<'a> {
    pub rules: Rules,
    pub ratings: &'a [Rating],
    pub theme: &'a Theme,
}

impl Widget for RatingChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { rules, ratings, theme } = self;
        let levels = Opponent::VARIANTS
            .iter()
            .rev()
            .map(|opponent| (opponent.name(), opponent.strength(rules, false).guesses()));
        let guesses = ratings.iter().map(|rating| rating.guesses());
        let best =
            guesses.clone().chain(levels.clone().map(|(_, level)| level)).fold(f64::MAX, f64::min);
        let worst = guesses
            .clone()
            .chain(levels.clone().map(|(_, level)| level))
            .fold(best + 1.0, f64::max);
        let [labels, plot, end] =
            Layout::horizontal([Length(LABEL_WIDTH), Fill(1), Length(3)]).areas(area);

        let rows = f64::from(area.height);
        // In rows from the top. The best and the worst stand in the middle of theirs.
        let depth = |guesses: f64| 0.5 + (rows - 1.0) * (guesses - best) / (worst - best);
        let mut free_rows = (1..).zip(labels.rows().zip(plot.rows()));
        for (name, level) in levels {
            let Some((_, (label, line))) =
                free_rows.find(|&(bottom, _)| depth(level) < f64::from(bottom))
            else {
                break;
            };
            Span::styled(format!("{name:>10} {level:.1}"), theme.frame).render(label, buffer);
            Block::new().borders(Borders::TOP).border_style(theme.frame).render(line, buffer);
        }

        if let Some(latest) = ratings.last()
            && let Some((_, row)) = (1..)
                .zip(end.rows())
                .find(|&(bottom, _)| depth(latest.guesses()) < f64::from(bottom))
        {
            Span::styled("you", theme.accent.bold()).render(row, buffer);
        }

        // A single rating is drawn as a level line.
        let points = guesses.clone().chain(guesses.take(usize::from(ratings.len() == 1)));
        let points = (0..).map(f64::from).zip(points.map(|guesses| -depth(guesses))).collect_vec();
        let curve = Canvas::default()
            .marker(if theme.has_blocks { Marker::Braille } else { Marker::Dot })
            .x_bounds([0.0, points.last().map_or(1.0, |&(x, _)| x)])
            .y_bounds([-rows, 0.0])
            .paint(|canvas| {
                for (&(x1, y1), &(x2, y2)) in points.iter().tuple_windows() {
                    canvas.draw(&Line {
                        x1,
                        y1,
                        x2,
                        y2,
                        color: theme.accent.fg.unwrap_or_default(),
                    });
                }
            });
        curve.render(plot, buffer);
    }
}

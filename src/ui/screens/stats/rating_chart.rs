use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};
use strum::VariantArray;

use crate::average::average;
use crate::engine::Rules;
use crate::english::counted;
use crate::play::{Career, Rating};
use crate::records::Opponent;
use crate::ui::layout::cells;
use crate::ui::theme::Theme;

/// The line goes back over this many games.
const GAMES: usize = 30;
/// The chart spans at least so many guesses, so that small changes look small.
const LEAST_SPAN: f64 = 0.3;

/// The player's rating as a line, among the opponents. They are named on the left and the player
/// on the right, so that no label covers another.
pub struct RatingChart<'a> {
    pub rules: Rules,
    /// None until the games are judged.
    pub career: Option<&'a Career>,
    pub theme: &'a Theme,
}

/// The ratings that a chart spans, and the dots that it has for them.
#[derive(Clone, Copy)]
struct Heights {
    top: f64,
    bottom: f64,
    rows: u16,
    dots_in_a_row: u16,
}

impl Heights {
    /// The row in which the chart draws `rating`. It rounds to the nearest dot.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "a few dots")]
    fn row_of(self, rating: Rating) -> u16 {
        let last_dot = f64::from(self.rows * self.dots_in_a_row - 1);
        let dot = ((self.top - rating.guesses()) * last_dot / (self.top - self.bottom)).round();
        dot as u16 / self.dots_in_a_row
    }
}

impl Widget for RatingChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { rules, career, theme } = self;
        let Some(career) = career else {
            return super::render_placeholder("Judging your games…", area, buffer, theme);
        };
        let ratings =
            career.steps.iter().filter_map(|step| step.after.get()).tail(GAMES).collect_vec();
        if ratings.is_empty() {
            let games = career.player().games_to_go();
            let text = format!(
                "Your rating is the guesses that your play needs on average. You get one after {} without help.",
                counted(games, "more game")
            );
            return super::render_placeholder(&text, area, buffer, theme);
        }
        render_line(&ratings, rules, area, buffer, theme);
    }
}

fn render_line(ratings: &[Rating], rules: Rules, area: Rect, buffer: &mut Buffer, theme: &Theme) {
    let [.., now] = *ratings else { return };
    let strongest_first = Opponent::VARIANTS.iter().rev();
    let opponents = strongest_first
        .map(|opponent| (opponent.name(), opponent.strength(rules, false)))
        .collect_vec();

    // It reaches from the coach up to the next opponent who is weaker than the player.
    let next_weaker =
        opponents.iter().map(|&(_, strength)| strength).filter(|&strength| strength > now).min();
    let spanned =
        ratings.iter().copied().chain([Opponent::Coach.strength(rules, false)]).chain(next_weaker);
    let Some((lowest, highest)) = spanned.minmax().into_option() else { return };
    let (marker, dots_in_a_row) =
        if theme.has_blocks { (Marker::Braille, 4) } else { (Marker::Dot, 1) };
    let bottom = lowest.guesses();
    let heights = Heights {
        top: highest.guesses().max(bottom + LEAST_SPAN),
        bottom,
        rows: area.height,
        dots_in_a_row,
    };

    // Of two opponents in one row, only the one who is nearer to the player is named.
    let in_range = opponents
        .into_iter()
        .filter(|(_, strength)| (bottom..=heights.top).contains(&strength.guesses()));
    let distance = |strength: Rating| Rating::from((strength.guesses() - now.guesses()).abs());
    let nearest_first = in_range.sorted_by_key(|&(_, strength)| distance(strength));
    let levels = nearest_first.unique_by(|&(_, strength)| heights.row_of(strength)).collect_vec();
    let labels = levels.iter().map(|(name, strength)| format!("{name} {strength}")).collect_vec();
    let own_label = now.to_string();
    let widest = labels.iter().map(String::len).max().unwrap_or(0);
    let widths = [Length(cells(widest)), Fill(1), Length(cells(own_label.len()))];
    let [names, plot, own] = Layout::horizontal(widths).spacing(1).areas(area);

    let at =
        |rating, column: Rect| Rect { y: column.y + heights.row_of(rating), height: 1, ..column };
    for (&(_, strength), label) in levels.iter().zip(labels) {
        Line::styled(label, theme.frame).right_aligned().render(at(strength, names), buffer);
    }
    Span::styled(own_label, theme.accent.bold()).render(at(now, own), buffer);

    let level_lines = levels.iter().map(|&(_, strength)| points(&[strength])).collect_vec();
    let own_line = points(ratings);
    let level_marker = if theme.has_blocks { marker } else { Marker::Custom('·') };
    let line = |points| Dataset::default().graph_type(GraphType::Line).data(points);
    let datasets =
        level_lines.iter().map(|points| line(points).marker(level_marker).style(theme.frame));
    Chart::new(datasets.chain([line(&own_line).marker(marker).style(theme.accent)]).collect())
        .x_axis(Axis::default().bounds([0.0, 1.0]))
        .y_axis(Axis::default().bounds([heights.bottom, heights.top]))
        .render(plot, buffer);
}

/// The `ratings` spread over the width of the chart. A single one makes a level line.
fn points(ratings: &[Rating]) -> Vec<(f64, f64)> {
    match ratings {
        [only] => vec![(0.0, only.guesses()), (1.0, only.guesses())],
        _ => ratings
            .iter()
            .enumerate()
            .map(|(index, rating)| (average(index, ratings.len() - 1), rating.guesses()))
            .collect(),
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;
    use ratatui::buffer::Cell;

    use super::*;
    use crate::engine::Alphabet;
    use crate::testing::Player;

    #[test]
    fn after_one_bad_game_the_nearest_opponent_keeps_its_line() {
        let theme = Theme::new(&Player::at_home().state.services.preferences, Alphabet::DIGITS);
        let mut buffer = Buffer::empty(Rect::new(0, 0, 44, 6));
        render_line(
            &[5.52, 5.52, 6.4].map(Rating::from),
            Rules::default(),
            buffer.area,
            &mut buffer,
            &theme,
        );
        assert!(buffer.content.iter().map(Cell::symbol).join("").contains("adept 5.47"));
    }

    #[test]
    fn every_label_stands_in_the_row_of_its_line() {
        let mut preferences = Player::at_home().state.services.preferences;
        for (is_ascii, height, now) in
            iproduct!([false, true], 5..18, [5.21, 5.3, 5.47, 5.9, 7.0, 9.5])
        {
            preferences.for_this_run().ascii = is_ascii;
            let theme = Theme::new(&preferences, Alphabet::DIGITS);
            let mut buffer = Buffer::empty(Rect::new(0, 0, 44, height));
            render_line(
                &[6.0, now].map(Rating::from),
                Rules::default(),
                buffer.area,
                &mut buffer,
                &theme,
            );
            for row in buffer.content.chunks(44) {
                let is_blank = |cell: &Cell| [" ", "\u{2800}"].contains(&cell.symbol());
                let (plot, own_label) = row.split_at(39);
                let is_named = plot.iter().any(|cell| cell.symbol() == ".");
                let has_a_level = plot[17..].iter().all(|cell| !is_blank(cell));
                let ends_the_line = !is_blank(&plot[38]) && Some(plot[38].fg) == theme.accent.fg;
                assert!(!is_named || has_a_level, "{height} {now}");
                assert!(own_label.iter().all(is_blank) || ends_the_line, "{height} {now}");
            }
        }
    }
}

use std::collections::BTreeMap;

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::symbols::bar;
use ratatui::text::Span;
use ratatui::widgets::{Bar, BarChart, Widget};

use crate::ui::layout::{cells, rows};
use crate::ui::theme::{BAR, Theme};

const MOST_BARS: usize = 7;

/// How many wins took so many guesses.
pub struct Histogram<'a> {
    pub wins: &'a BTreeMap<usize, usize>,
    pub theme: &'a Theme,
}

#[derive(Debug, PartialEq, Eq)]
struct Bucket {
    label: String,
    wins: usize,
}

impl Widget for Histogram<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let buckets = buckets(self.wins, MOST_BARS.min(area.height.into()));
        let Some(most) = buckets.iter().map(|bucket| bucket.wins).max() else {
            return super::render_placeholder("No wins yet.", area, buffer, self.theme);
        };
        let label_width = buckets.iter().map(|bucket| bucket.label.len()).max().unwrap_or(0);
        let count_width = cells(most.to_string().len()) + 1;
        let pitch = if area.height + 1 >= 2 * cells(buckets.len()) { 2 } else { 1 };
        let chart = Rect { width: area.width - count_width, ..area };
        let start = cells(label_width) + 1;
        // Even one win among many gets a cell.
        let length = |bucket: &Bucket| {
            cells((bucket.wins * usize::from(chart.width - start)).div_ceil(most))
        };
        let bar = |bucket: &Bucket| {
            Bar::with_label(format!("{:>label_width$}", bucket.label), length(bucket).into())
                .text_value("")
        };
        BarChart::horizontal(buckets.iter().map(bar).collect_vec())
            .bar_gap(pitch - 1)
            .bar_set(bar::Set { full: BAR, ..bar::NINE_LEVELS })
            .bar_style(self.theme.accent)
            .render(chart, buffer);

        // The chart would write a count inside its bar, where a short bar has no room for it.
        let with_the_last_gap = Rect { height: area.height + pitch - 1, ..area };
        for (bucket, row) in
            buckets.iter().zip(rows(with_the_last_gap, pitch)).filter(|(bucket, _)| bucket.wins > 0)
        {
            let place = Rect::new(row.x + start + length(bucket), row.y, count_width, 1);
            Span::styled(format!(" {}", bucket.wins), self.theme.frame).render(place, buffer);
        }
    }
}

/// So many bars around the most common number of guesses. The outer ones take in all beyond them.
fn buckets(wins: &BTreeMap<usize, usize>, count: usize) -> Vec<Bucket> {
    let Some((&usual, _)) = wins.iter().max_by_key(|&(_, wins)| wins) else { return Vec::new() };
    let first = usual.saturating_sub(count / 2).max(1);
    let last = first + count - 1;
    let bucket = |guesses: usize| {
        let own = wins.get(&guesses).copied().unwrap_or(0);
        let (label, beyond) = match guesses {
            _ if guesses == first => {
                (format!("1-{first}"), wins.range(..first).map(|(_, wins)| wins).sum())
            }
            _ if guesses == last => {
                (format!("{last}+"), wins.range(last + 1..).map(|(_, wins)| wins).sum())
            }
            _ => (String::new(), 0),
        };
        Bucket { label: if beyond > 0 { label } else { guesses.to_string() }, wins: own + beyond }
    };
    (first..=last).map(bucket).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_win_among_many_has_a_bar() {
        let preferences = crate::testing::Player::at_home().state.services.preferences;
        let theme = &Theme::new(&preferences, crate::engine::Alphabet::DIGITS);
        let mut buffer = Buffer::empty(Rect::new(0, 0, 24, 7));
        Histogram { wins: &BTreeMap::from([(3, 1), (5, 30)]), theme }
            .render(buffer.area, &mut buffer);
        assert_eq!((0..5).map(|x| buffer[(x, 1)].symbol()).join(""), "3 ▇ 1");
    }

    #[test]
    fn the_outer_bars_take_in_the_rare_wins_beyond_them_and_say_so() {
        let wins = BTreeMap::from([(1, 1), (4, 2), (5, 9), (6, 3), (40, 1)]);
        let bars = buckets(&wins, 5)
            .into_iter()
            .map(|bucket| format!("{}: {}", bucket.label, bucket.wins));
        assert_eq!(bars.collect_vec(), ["1-3: 1", "4: 2", "5: 9", "6: 3", "7+: 1"]);
    }
}

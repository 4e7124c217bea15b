//! How some guesses split the codes that fit: code by code if those are few, and otherwise as bars.

use itertools::Itertools;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::pegs::{PegSpacing, Pegs};
use crate::engine::Feedback;
use crate::solver::Part;
use crate::ui::layout::cells;
use crate::ui::theme::{BAR, Theme};
use crate::wording::scene::Column;
use crate::wording::table::average_left;

const ANSWERS: &str = "answers";
const GAP: usize = 2;
/// The widths of a guess's box, with its frame.
const NARROWEST_BOX: usize = 19;
const WIDEST_BOX: usize = 30;
const FRAME_WIDTH: usize = 4;

pub struct Exhibit<'a> {
    /// Never empty.
    pub columns: &'a [Column],
    /// How many of each guess's groups get a bar.
    pub bars: usize,
    pub theme: &'a Theme,
}

impl Exhibit<'_> {
    pub const USUAL_BARS: usize = 5;
    /// The lines that a guess takes besides its bars, where the guesses stand one above the other.
    pub const LINES_AROUND_THE_BARS: usize = 4;

    /// The width of a table of two guesses of this `length`.
    pub fn least_width(length: usize) -> u16 {
        cells(ANSWERS.len() + 1 + 2 * column_width(length, PegSpacing::Apart) - GAP)
    }

    pub fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let width = usize::from(width);
        if !self.columns[0].outcomes.few.is_empty() {
            return self.table(width);
        }
        // A single box is as wide as one of two, so that it stays put when a second one joins it.
        let each = ((width - 1) / 2).min(WIDEST_BOX);
        if each < NARROWEST_BOX {
            return self
                .columns
                .iter()
                .map(|column| self.unframed(column, width.min(WIDEST_BOX)))
                .collect_vec()
                .join(&Line::default());
        }
        let boxes = self.columns.iter().map(|column| self.framed(column, each));
        boxes
            .reduce(|left, right| {
                left.into_iter()
                    .zip(right)
                    .map(|(left, right)| joined([left, " ".into(), right]))
                    .collect()
            })
            .unwrap_or_default()
    }

    /// A row for each code, with the pegs that each guess would earn if it were the secret.
    fn table(&self, width: usize) -> Vec<Line<'static>> {
        let fits = |spacing| {
            ANSWERS.len() + 1 + self.columns.len() * column_width(self.length(), spacing) - GAP
                <= width
        };
        let spacing = if fits(PegSpacing::Apart) { PegSpacing::Apart } else { PegSpacing::Close };
        let row = |first: Line<'static>, cell: &dyn Fn(&Column) -> Line<'static>| {
            let cells = self
                .columns
                .iter()
                .map(|column| padded(cell(column), column_width(self.length(), spacing)));
            joined([padded(first, ANSWERS.len() + 1)].into_iter().chain(cells))
        };
        let codes = &self.columns[0].outcomes.few;
        let mut lines = Vec::new();
        if self.columns.iter().any(|column| !column.label.is_empty()) {
            lines.push(row(Line::default(), &|column| self.quiet(column.label.to_lowercase())));
        }
        lines.push(row(self.quiet("secret"), &|column| {
            self.marked(self.theme.text.code(column.outcomes.guess), column)
        }));
        for &code in codes {
            lines.push(row(self.theme.text.code(code).into(), &|column| {
                self.pegs(code.score(column.outcomes.guess), spacing)
            }));
        }
        if codes.len() > 1 {
            lines.push(row(self.quiet(ANSWERS), &|column| {
                self.marked(column.outcomes.parts.len().to_string(), column)
            }));
        }
        if self.columns.iter().any(|column| column.cost.is_some()) {
            lines.push(row(self.quiet("cost"), &|column| {
                self.marked(column.cost.clone().unwrap_or_default(), column)
            }));
        }
        lines
    }

    fn unframed(&self, column: &Column, width: usize) -> Vec<Line<'static>> {
        let guess = self.marked(self.theme.text.code(column.outcomes.guess), column);
        let title = joined([guess, self.quiet(format!("  {}", column.label.to_lowercase()))]);
        [vec![title], self.groups(column, width)].concat()
    }

    fn framed(&self, column: &Column, width: usize) -> Vec<Line<'static>> {
        let inside = width - FRAME_WIDTH;
        let guess = column.outcomes.guess;
        let tiles = guess.digits().iter().map(|&digit| self.theme.small_tile(digit));
        let gap = if 4 * self.length() <= inside + 1 { " " } else { "" };
        let tiles = Itertools::intersperse(tiles, Span::raw(gap)).collect();
        let mut groups = self.groups(column, inside);
        // Boxes side by side are equally tall, however many groups each has.
        groups.splice(
            groups.len() - 1..groups.len() - 1,
            vec![Line::default(); self.bars + 2 - groups.len()],
        );

        let rule = "─".repeat(inside.saturating_sub(column.label.len() + 1));
        let top = joined([
            self.quiet("╭─ "),
            column.label.bold().into(),
            self.quiet(format!(" {rule}╮")),
        ]);
        let rows = [tiles, Line::default()].into_iter().chain(groups);
        let rows =
            rows.map(|row| joined([self.quiet("│ "), padded(row, inside), self.quiet(" │")]));
        let bottom = self.quiet(format!("╰{}╯", "─".repeat(width - 2)));
        [top].into_iter().chain(rows).chain([bottom]).collect()
    }

    /// A bar for each of the largest groups, and a figure for the whole. All guesses share one scale.
    fn groups(&self, column: &Column, width: usize) -> Vec<Line<'static>> {
        let largest =
            self.columns.iter().map(|column| column.outcomes.worst().count).max().unwrap_or(1);
        let longest = width.saturating_sub(self.length() + largest.to_string().len() + 2);
        let style = if column.is_better { self.theme.success } else { self.theme.frame };
        let bar = |part: &Part| {
            let bar = Span::styled(BAR.repeat((part.count * longest).div_ceil(largest)), style);
            joined([
                self.pegs(part.pegs, PegSpacing::Close),
                " ".into(),
                bar.into(),
                format!(" {}", part.count).into(),
            ])
        };
        let mut lines = column.outcomes.by_size().take(self.bars).map(bar).collect_vec();
        let others = column.outcomes.parts.len() - lines.len();
        let is_tied = column
            .outcomes
            .by_size()
            .skip(self.bars - 1)
            .take(2)
            .map(|part| part.count)
            .all_equal();
        let word = if is_tied { "more" } else { "smaller" };
        lines.extend((others > 0).then(|| self.quiet(format!("and {others} {word}"))));
        lines.push(match &column.cost {
            Some(cost) => joined([self.quiet("cost "), self.marked(cost.clone(), column)]),
            None => joined([
                self.quiet("on average "),
                self.marked(average_left(&column.outcomes), column),
            ]),
        });
        lines
    }

    fn length(&self) -> usize {
        self.columns[0].outcomes.guess.digits().len()
    }

    fn pegs(&self, feedback: Feedback, spacing: PegSpacing) -> Line<'static> {
        Pegs { feedback, length: self.length(), spacing, theme: self.theme }.line()
    }

    /// Text that stands out, in the colour of success for the better guess.
    fn marked(&self, text: String, column: &Column) -> Line<'static> {
        Span::styled(text, if column.is_better { self.theme.success } else { Style::new().bold() })
            .into()
    }

    fn quiet(&self, text: impl Into<String>) -> Line<'static> {
        Span::styled(text.into(), self.theme.frame).into()
    }
}

fn column_width(length: usize, spacing: PegSpacing) -> usize {
    usize::from(spacing.width(length)).max("better".len()) + GAP
}

fn joined(parts: impl IntoIterator<Item = Line<'static>>) -> Line<'static> {
    parts.into_iter().flat_map(|part| part.spans).collect()
}

fn padded(line: Line<'static>, width: usize) -> Line<'static> {
    let padding = " ".repeat(width.saturating_sub(line.width()));
    joined([line, padding.into()])
}

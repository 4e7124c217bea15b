use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Borders, Widget};

use super::guess_rows::GuessRows;
use super::notes_grid::NotesGrid;
use super::tile::Scale;
use crate::ui::Context;
use crate::ui::layout::cells;
use crate::ui::theme::Theme;

const GAP: u16 = 2;
const LEGEND: [&str; 3] =
    ["Your notes: ✓ yes, x no, + in", "● right digit, right place", "○ right digit, wrong place"];

/// The guesses with the notes beside them, or below them in a narrow window, as large as fits.
pub struct PlayArea<'a> {
    pub guesses: GuessRows<'a>,
    pub notes: NotesGrid,
}

impl PlayArea<'_> {
    pub fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let beside = area.width.saturating_sub(self.notes.width(Scale::Compact) + GAP);
        if beside >= self.guesses.widths(Scale::Compact).0 {
            self.render_side_by_side(beside, area, buffer, context);
        } else {
            self.render_stacked(area, buffer, context);
        }
    }

    /// The guesses may take `beside` columns.
    fn render_side_by_side(
        self,
        beside: u16,
        area: Rect,
        buffer: &mut Buffer,
        context: &mut Context,
    ) {
        let theme = context.theme;
        let scale = self.guess_scale(beside, area.height, theme);
        let Self { guesses, notes } = self;
        let (least, ample) = guesses.widths(scale);
        let width = ample.min(beside - 1).max(least);
        let notes_scale = largest_scale(theme, |small| {
            small <= scale.clamp(Scale::Small, Scale::Medium)
                && notes.width(small) <= area.width - width - GAP
        });
        let gap = (area.width - width - notes.width(notes_scale)).min(2 * GAP);
        let widths = [Length(width), Length(notes.width(notes_scale))];
        let [left, right] = Layout::horizontal(widths).flex(Flex::Center).spacing(gap).areas(area);

        // The rows of the notes keep step with the guesses, unless the groups need the room.
        let top = scale.middle(right).y.saturating_sub(notes_scale.middle(right).y);
        let kept_free = cells(notes.groups.len()).clamp(2, 4);
        let rows = notes.mark_rows() + 1;
        let spacing = (area.height.saturating_sub(top + kept_free) / rows)
            .clamp(1, scale.pitch().height.max(2));
        let height = spacing * rows + u16::from(spacing == 1);
        let [_, grid, below] =
            Layout::vertical([Length(top), Length(height), Fill(1)]).areas(right);

        let divider = Rect { x: right.x - gap.div_ceil(2), width: 1, ..right };
        Block::new().borders(Borders::LEFT).border_style(theme.frame).render(divider, buffer);
        let below = Rect { width: area.right() - below.x, ..below };
        remarks(&notes, below.height.into(), theme).render(below, buffer);
        guesses.render(scale, left, buffer, context);
        notes.render(notes_scale, grid, buffer, context);
    }

    fn render_stacked(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let mark_rows = self.notes.mark_rows();
        let is_noting = self.notes.cursor.is_some_and(|cursor| cursor.is_active);
        let has_space = area.height > self.guesses.height(Scale::Compact) + mark_rows + 1;
        // The digits to click give way to the row that is being typed.
        let notes_height = match area.height {
            ..=2 if !is_noting => 0,
            // With no row to type, the guesses are what the notes are made from, and must stay in view.
            _ if is_noting && self.guesses.input.is_none() => {
                area.height.saturating_sub(cells(self.guesses.clues.len())).clamp(2, 1 + mark_rows)
            }
            _ if is_noting || has_space => 1 + mark_rows,
            _ => 1,
        };
        let [top, bottom] = Layout::vertical([Fill(1), Length(notes_height)])
            .spacing(u16::from(has_space))
            .areas(area);
        let scale = self.guess_scale(top.width, top.height, context.theme);
        let top = top.centered_horizontally(Length(self.guesses.widths(scale).1));
        let bottom = bottom.centered_horizontally(Length(self.notes.width(Scale::Compact)));
        self.guesses.render(scale, top, buffer, context);
        if notes_height > 0 {
            self.notes.render(Scale::Compact, bottom, buffer, context);
        }
    }

    fn guess_scale(&self, width: u16, height: u16, theme: &Theme) -> Scale {
        largest_scale(theme, |scale| {
            self.guesses.widths(scale).0 <= width && self.guesses.height(scale) <= height
        })
    }
}

fn largest_scale(theme: &Theme, fits: impl Fn(Scale) -> bool) -> Scale {
    Scale::all(theme).find(|&scale| fits(scale)).unwrap_or(Scale::Compact)
}

/// The groups, and as much of the legend as fits under them in `rows`.
fn remarks(notes: &NotesGrid, rows: usize, theme: &Theme) -> Text<'static> {
    let legend = &LEGEND[usize::from(notes.cursor.is_none())..];
    // The two lines about pegs come together or not at all.
    let room = Some(rows.saturating_sub(notes.groups.len())).filter(|&room| room >= 2).unwrap_or(0);
    let legend = &legend[legend.len().saturating_sub(room)..];
    let groups = notes.groups.iter().map(|group| Line::from(group.clone()));
    groups.chain(legend.iter().map(|line| theme.prose(line).style(theme.frame))).collect()
}

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Text;
use ratatui::widgets::{Block, Borders, Widget};

use super::guess_rows::GuessRows;
use super::notes_grid::NotesGrid;
use super::tile::Scale;
use crate::ui::Context;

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
        let Self { guesses, notes } = self;
        let theme = context.theme;
        let largest = |fits: &dyn Fn(Scale) -> bool| {
            Scale::all(theme).find(|&scale| fits(scale)).unwrap_or(Scale::Compact)
        };
        let guess_scale = |width, height| {
            largest(&|scale| guesses.widths(scale).0 <= width && guesses.height(scale) <= height)
        };
        let notes_scale =
            |width, most| largest(&|scale| scale <= most && notes.width(scale) <= width);

        let beside = area.width.saturating_sub(notes.width(Scale::Compact) + GAP);
        if beside >= guesses.widths(Scale::Compact).0 {
            let scale = guess_scale(beside, area.height);
            let width = guesses.widths(scale).1.min(beside - 1).max(guesses.widths(scale).0);
            let small =
                notes_scale(area.width - width - GAP, scale.clamp(Scale::Small, Scale::Medium));
            let gap = (area.width - width - notes.width(small)).min(2 * GAP);
            let widths = [Length(width), Length(notes.width(small))];
            let [left, right] =
                Layout::horizontal(widths).flex(Flex::Center).spacing(gap).areas(area);

            let legend = &LEGEND[usize::from(notes.cursor.is_none())..];
            let top = scale.middle(right).y.saturating_sub(small.middle(right).y);
            let spacing = (area.height.saturating_sub(top + 2) / (notes.mark_rows() + 1))
                .clamp(1, scale.pitch().height.max(2));
            let height = spacing * (notes.mark_rows() + 1) + u16::from(spacing == 1);
            let [_, grid, below] =
                Layout::vertical([Length(top), Length(height), Fill(1)]).areas(right);
            let legend = &legend[legend.len().saturating_sub(below.height.into())..];
            let divider = Rect { x: right.x - gap / 2, width: 1, ..right };
            Block::new().borders(Borders::LEFT).border_style(theme.frame).render(divider, buffer);
            legend
                .iter()
                .map(|line| theme.prose(line))
                .collect::<Text>()
                .style(theme.frame)
                .render(below, buffer);
            guesses.render(scale, left, buffer, context);
            notes.render(small, grid, buffer, context);
        } else {
            let is_noting = notes.cursor.is_some_and(|cursor| cursor.is_active);
            let has_space = area.height > guesses.height(Scale::Compact) + notes.mark_rows() + 1;
            let height = 1 + if is_noting || has_space { notes.mark_rows() } else { 0 };
            let [top, bottom] = Layout::vertical([Fill(1), Length(height)])
                .spacing(u16::from(has_space))
                .areas(area);
            let scale = guess_scale(top.width, top.height);
            let small = Scale::Compact;
            let top = top.centered_horizontally(Length(guesses.widths(scale).1));
            let bottom = bottom.centered_horizontally(Length(notes.width(small)));
            guesses.render(scale, top, buffer, context);
            notes.render(small, bottom, buffer, context);
        }
    }
}

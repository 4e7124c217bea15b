use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState};

use crate::app::Command;
use crate::ui::Context;
use crate::ui::layout::rows;

pub const MARKER: &str = "▸ ";
pub const MARKER_WIDTH: u16 = 2;

/// A table to pick a row from. Only the rows in view are made.
pub struct Menu<'a> {
    pub count: usize,
    pub picked: usize,
    pub widths: &'a [Constraint],
    /// A row's cells, and what a click on it does.
    pub row: &'a dyn Fn(usize) -> (Vec<Line<'a>>, Command),
}

impl Menu<'_> {
    /// Gives the index and the area of each row in view.
    pub fn render(
        self,
        area: Rect,
        buffer: &mut Buffer,
        context: &mut Context,
    ) -> Vec<(usize, Rect)> {
        let height = if usize::from(area.height) >= 2 * self.count { 2 } else { 1 };
        let shown = context.scroll(area, buffer, self.count, height, &[self.picked]);
        let places: Vec<_> = shown.zip(rows(area, height)).collect();
        let table_rows = places.iter().map(|&(index, place)| {
            let (cells, command) = (self.row)(index);
            context.button(place, command);
            if index == self.picked {
                context.drawn.cursor = Some(place.as_position());
            }
            Row::new(cells).bottom_margin(height - 1)
        });
        let table = Table::new(table_rows, self.widths)
            .highlight_symbol(MARKER)
            .highlight_spacing(HighlightSpacing::Always)
            .row_highlight_style(context.theme.accent.bold());
        let picked = places.iter().position(|&(index, _)| index == self.picked);
        table.render(area, buffer, &mut TableState::new().with_selected(picked));
        places
    }
}

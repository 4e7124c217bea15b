use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::tile::{Scale, Tile};
use crate::engine::Rules;
use crate::play::BenchAction;
use crate::play::draft::Edit;
use crate::play::note_cursor::{self, NoteCursor};
use crate::tutor::{Fact, Facts};
use crate::ui::Context;
use crate::ui::layout::{cells, columns, rows};

const LABELS: [&str; 6] = ["in?", "1st", "2nd", "3rd", "4th", "5th"];
const LABEL_WIDTH: u16 = 4;

/// The digits as a row of tiles to click, and under each its column of the notes.
pub struct NotesGrid {
    pub rules: Rules,
    pub notes: Facts,
    /// None where there are no notes, but only the digits.
    pub cursor: Option<NoteCursor>,
    pub takes_clicks: bool,
    /// What stands under the notes, where there is room.
    pub groups: Vec<String>,
}

impl NotesGrid {
    pub fn width(&self, scale: Scale) -> u16 {
        LABEL_WIDTH + u16::from(self.rules.symbols()) * column_width(scale)
    }

    /// The rows of marks, which stand under the tiles.
    pub fn mark_rows(&self) -> u16 {
        self.cursor.map_or(0, |_| cells(self.rules.length()) + 1)
    }

    pub fn render(self, scale: Scale, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let theme = context.theme;
        let spacing = (area.height / (self.mark_rows() + 1)).max(1);
        let tile_height = if scale < Scale::Medium { 1 } else { scale.pitch().height };
        let marks_from = (scale.middle(area).y - area.y + spacing).max(tile_height);
        let [top, grid] = Layout::vertical([Length(marks_from), Fill(1)]).areas(area);
        let grid = Rect { height: spacing * self.mark_rows(), ..grid };
        let digits = |row: Rect| {
            let [_, rest] = Layout::horizontal([Length(LABEL_WIDTH), Fill(1)]).areas(area);
            self.rules
                .digits()
                .zip(columns(Rect { y: row.y, height: row.height, ..rest }, column_width(scale)))
        };
        for (digit, place) in digits(top) {
            let tile = Tile::noted(digit, None, self.notes, scale.max(Scale::Small), theme);
            Tile { is_slim: scale == Scale::Compact && theme.has_blocks, ..tile }
                .render(place, buffer);
            if self.takes_clicks {
                context.button(place, BenchAction::Edit(Edit::Digit(digit)));
            }
        }
        let Some(cursor) = self.cursor else { return };
        let slots = [None].into_iter().chain((0..self.rules.length()).map(Some));
        for ((slot, label), row) in
            slots.zip(LABELS).zip(rows(grid, spacing).filter(|row| row.y < area.bottom()))
        {
            Span::styled(label, theme.frame).render(row, buffer);
            for (digit, place) in digits(row) {
                let mark = match (Fact { digit, slot, holds: true }) {
                    fact if self.notes.contains(fact) => Span::styled("✓", theme.exact),
                    fact if self.notes.contains(!fact) => Span::raw("x"),
                    _ => Span::styled("·", theme.frame),
                };
                let centre = Position { y: place.y, ..scale.centre(place) };
                let is_picked = cursor.is_active && (cursor.digit, cursor.slot) == (digit, slot);
                let [left, right] = if is_picked { ["[", "]"] } else { [" "; 2] }
                    .map(|side| Span::styled(side, theme.accent.bold()));
                Line::from_iter([left, mark, right])
                    .render(Rect::new(centre.x - 1, centre.y, 3, 1), buffer);
                if self.takes_clicks {
                    context.button(
                        place,
                        BenchAction::Note(note_cursor::Command::CycleAt(digit, slot)),
                    );
                }
                if is_picked {
                    context.drawn.cursor = Some(centre);
                }
            }
        }
    }
}

/// Neighbours here are different digits, so they need less of a gap than on the board.
fn column_width(scale: Scale) -> u16 {
    scale.pitch().width - u16::from(scale != Scale::Small)
}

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
use crate::ui::layout::{cells, columns};

const LABELS: [&str; 6] = ["in?", "1st", "2nd", "3rd", "4th", "5th"];
const LABEL_WIDTH: u16 = 4;

/// The digits as a row of tiles to click, and under each its column of the notes.
pub struct NotesGrid {
    pub rules: Rules,
    /// None while the notes take no room.
    pub notes: Option<Facts>,
    pub cursor: Option<NoteCursor>,
    pub takes_clicks: bool,
}

impl NotesGrid {
    /// Only the digits.
    pub fn keypad(rules: Rules) -> Self {
        Self { rules, notes: None, cursor: None, takes_clicks: true }
    }

    pub fn is_in_use(&self) -> bool {
        self.cursor.is_some_and(|cursor| cursor.is_active)
    }

    pub fn width(&self, scale: Scale) -> u16 {
        LABEL_WIDTH + u16::from(self.rules.symbols()) * column_width(scale)
    }

    pub fn height(&self, scale: Scale) -> u16 {
        scale.pitch().height + self.notes.map_or(0, |_| cells(self.rules.length() + 1))
    }

    /// The `scale` is compact or large.
    pub fn render(self, scale: Scale, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let theme = context.theme;
        let [top, grid] = Layout::vertical([Length(scale.pitch().height), Fill(1)]).areas(area);
        let digits = |row: Rect| {
            let cells = Rect {
                x: row.x + LABEL_WIDTH,
                width: row.width.saturating_sub(LABEL_WIDTH),
                ..row
            };
            self.rules.digits().zip(columns(cells, column_width(scale)))
        };
        for (digit, place) in digits(top) {
            let tile = Tile::noted(
                digit,
                None,
                self.notes.unwrap_or_default(),
                scale.max(Scale::Small),
                theme,
            );
            Tile { is_slim: scale == Scale::Compact && theme.has_blocks, ..tile }
                .render(place, buffer);
            if self.takes_clicks {
                context.button(place, BenchAction::Edit(Edit::Digit(digit)));
            }
        }

        let Some(notes) = self.notes else { return };
        let slots = [None].into_iter().chain((0..self.rules.length()).map(Some));
        for ((slot, label), row) in slots.zip(LABELS).zip(grid.rows()) {
            Span::styled(label, theme.frame).render(row, buffer);
            for (digit, place) in digits(row) {
                let mark = match (Fact { digit, slot, holds: true }) {
                    fact if notes.contains(fact) => Span::styled("✓", theme.success),
                    fact if notes.contains(!fact) => Span::raw("x"),
                    _ => Span::styled("·", theme.frame),
                };
                let centre = Position { y: place.y, ..scale.centre(place) };
                let is_picked = self.cursor == Some(NoteCursor { digit, slot, is_active: true });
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
    scale.pitch().width - 1
}

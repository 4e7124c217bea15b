use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::badge::PLACES;
use super::tile::{Scale, Tile};
use crate::engine::Rules;
use crate::play::BenchAction;
use crate::play::draft::Edit;
use crate::play::note_cursor::{self, NoteCursor};
use crate::tutor::{Beat, Fact, Facts};
use crate::ui::Context;
use crate::ui::layout::{cells, columns};

const LABEL_WIDTH: u16 = 3;
/// Neighbours here are different digits, so they can do with less of a gap than on the board.
const SLIM_COLUMN: u16 = 3;

/// The digits as a row of tiles to click, and under each its column of the notes.
pub struct NotesGrid {
    pub rules: Rules,
    /// None while the notes take no room.
    pub notes: Option<Facts>,
    pub cursor: Option<NoteCursor>,
    pub takes_clicks: bool,
    /// Whether the notes have a row for each place, below that for the whole code.
    pub has_places: bool,
    /// The step that is being shown. The digits that it is not about go dim.
    pub beat: Option<Beat>,
}

impl NotesGrid {
    /// Only the digits.
    pub fn keypad(rules: Rules) -> Self {
        Self { rules, notes: None, cursor: None, takes_clicks: true, has_places: true, beat: None }
    }

    /// Shows the notes even if they are empty, unless it is only a keypad.
    pub fn open(&mut self) {
        if self.cursor.is_some() {
            self.notes.get_or_insert_default();
        }
    }

    pub fn is_in_use(&self) -> bool {
        self.cursor.is_some_and(|cursor| cursor.is_active)
    }

    /// The cells that it takes, with full tiles if the `room` allows and otherwise with slim ones.
    pub fn width(&self, room: u16) -> u16 {
        LABEL_WIDTH + u16::from(self.rules.symbols()) * self.column_width(room)
    }

    pub fn height(&self) -> u16 {
        1 + self.notes.map_or(0, |_| cells(self.slots().count()))
    }

    /// What each row of the notes is about: the whole code, and then each slot.
    fn slots(&self) -> impl Iterator<Item = Option<usize>> {
        [None].into_iter().chain((0..self.rules.length()).map(Some).filter(|_| self.has_places))
    }

    fn column_width(&self, room: u16) -> u16 {
        let full = Scale::Small.pitch().width;
        if LABEL_WIDTH + u16::from(self.rules.symbols()) * full <= room {
            full
        } else {
            SLIM_COLUMN
        }
    }

    pub fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let theme = context.theme;
        let column_width = self.column_width(area.width);
        let [top, grid] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let digits = |row: Rect| {
            let cells = Rect {
                x: row.x + LABEL_WIDTH,
                width: row.width.saturating_sub(LABEL_WIDTH),
                ..row
            };
            self.rules.digits().zip(columns(cells, column_width))
        };
        for (digit, place) in digits(top) {
            let mut tile =
                Tile::noted(digit, None, self.notes.unwrap_or_default(), Scale::Small, theme);
            if let Some(beat) = &self.beat {
                tile = tile.during(beat, None, beat.lights_digit(digit));
            }
            Tile { is_slim: column_width == SLIM_COLUMN && theme.has_blocks, badge: None, ..tile }
                .render(place, buffer);
            if self.takes_clicks {
                context.button(place, BenchAction::Edit(Edit::Digit(digit)));
            }
        }

        let Some(notes) = self.notes else { return };
        let supposed = self.beat.as_ref().map(|beat| beat.supposed).unwrap_or_default();
        for (slot, row) in self.slots().zip(grid.rows()) {
            Span::styled(slot.map_or("in?", |slot| PLACES[slot]), theme.frame).render(row, buffer);
            for (digit, place) in digits(row) {
                let mark = match (Fact { digit, slot, holds: true }) {
                    fact if notes.contains(fact) => Span::styled("✓", theme.success),
                    fact if notes.contains(!fact) => Span::raw("x"),
                    fact if supposed.contains(fact) => Span::styled("✓?", theme.warning),
                    fact if supposed.contains(!fact) => Span::styled("x?", theme.warning),
                    _ => Span::styled("·", theme.frame),
                };
                let centre = Scale::Small.centre(place);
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

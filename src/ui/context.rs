use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget};

use super::theme::Theme;
use crate::app::{Command, Scroll, State};

/// What every widget may read, and where it reports what it has drawn.
pub struct Context<'a> {
    pub state: &'a State,
    pub theme: &'a Theme,
    pub drawn: Drawn,
    /// Set once a long message uses the scroll keys. Any other list then only follows its focus.
    pub is_scroll_taken: bool,
}

/// Where the things on a frame are.
#[derive(Debug, Default)]
pub struct Drawn {
    pub cursor: Option<Position>,
    pub scroll: Scroll,
    pub(super) buttons: Vec<(Rect, Command)>,
}

impl Drawn {
    /// What a click there asks for. A later button lies on top of an earlier one.
    pub fn command_at(&self, position: Position) -> Option<Command> {
        self.buttons.iter().rfind(|(area, _)| area.contains(position)).map(|&(_, command)| command)
    }
}

impl Context<'_> {
    /// While a question is open, only its answers can be clicked.
    pub fn button(&mut self, area: Rect, command: impl Into<Command>) {
        let command = command.into();
        if self.state.prompt.is_some() == matches!(command, Command::Prompt(_)) {
            self.drawn.buttons.push((area, command));
        }
    }

    /// Draws the lines that are scrolled into view.
    pub fn page(&mut self, mut lines: Vec<Line>, area: Rect, buffer: &mut Buffer) {
        let shown = self.scroll(area, buffer, lines.len(), 1, &[]);
        lines.drain(shown).collect::<Text>().render(area, buffer);
    }

    /// Which of `total` rows of `row_height` to draw in `area`. If some are out of view, it puts
    /// a scrollbar in the column to the right.
    pub fn scroll(
        &mut self,
        area: Rect,
        buffer: &mut Buffer,
        total: usize,
        row_height: u16,
        foci: &[usize],
    ) -> Range<usize> {
        let from = if self.is_scroll_taken { Scroll::default() } else { self.drawn.scroll };
        let scroll = from.fitted(total, (area.height / row_height).into(), foci);
        let rows = scroll.rows();
        if scroll.overflow() > 0 && !area.is_empty() {
            let track = Rect { x: area.right(), width: 1, ..area }.intersection(buffer.area);
            let mut place = ScrollbarState::new(scroll.overflow() + 1)
                .position(rows.start)
                .viewport_content_length(rows.len());
            let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .begin_symbol(None)
                .end_symbol(None);
            bar.track_symbol(Some("│"))
                .thumb_symbol("█")
                .style(self.theme.frame)
                .render(track, buffer, &mut place);
        }
        if !self.is_scroll_taken {
            self.drawn.scroll = scroll;
        }
        rows
    }
}

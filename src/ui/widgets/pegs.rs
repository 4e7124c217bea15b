use std::iter::{repeat, repeat_n};

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::tile::Scale;
use crate::engine::Feedback;
use crate::ui::theme::{EXACT, MISPLACED, Theme};

/// The pegs of a guess. They stand close together, as they do not belong to single digits.
#[derive(Clone, Copy)]
pub struct Pegs<'a> {
    pub feedback: Feedback,
    pub length: usize,
    pub theme: &'a Theme,
}

impl Pegs<'_> {
    pub fn line(self) -> Line<'static> {
        self.spans().collect()
    }

    /// Beside tall tiles they stand in two rows, as on a real board.
    pub fn render(self, scale: Scale, area: Rect, buffer: &mut Buffer) {
        let middle = scale.middle(area);
        if scale < Scale::Large {
            return self.line().render(middle, buffer);
        }
        let rows = self.spans().chunks(self.length.div_ceil(2));
        let spaced = |row| Itertools::intersperse(row, Span::raw(" ")).collect::<Line>();
        rows.into_iter()
            .map(spaced)
            .collect::<Text>()
            .render(Rect { y: middle.y - 1, height: 2, ..area }, buffer);
    }

    /// The exact ones come first, so their order tells nothing of position.
    fn spans(self) -> impl Iterator<Item = Span<'static>> {
        let Self { feedback, length, theme } = self;
        repeat_n(Span::styled(EXACT, theme.exact), feedback.exact().into())
            .chain(repeat_n(Span::styled(MISPLACED, theme.misplaced), feedback.misplaced().into()))
            .chain(repeat(Span::styled("·", theme.frame)))
            .take(length)
    }
}

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Widget};

use super::room::Room;
use super::theme::Theme;

/// Lines in a titled box, or without the box where there is no room for it.
pub struct Panel {
    pub width: usize,
    title: String,
    tag: String,
    caption: String,
    lines: Vec<Line<'static>>,
    border: Option<Style>,
    more_above: bool,
    more_below: bool,
}

impl Panel {
    pub fn new(
        title: &str,
        lines: Vec<Line<'static>>,
        width: usize,
        theme: &Theme,
        room: Room,
    ) -> Self {
        let border = room.has_borders().then_some(theme.frame);
        Self {
            width,
            title: format!(" {title} "),
            tag: String::new(),
            caption: String::new(),
            lines,
            border,
            more_above: false,
            more_below: false,
        }
    }

    /// Adds a remark at the right end of the top border.
    pub fn tagged(self, tag: &str) -> Self {
        Self { tag: format!(" {tag} "), ..self }
    }

    /// Adds a remark in the middle of the bottom border.
    pub fn captioned(self, caption: &str) -> Self {
        Self { caption: format!(" {caption} "), ..self }
    }

    pub fn focused(self, focused: bool, theme: &Theme) -> Self {
        Self {
            border: self.border.map(|border| if focused { theme.accent } else { border }),
            ..self
        }
    }

    /// Marks the edges beyond which there is more to scroll to.
    pub fn continued(self, more_above: bool, more_below: bool) -> Self {
        Self { more_above, more_below, ..self }
    }

    pub fn height(&self) -> usize {
        self.lines.len() + if self.border.is_some() { 2 } else { 0 }
    }
}

impl Widget for &Panel {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut inside = area;
        if let Some(border) = self.border {
            let title = Span::styled(&self.title, Style::reset().bold());
            Block::bordered()
                .border_type(BorderType::Rounded)
                .border_style(border)
                .title(title)
                .title(Line::raw(&self.tag).right_aligned())
                .title_bottom(Line::raw(&self.caption).centered())
                .render(area, buffer);
            inside = area.inner(Margin::new(2, 1));
        }
        Text::from(self.lines.clone()).render(inside, buffer);
        // Without a border, the marks stand in the window's margin.
        let edge = if self.border.is_some() { area.right() - 1 } else { area.right() };
        let marks = [
            (self.more_above, inside.top(), '▲'),
            (self.more_below, inside.bottom().saturating_sub(1), '▼'),
        ];
        for (_, row, mark) in marks.into_iter().filter(|&(more, ..)| more) {
            if let Some(cell) = buffer.cell_mut((edge, row)) {
                cell.set_char(mark).set_style(Style::reset());
            }
        }
    }
}

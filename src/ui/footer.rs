use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::theme::Theme;
use crate::app::{Binding, Mode, Shown};

const GAP: &str = "  ";

/// The keys of the moment, as many as fit.
pub struct Footer<'a> {
    pub mode: Mode,
    pub theme: &'a Theme,
}

impl Footer<'_> {
    fn lines(&self, bindings: &[Binding], width: usize) -> Vec<Line<'static>> {
        let mut lines: Vec<Line> = Vec::new();
        for binding in bindings {
            let keys = Span::styled(binding.keys(), self.theme.accent.bold());
            let entry = Line::from_iter([keys, format!(" {}", binding.label).into()]);
            match lines.last_mut() {
                Some(line) if line.width() + GAP.len() + entry.width() <= width => {
                    line.extend([GAP.into()].into_iter().chain(entry));
                }
                _ => lines.push(entry),
            }
        }
        lines
    }
}

impl Widget for Footer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut bindings: Vec<_> =
            self.mode.bindings().filter(|binding| binding.shown != Shown::Never).collect();
        let mut lines = self.lines(&bindings, area.width.into());
        while lines.len() > area.height.into()
            && let Some(spare) = bindings.iter().rposition(|binding| binding.shown == Shown::IfRoom)
        {
            bindings.remove(spare);
            lines = self.lines(&bindings, area.width.into());
        }
        Text::from(lines).render(area, buffer);
    }
}

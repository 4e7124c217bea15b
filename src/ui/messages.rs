use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::text::wrap;
use super::theme::Theme;
use crate::app::{Message, State, Wish};

/// The fixed place for sentences. The last is the most urgent, so the first gives way.
pub struct Messages<'a> {
    pub state: &'a State,
    pub theme: &'a Theme,
    pub standing: &'a [Message],
}

impl Widget for Messages<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let question = self.state.wish.map(|wish| {
            Message::warning(match wish {
                Wish::Quit => "Quit? This game is not finished.",
                Wish::NewGame(_) | Wish::NewSolve => "Start a new game? This one is not finished.",
            })
        });
        let thinking =
            self.state.answers.is_slow().then(|| Message::plain("The coach is thinking…"));
        let warnings: Vec<_> = self.state.warnings.all().iter().map(Message::caution).collect();
        let mut lines: Vec<Line> = Vec::new();
        for message in self
            .standing
            .iter()
            .chain(&warnings)
            .chain(&thinking)
            .chain(&self.state.notice)
            .chain(&question)
            .rev()
        {
            let wrapped = wrap(&message.text, area.width.into());
            if !lines.is_empty() && lines.len() + wrapped.len() > area.height.into() {
                break;
            }
            let style = self.theme.tone(message.tone);
            lines.splice(..0, wrapped.iter().map(|line| self.theme.prose(line).style(style)));
        }
        Text::from(lines).render(area, buffer);
    }
}

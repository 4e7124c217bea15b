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

impl Messages<'_> {
    fn all(&self) -> Vec<Message> {
        let state = self.state;
        match state.wish {
            Some(Wish::Quit) => vec![Message::warning("Quit? The game is not finished.")],
            Some(_) => vec![Message::warning("Start a new game? This one is not finished.")],
            None => {
                let warnings = state.warnings.all().iter().map(Message::caution);
                let thinking =
                    state.answers.is_slow().then(|| Message::plain("The coach is thinking…"));
                self.standing
                    .iter()
                    .cloned()
                    .chain(warnings)
                    .chain(thinking)
                    .chain(state.notice.clone())
                    .collect()
            }
        }
    }
}

impl Widget for Messages<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut lines: Vec<Line> = Vec::new();
        for message in self.all().iter().rev() {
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

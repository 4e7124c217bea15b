use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Text;
use ratatui::widgets::Widget;

use crate::app::{Destination, Prompt, State};
use crate::ui::layout::cells;
use crate::ui::{Context, notices};

#[derive(Debug, Clone)]
pub struct Message {
    tone: Tone,
    text: String,
}

#[derive(Debug, Clone, Copy)]
pub enum Tone {
    Quiet,
    Plain,
    Strong,
    Success,
    /// Worth a look, but nothing was refused.
    Caution,
    Warning,
}

impl Tone {
    pub fn say(self, text: impl Into<String>) -> Message {
        Message { tone: self, text: text.into() }
    }
}

/// The fixed place for sentences. The last is the most urgent, so the first gives way.
pub struct Messages {
    all: Vec<Message>,
    width: u16,
}

impl Messages {
    /// The screen's `own` messages, and then those that any screen shows.
    pub fn new(own: Vec<Message>, state: &State, width: u16) -> Self {
        let question = state.prompt.map(|prompt| match prompt {
            Prompt::Leaving(Destination::Shell) => "Quit? The game is not finished.",
            Prompt::Leaving(Destination::Back | Destination::Home) => {
                "Leave? The game is not finished."
            }
            Prompt::Leaving(_) => "Start a new game? This one is not finished.",
            Prompt::Helping(_) => "With help, this daily won't count for your streak. Take it?",
        });
        let mut all = own;
        all.extend(
            state
                .warnings
                .all()
                .iter()
                .map(|warning| Tone::Caution.say(notices::warning_text(warning))),
        );
        all.extend(state.is_thinking().then(|| Tone::Quiet.say("Thinking…")));
        all.extend(state.notice.as_ref().map(notices::message));
        if let Some(question) = question {
            let stray = state
                .notice
                .as_ref()
                .map(|_| Tone::Caution.say("Answer with one of the keys below."));
            all = stray.into_iter().chain([Tone::Warning.say(question)]).collect();
        }
        Self { all, width }
    }

    /// The rows that the most urgent message takes.
    pub fn least_height(&self) -> u16 {
        self.all
            .last()
            .map_or(0, |last| cells(textwrap::wrap(&last.text, usize::from(self.width)).len()))
    }

    pub fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let theme = context.theme;
        let mut lines = Vec::new();
        for Message { tone, text } in self.all.iter().rev() {
            let wrapped = theme.paragraph(text, self.width);
            if !lines.is_empty() && lines.len() + wrapped.len() > area.height.into() {
                break;
            }
            let style = match tone {
                Tone::Quiet => theme.frame,
                Tone::Plain => Style::new(),
                Tone::Strong => Style::new().bold(),
                Tone::Success => theme.exact,
                Tone::Caution => theme.warning,
                Tone::Warning => theme.warning.bold(),
            };
            lines.splice(..0, wrapped.into_iter().map(|line| line.style(style)));
        }
        Text::from(lines).render(area, buffer);
    }
}

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use crate::app::{Next, Prompt, State};
use crate::play::Refusal;
use crate::report;
use crate::ui::layout::cells;
use crate::ui::theme::{PEGS, Theme};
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

impl Message {
    pub fn lines(&self, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        let style = match self.tone {
            Tone::Quiet => theme.frame,
            Tone::Plain => Style::new(),
            Tone::Strong => Style::new().bold(),
            Tone::Success => theme.exact,
            Tone::Caution => theme.warning,
            Tone::Warning => theme.warning.bold(),
        };
        theme.paragraph(&self.text, width).into_iter().map(|line| line.style(style)).collect()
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
        if let Some(prompt) = &state.prompt {
            let mut all = Vec::new();
            if state.notice.is_some() {
                all.push(Tone::Caution.say("Answer with one of the keys below."));
            }
            all.push(Tone::Warning.say(question(prompt)));
            return Self { all, width };
        }
        let mut all = own;
        for warning in state.warnings.all() {
            all.push(Tone::Caution.say(notices::warning_text(warning)));
        }
        if state.is_held_up() {
            all.push(Tone::Quiet.say("Thinking…"));
        }
        all.extend(state.notice.as_ref().map(notices::message));
        Self { all, width }
    }

    /// The rows that the most urgent message takes.
    pub fn least_height(&self) -> u16 {
        self.all
            .last()
            .map_or(0, |last| cells(textwrap::wrap(&last.text, usize::from(self.width)).len()))
    }

    pub fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let mut lines = Vec::new();
        for message in self.all.iter().rev() {
            let wrapped = message.lines(self.width, context.theme);
            if !lines.is_empty() && lines.len() + wrapped.len() > area.height.into() {
                break;
            }
            lines.splice(..0, wrapped);
        }
        if lines.len() > area.height.into() {
            context.page(lines, area, buffer);
            context.is_scroll_taken = true;
        } else {
            Text::from(lines).render(area, buffer);
        }
    }
}

fn question(prompt: &Prompt) -> String {
    match prompt {
        Prompt::Leaving(Next::Quit) => "Quit? The game is not finished.".into(),
        Prompt::Leaving(Next::Open(_)) => "Start a new game? This one is not finished.".into(),
        Prompt::Leaving(Next::Back | Next::Home | Next::Stay) => {
            "Leave? The game is not finished.".into()
        }
        &Prompt::Helping(loss, _) => report::refusal(&Refusal::NeedsConsent(loss), PEGS),
    }
}

use itertools::Itertools;
use ratatui::style::Style;
use ratatui::text::Line;

use super::theme::{Theme, UNBROKEN_SPACE};
use crate::app::{Command, State};

/// A paragraph on the screen.
#[derive(Debug, Clone)]
pub enum Message {
    /// A sentence or a few. It names no key itself, but may offer commands.
    Words { tone: Tone, text: String, offers: Vec<(Command, &'static str)> },
    /// Lines that are laid out already, such as a table.
    Lines(Vec<Line<'static>>),
    /// Messages with no gap between them.
    Group(Vec<Self>),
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
        Message::Words { tone: self, text: text.into(), offers: Vec::new() }
    }

    fn style(self, theme: &Theme) -> Style {
        match self {
            Self::Quiet => theme.frame,
            Self::Plain => Style::new(),
            Self::Strong => Style::new().bold(),
            Self::Success => theme.success,
            Self::Caution => theme.warning,
            Self::Warning => theme.warning.bold(),
        }
    }
}

impl Message {
    /// The offer is shown with its key, and only where there is one that would do something.
    pub fn offering(mut self, command: impl Into<Command>, label: &'static str) -> Self {
        if let Self::Words { offers, .. } = &mut self {
            offers.push((command.into(), label));
        }
        self
    }

    pub fn lines(&self, width: u16, state: &State, theme: &Theme) -> Vec<Line<'static>> {
        match self {
            Self::Words { tone, text, offers } => {
                let lines = theme.paragraph(&with_offers(text, offers, state), width);
                lines.into_iter().map(|line| line.style(tone.style(theme))).collect()
            }
            Self::Lines(lines) => lines.clone(),
            Self::Group(messages) => {
                messages.iter().flat_map(|message| message.lines(width, state, theme)).collect()
            }
        }
    }
}

fn with_offers(text: &str, offers: &[(Command, &str)], state: &State) -> String {
    let keyed = |&(command, label): &(Command, &str)| {
        let key = state.mode().key_for(command).filter(|_| state.can_use(command))?;
        Some(format!("{key}: {label}").replace(' ', UNBROKEN_SPACE))
    };
    match offers.iter().filter_map(keyed).join(", ") {
        offers if offers.is_empty() => text.to_owned(),
        offers => format!("{text} ({offers})"),
    }
}

use itertools::Itertools;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::theme::{Theme, UNBROKEN_SPACE};
use crate::app::{Command, State};

/// A sentence or a few. It names no key itself, but may offer commands.
#[derive(Debug, Clone)]
pub struct Message {
    tone: Tone,
    text: String,
    offers: Vec<(Command, &'static str)>,
}

#[derive(Debug, Clone, Copy)]
pub enum Tone {
    Quiet,
    Plain,
    Strong,
    Success,
    /// A word or two, with each letter on a tile.
    Banner,
    /// One word on taller tiles, for the best moment of the game.
    TallBanner,
    /// Worth a look, but nothing was refused.
    Caution,
    Warning,
}

impl Tone {
    pub fn say(self, text: impl Into<String>) -> Message {
        Message { tone: self, text: text.into(), offers: Vec::new() }
    }
}

impl Message {
    /// The offer is shown with its key, and only where there is one that would do something.
    pub fn offering(mut self, command: impl Into<Command>, label: &'static str) -> Self {
        self.offers.push((command.into(), label));
        self
    }

    pub fn text(&self, state: &State) -> String {
        let keyed = |&(command, label): &(Command, &str)| {
            let key = state.mode().key_for(command).filter(|_| state.can_use(command))?;
            Some(format!("{key}: {label}").replace(' ', UNBROKEN_SPACE))
        };
        match self.offers.iter().filter_map(keyed).join(", ") {
            offers if offers.is_empty() => self.text.clone(),
            offers => format!("{} ({offers})", self.text),
        }
    }

    pub fn lines(&self, width: u16, state: &State, theme: &Theme) -> Vec<Line<'static>> {
        let style = match self.tone {
            Tone::Quiet => theme.frame,
            Tone::Plain => Style::new(),
            Tone::Strong => Style::new().bold(),
            Tone::Success => theme.success,
            Tone::Banner => {
                let words = self.text.split(' ').map(|word| theme.on_tiles(word).spans);
                return vec![words.collect_vec().join(&Span::raw("   ")).into()];
            }
            Tone::TallBanner => {
                let rim = theme.on_tiles(&" ".repeat(self.text.chars().count()));
                return vec![rim.clone(), theme.on_tiles(&self.text), rim];
            }
            Tone::Caution => theme.warning,
            Tone::Warning => theme.warning.bold(),
        };
        theme
            .paragraph(&self.text(state), width)
            .into_iter()
            .map(|line| line.style(style))
            .collect()
    }
}

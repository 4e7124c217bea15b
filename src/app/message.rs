use std::fmt::Display;

use crate::engine::Code;

/// A sentence for the player.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message {
    pub tone: Tone,
    pub text: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Strong,
    Success,
    /// Worth a look, but nothing was refused.
    Caution,
    Warning,
}

impl Message {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { tone: Tone::Plain, text: text.into() }
    }

    pub fn strong(text: impl Into<String>) -> Self {
        Self { tone: Tone::Strong, text: text.into() }
    }

    pub fn success(text: impl Into<String>) -> Self {
        Self { tone: Tone::Success, text: text.into() }
    }

    pub fn caution(text: impl Into<String>) -> Self {
        Self { tone: Tone::Caution, text: text.into() }
    }

    pub fn warning(text: impl Into<String>) -> Self {
        Self { tone: Tone::Warning, text: text.into() }
    }

    pub fn unplayable(guess: Code, reason: impl Display) -> Self {
        Self::warning(format!("{guess} can't be played: {reason}."))
    }
}

use super::Key;
use crate::config::{Change, Setting};
use crate::engine::{GameResult, IdError};
use crate::play::Refusal;
use crate::play::arrival::Greeting;

/// The reply to the last key: why it was refused, or what came of it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    Refused(Refusal),
    PasteOverLimit,
    PasteUnused,
    UnusedKey(Key),
    /// A command reached a screen that has no such command.
    NotForThisScreen,
    BadId(IdError),
    /// A setting does not take what was typed or pasted, so it keeps its value.
    NotAllowed(Setting),
    Failed(String),
    SettingsSaved(Vec<Change>),
    /// With the command that plays the challenge.
    Copied(String),
    Arrived(Greeting),
    SavedForLater,
    /// How the game before this one ended.
    Ended(GameResult),
}

impl From<Refusal> for Notice {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

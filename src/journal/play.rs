use super::Notes;
use crate::engine::Game;

/// A game with all that the player has added to it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Play {
    pub game: Game,
    pub notes: Notes,
    /// Whether a hint was given or the secret was shown.
    pub assisted: bool,
}

impl Play {
    pub fn new(game: Game) -> Self {
        Self { game, notes: Notes::default(), assisted: false }
    }
}

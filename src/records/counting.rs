//! Decides which games count for the rating, the streak and matches.
//!
//! A game counts unless you chose its secret or had played it before. If you give up or take help,
//! it counts only if it was already going worse than your rating. A duel counts as soon as it is
//! decided.

use super::{DuelOutcome, DuelTerms, GameKind, GameRecord, Opponent};
use crate::engine::Status;

/// How a finished game was played, as far as that decides whether it counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HowPlayed {
    /// To its end, without help.
    PlayedOut,
    GivenUp,
    Assisted,
    /// The player chose its secret.
    Chosen,
    /// The player knew its secret from an earlier game of the same id.
    Replay,
}

impl HowPlayed {
    pub(super) fn of(game_record: &GameRecord, is_first_of_its_id: bool) -> Self {
        match &game_record.kind {
            kind if kind.has_a_chosen_secret() => Self::Chosen,
            GameKind::Challenge { is_a_replay: true } => Self::Replay,
            // Two random games can share an id by chance, so they never count as replays.
            kind if kind.is_opened_by_id() && !is_first_of_its_id => Self::Replay,
            _ if game_record.is_assisted() => Self::Assisted,
            _ if game_record.game.status() == Status::GaveUp => Self::GivenUp,
            _ => Self::PlayedOut,
        }
    }

    pub fn may_count(self) -> bool {
        !matches!(self, Self::Chosen | Self::Replay)
    }
}

impl GameRecord {
    /// Whether the game will count if the player finishes it without help.
    pub fn still_counts(&self) -> bool {
        HowPlayed::of(self, true) == HowPlayed::PlayedOut
    }

    /// Whether it is a daily whose win would extend the streak.
    pub fn counts_for_the_streak(&self) -> bool {
        matches!(self.kind, GameKind::Daily { late: false, .. }) && !self.is_assisted()
    }

    pub fn counts_as_a_duel(&self) -> bool {
        self.duel().is_some_and(|duel| duel.terms == DuelTerms::Fair)
    }

    /// The result of a duel that counts. It may come before the player's own game is over.
    pub fn counted_duel(&self) -> Option<(Opponent, DuelOutcome)> {
        self.duel_outcome().filter(|_| self.counts_as_a_duel())
    }
}

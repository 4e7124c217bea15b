use jiff::civil::Date;

use super::{GameRecord, Opponent, Origin};

/// What kind of game a record is. [`GameRecord::kind`] is the one place that works it out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameKind {
    /// Its secret is random.
    Ordinary,
    /// An ordinary game that a guide explains as it goes.
    Guided,
    Daily(Date),
    Duel(Opponent),
    /// The player chose its secret, perhaps for a friend to find.
    Chosen,
    /// It was opened by its id, as a friend's challenge is.
    Challenge,
}

impl GameKind {
    /// Whether the player measures themselves against others in it, so that its secret is never
    /// shown unasked.
    pub fn is_a_contest(self) -> bool {
        matches!(self, Self::Daily(_) | Self::Duel(_))
    }
}

impl GameRecord {
    pub fn kind(&self) -> GameKind {
        match (&self.duel, self.origin) {
            (Some(duel), _) => GameKind::Duel(duel.opponent),
            (None, Origin::Daily { date, .. }) => GameKind::Daily(date),
            (None, Origin::Chosen) => GameKind::Chosen,
            (None, Origin::Shared | Origin::Replay) => GameKind::Challenge,
            (None, Origin::Random) if self.is_guided => GameKind::Guided,
            (None, Origin::Random) => GameKind::Ordinary,
        }
    }

    /// The rule of open games: starting the `fresh` game resumes this one if it is of the same kind
    /// and rules. So a bad game can't be walked away from, and saves do not pile up.
    pub fn is_resumed_by(&self, fresh: &Self) -> bool {
        let is_alike = self.kind() == fresh.kind() && self.game.rules() == fresh.game.rules();
        match fresh.kind() {
            GameKind::Ordinary | GameKind::Guided => is_alike,
            GameKind::Duel(_) => is_alike && self.counts_as_a_duel() && fresh.counts_as_a_duel(),
            GameKind::Daily(_) | GameKind::Challenge => self.id == fresh.id,
            GameKind::Chosen => false,
        }
    }

    pub fn daily_date(&self) -> Option<Date> {
        if let GameKind::Daily(date) = self.kind() { Some(date) } else { None }
    }
}

//! Matches. They are never stored, but follow from the duels that count.

use serde::Serialize;

use super::{DuelOutcome, Opponent, RecordKey};

/// All the duels with one opponent under one set of rules.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Rivalry {
    pub duels: DuelCounts,
    pub matches: Matches,
    /// The key of the first duel of the unfinished match, if there is one.
    pub open_since: Option<RecordKey>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct DuelCounts {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Matches {
    pub won: usize,
    pub lost: usize,
    pub open: MatchScore,
}

/// The duels that each side has won in one match.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct MatchScore {
    pub you: usize,
    pub opponent: usize,
}

/// A match as it stands during one of its duels, or after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Match {
    pub opponent: Opponent,
    pub score: MatchScore,
    pub first_duel: RecordKey,
    /// Whether the player has won an earlier match with this opponent.
    pub is_a_rematch: bool,
}

impl MatchScore {
    /// The first side with this many wins takes the match.
    pub const WINS: usize = 3;

    pub fn after(self, duel: DuelOutcome) -> Self {
        Self {
            you: self.you + usize::from(duel == DuelOutcome::Won),
            opponent: self.opponent + usize::from(duel == DuelOutcome::Lost),
        }
    }

    pub fn is_won(self) -> bool {
        self.you == Self::WINS
    }

    /// Whether one side has taken the match.
    pub fn is_final(self) -> bool {
        self.is_won() || self.is_lost()
    }

    pub fn is_lost(self) -> bool {
        self.opponent == Self::WINS
    }
}

impl Match {
    /// Whom to play in the next duel.
    pub fn next_opponent(self) -> Opponent {
        self.opponent.next().filter(|_| self.score.is_won()).unwrap_or(self.opponent)
    }
}

impl Rivalry {
    pub fn has_begun(self) -> bool {
        self.duels != DuelCounts::default()
    }

    pub fn is_beaten(self) -> bool {
        self.matches.won > 0
    }

    /// Takes in the next `duel`, with its `outcome` if it is decided. Returns its match as that then stands.
    pub(super) fn add(
        &mut self,
        duel: RecordKey,
        opponent: Opponent,
        outcome: Option<DuelOutcome>,
    ) -> Match {
        let score = outcome.map_or(self.matches.open, |outcome| self.matches.open.after(outcome));
        let first_duel = *self.open_since.get_or_insert(duel);
        let standing = Match { opponent, score, first_duel, is_a_rematch: self.is_beaten() };

        self.duels.won += usize::from(outcome == Some(DuelOutcome::Won));
        self.duels.drawn += usize::from(outcome == Some(DuelOutcome::Drawn));
        self.duels.lost += usize::from(outcome == Some(DuelOutcome::Lost));
        self.matches.won += usize::from(score.is_won());
        self.matches.lost += usize::from(score.is_lost());
        self.matches.open = score;
        if score.is_final() {
            self.matches.open = MatchScore::default();
            self.open_since = None;
        }
        standing
    }
}

#[cfg(test)]
mod tests {
    use super::DuelOutcome::{Drawn, Lost, Won};
    use super::*;

    #[test]
    fn a_match_ends_with_the_third_win_and_draws_do_not_count() {
        let mut rivalry = Rivalry::default();
        for (key, duel) in (0..).zip([Won, Lost, Drawn, Won, Won, Lost, Lost, Lost, Drawn, Won]) {
            rivalry.add(RecordKey(key), Opponent::Adept, Some(duel));
        }
        let open = MatchScore { you: 1, opponent: 0 };
        assert_eq!(rivalry.matches, Matches { won: 1, lost: 1, open });
        assert_eq!(rivalry.duels, DuelCounts { won: 4, drawn: 2, lost: 4 });
        assert_eq!(rivalry.open_since, Some(RecordKey(8)));
    }
}

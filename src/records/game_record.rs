use jiff::civil::Date;

use super::{Duel, DuelOutcome, GameKind, Moment, Notes, Opponent, RecordKey, daily};
use crate::engine::{Game, GameId};

/// What is stored of one game: its guesses, the player's notes, and any help.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct GameRecord {
    pub key: RecordKey,
    pub id: GameId,
    pub kind: GameKind,
    pub game: Game,
    pub notes: Notes,
    /// If a hint was given or the secret was shown: how many guesses came before that.
    pub helped_from: Option<usize>,
    /// The rows whose guesses a hint typed.
    pub hinted: Vec<usize>,
    /// When it went into the history.
    pub recorded_at: Option<Moment>,
}

/// How far a game has come. It goes through these in order, and only a duel is ever `Decided`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum GameStage {
    /// Nothing has happened that is worth storing.
    Untouched,
    Open,
    /// The opponent has won the duel, and the player may still go on to find the secret.
    Decided,
    /// The player has made their last guess, and the opponent has one more.
    LastRound,
    /// Nobody has a move left.
    Over,
    /// It is in the history.
    Recorded,
}

impl GameRecord {
    pub fn new(id: GameId, kind: GameKind, key: RecordKey) -> Self {
        Self {
            key,
            id,
            kind,
            game: id.start(),
            notes: Notes::default(),
            helped_from: None,
            hinted: Vec::new(),
            recorded_at: None,
        }
    }

    /// The daily of `date`, as it is begun `today`.
    pub fn daily(date: Date, today: Date, key: RecordKey) -> Self {
        Self::new(daily::id(date), daily::kind(date, today), key)
    }

    pub fn stage(&self) -> GameStage {
        let owes_a_guess = self.duel().is_some_and(|duel| duel.owes_a_guess(&self.game));
        match self.game.is_over() {
            _ if self.recorded_at.is_some() => GameStage::Recorded,
            true if owes_a_guess => GameStage::LastRound,
            true => GameStage::Over,
            false if self.duel_outcome().is_some() => GameStage::Decided,
            false if self.is_worth_keeping() => GameStage::Open,
            false => GameStage::Untouched,
        }
    }

    /// Whether the player has begun the game, and has a move to make.
    pub fn is_under_way(&self) -> bool {
        matches!(self.stage(), GameStage::Open | GameStage::Decided)
    }

    pub fn duel(&self) -> Option<&Duel> {
        if let GameKind::Duel(duel) = &self.kind { Some(duel) } else { None }
    }

    pub fn duel_outcome(&self) -> Option<(Opponent, DuelOutcome)> {
        let duel = self.duel()?;
        Some((duel.opponent, duel.outcome(&self.game)?))
    }

    pub fn daily_date(&self) -> Option<Date> {
        if let GameKind::Daily { date, .. } = self.kind { Some(date) } else { None }
    }

    pub fn is_assisted(&self) -> bool {
        self.helped_from.is_some()
    }

    /// Turns hard mode on or off, for the opponent too.
    pub fn in_hard_mode(mut self, is_hard: bool) -> Self {
        if let GameKind::Duel(duel) = &mut self.kind {
            duel.game = duel.game.clone().in_hard_mode(is_hard);
        }
        Self { game: self.game.in_hard_mode(is_hard), ..self }
    }

    /// Whether the game is worth storing. One with no guess is stored only if the player took help
    /// and could reopen it, because starting afresh would otherwise hide that help.
    pub fn is_worth_keeping(&self) -> bool {
        !self.game.clues().is_empty() || self.is_assisted() && self.kind.is_opened_by_id()
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn the_dailies_are_what_they_have_always_been() {
        for (day, secret, id) in [
            (date(2000, 2, 29), "6037", "NMCG2MDG7G"),
            (date(2026, 12, 25), "7145", "9VP9251YD5"),
            (date(2040, 1, 1), "9385", "Q0N7W59Q6H"),
        ] {
            let play = GameRecord::daily(day, day, RecordKey(1));
            assert_eq!([play.game.secret().to_string(), play.id.to_string()], [secret, id]);
            let rules = play.game.rules();
            assert_eq!(
                (rules.to_string().as_str(), rules.attempts()),
                ("4 digits, no duplicates", Some(10))
            );
        }
    }
}

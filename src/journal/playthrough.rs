use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Notes, RecordKey};
use crate::engine::{Game, GameId};

/// A game with all that the player has added to it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Playthrough {
    pub key: RecordKey,
    pub id: GameId,
    pub origin: Origin,
    pub game: Game,
    pub notes: Notes,
    /// If a hint was given or the secret was shown: how many guesses came before that.
    pub helped_from: Option<usize>,
    /// The rows whose guesses a hint typed.
    pub hinted: Vec<usize>,
    /// Whether a guide explains the game as it goes.
    pub is_guided: bool,
    /// The day that it ended, once it is recorded.
    pub finished: Option<Date>,
}

/// Where a game's secret came from. Its serde form is part of the stored format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Random,
    /// The player named the secret.
    Chosen,
    /// The player gave a game id.
    Shared,
    /// The daily of `date`, which is `late` if it was begun on a later day.
    Daily {
        #[serde(deserialize_with = "super::calendar::deserialize")]
        date: Date,
        late: bool,
    },
}

impl Origin {
    pub fn daily_date(self) -> Option<Date> {
        if let Self::Daily { date, .. } = self { Some(date) } else { None }
    }
}

impl Playthrough {
    pub fn new(id: GameId, origin: Origin, key: RecordKey) -> Self {
        Self {
            key,
            id,
            origin,
            game: id.start(),
            notes: Notes::default(),
            helped_from: None,
            hinted: Vec::new(),
            is_guided: false,
            finished: None,
        }
    }

    pub fn is_assisted(&self) -> bool {
        self.helped_from.is_some()
    }

    /// Hard mode can be taken up until the first guess.
    pub fn in_mode(self, wants_hard: bool) -> Self {
        let is_hard = self.game.is_hard() || (wants_hard && self.game.clues().is_empty());
        Self { game: self.game.in_hard_mode(is_hard), ..self }
    }

    /// Whether it is a daily whose win would extend the streak.
    pub fn counts_for_the_streak(&self) -> bool {
        matches!(self.origin, Origin::Daily { late: false, .. }) && !self.is_assisted()
    }

    /// Whether the same game can be opened again by its id or its day.
    pub fn can_be_reopened(&self) -> bool {
        matches!(self.origin, Origin::Shared | Origin::Daily { .. })
    }

    /// Whether there is anything to save or record. Help counts if the game can be opened again,
    /// or starting afresh would wipe the mark.
    pub fn is_worth_keeping(&self) -> bool {
        !self.game.clues().is_empty() || self.is_assisted() && self.can_be_reopened()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use jiff::civil::date;

    #[test]
    fn the_dailies_are_what_they_have_always_been() {
        for (day, secret, id) in [
            (date(2000, 2, 29), "6037", "NMCG2MDG7G"),
            (date(2026, 12, 25), "7145", "9VP9251YD5"),
            (date(2040, 1, 1), "9385", "Q0N7W59Q6H"),
        ] {
            let play = Playthrough::daily(day, day, RecordKey(1));
            assert_eq!([play.game.secret().to_string(), play.id.to_string()], [secret, id]);
            let rules = play.game.rules();
            assert_eq!(
                (rules.to_string().as_str(), rules.attempts()),
                ("4 digits, no duplicates", Some(10))
            );
        }
    }
}

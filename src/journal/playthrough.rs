use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Notes;
use crate::engine::{Game, GameId, Rules};

/// A game with all that the player has added to it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Playthrough {
    /// Tells this sitting from every other, even from one of the same id.
    pub key: u64,
    pub id: GameId,
    pub origin: Origin,
    pub game: Game,
    pub notes: Notes,
    /// Whether a hint was given or the secret was shown.
    pub assisted: bool,
}

/// Where a game's secret came from. Its serde form is part of the stored format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Random,
    /// The player named the secret.
    Chosen,
    /// The player gave a game id.
    Shared,
    /// The puzzle of `date`, which is `late` if it was begun on a later day.
    Daily {
        date: Date,
        late: bool,
    },
}

/// A finished game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    pub play: Playthrough,
    pub finished: Date,
}

impl Playthrough {
    pub fn new(id: GameId, origin: Origin, key: u64) -> Self {
        Self { key, id, origin, game: id.start(), notes: Notes::default(), assisted: false }
    }

    /// The puzzle of `date`, which is the same for everybody.
    pub fn daily(date: Date, today: Date, key: u64) -> Self {
        let number =
            i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
        let id = GameId::from_seed(Rules::default(), number.cast_unsigned());
        Self::new(id, Origin::Daily { date, late: date < today }, key)
    }

    pub fn daily_date(&self) -> Option<Date> {
        match self.origin {
            Origin::Daily { date, .. } => Some(date),
            _ => None,
        }
    }

    /// Whether there is anything to save or record. A look at the daily's secret counts, or
    /// leaving and starting afresh would wipe the mark.
    pub fn is_worth_keeping(&self) -> bool {
        let peeked = self.assisted && self.daily_date().is_some() && !self.game.is_over();
        peeked || !self.game.clues().is_empty()
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn the_daily_puzzles_are_what_they_have_always_been() {
        for (day, secret, id) in [
            (date(2000, 2, 29), "6037", "NMCG2MDG7G"),
            (date(2026, 12, 25), "7145", "9VP9251YD5"),
            (date(2040, 1, 1), "9385", "Q0N7W59Q6H"),
        ] {
            let play = Playthrough::daily(day, day, 1);
            assert_eq!([play.game.secret().to_string(), play.id.to_string()], [secret, id]);
            let rules = play.game.rules();
            assert_eq!(
                (rules.to_string().as_str(), rules.attempts()),
                ("4 digits, no duplicates", Some(10))
            );
        }
    }
}

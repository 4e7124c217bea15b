use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Duel, DuelOutcome, Moment, Notes, Opponent, RecordKey};
use crate::engine::{Code, CodeError, Game, GameId, Rules};

/// What is stored of one game: its guesses, the player's notes, and any help or duel.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct GameRecord {
    pub key: RecordKey,
    pub id: GameId,
    pub origin: Origin,
    pub game: Game,
    pub duel: Option<Duel>,
    pub notes: Notes,
    /// If a hint was given or the secret was shown: how many guesses came before that.
    pub helped_from: Option<usize>,
    /// The rows whose guesses a hint typed.
    pub hinted: Vec<usize>,
    /// Whether a guide explains the game as it goes.
    pub is_guided: bool,
    /// When it ended, once it is recorded.
    pub finished: Option<Moment>,
}

/// Where a game's secret came from. Its serde form is part of the stored format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Random,
    /// The player named the secret.
    Chosen,
    /// The player gave a game id.
    Shared,
    /// The player gave the id of a game that was in the history already.
    Replay,
    /// The daily of `date`, which is `late` if it was begun on a later day.
    Daily {
        #[serde(deserialize_with = "super::calendar::deserialize")]
        date: Date,
        late: bool,
    },
}

impl GameRecord {
    pub fn new(id: GameId, origin: Origin, key: RecordKey) -> Self {
        Self {
            key,
            id,
            origin,
            game: id.start(),
            duel: None,
            notes: Notes::default(),
            helped_from: None,
            hinted: Vec::new(),
            is_guided: false,
            finished: None,
        }
    }

    /// A new game whose secret is `chosen`, or else comes from the `seed`.
    pub fn begin(
        rules: Rules,
        chosen: Option<Code>,
        seed: u64,
        key: RecordKey,
    ) -> Result<Self, CodeError> {
        Ok(match chosen {
            Some(secret) => {
                Self::new(GameId::of(&Game::new(rules, secret)?, seed), Origin::Chosen, key)
            }
            None => Self::new(GameId::from_seed(rules, seed), Origin::Random, key),
        })
    }

    /// This game as a duel, in which the `opponent` has the player's `code` to find.
    pub fn against(self, opponent: Opponent, code: Code) -> Result<Self, CodeError> {
        let game = Game::new(self.game.rules(), code)?.in_hard_mode(self.game.is_hard());
        Ok(Self { duel: Some(Duel { opponent, game }), ..self })
    }

    /// This game as a duel, in which the `opponent` has a random code to find.
    pub fn against_a_random_code(self, opponent: Opponent, seed: u64) -> Self {
        let game =
            GameId::from_seed(self.game.rules(), seed).start().in_hard_mode(self.game.is_hard());
        Self { duel: Some(Duel { opponent, game }), ..self }
    }

    /// Whether the game has begun and is not over.
    pub fn is_under_way(&self) -> bool {
        self.is_worth_keeping() && !self.game.is_over()
    }

    /// Whether the game is over, and any opponent has had its last turn.
    pub fn is_finished(&self) -> bool {
        self.game.is_over() && !self.duel.as_ref().is_some_and(|duel| duel.owes_a_guess(&self.game))
    }

    pub fn duel_outcome(&self) -> Option<(Opponent, DuelOutcome)> {
        let duel = self.duel.as_ref()?;
        Some((duel.opponent, duel.outcome(&self.game)?))
    }

    pub fn is_assisted(&self) -> bool {
        self.helped_from.is_some()
    }

    /// Turns hard mode on if `wants_hard` and no guess has been made. It never turns it off.
    pub fn made_hard_if(self, wants_hard: bool) -> Self {
        let is_hard = self.game.is_hard() || (wants_hard && self.game.clues().is_empty());
        self.in_hard_mode(is_hard)
    }

    /// Turns hard mode on or off, for the opponent too.
    pub fn in_hard_mode(self, is_hard: bool) -> Self {
        let duel = self.duel.map(|duel| Duel { game: duel.game.in_hard_mode(is_hard), ..duel });
        Self { game: self.game.in_hard_mode(is_hard), duel, ..self }
    }

    /// Whether the same game can be opened again by its id or its day.
    pub fn can_be_reopened(&self) -> bool {
        matches!(self.origin, Origin::Shared | Origin::Daily { .. })
    }

    /// Whether the game is worth storing. One with no guess is stored only if the player took help
    /// and could reopen it, because starting afresh would otherwise hide that help.
    pub fn is_worth_keeping(&self) -> bool {
        !self.game.clues().is_empty() || self.is_assisted() && self.can_be_reopened()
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

//! An opponent's side of a game.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::engine::{Game, Status};

/// The opponents, the weakest first. Their serde names are in stored files.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    VariantArray,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Opponent {
    Novice,
    Apprentice,
    Adept,
    Coach,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Duel {
    pub opponent: Opponent,
    /// The opponent's game, whose secret is the player's code.
    pub game: Game,
    pub terms: DuelTerms,
}

/// Whether a duel counts for its match, and if not, why.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum DuelTerms {
    Fair,
    /// The player named the secret that they are to find.
    ChosenSecret,
    /// The player had help before it was decided.
    Helped,
}

/// The result of a duel, from the player's side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum DuelOutcome {
    Won,
    Drawn,
    Lost,
}

impl Opponent {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The next stronger one.
    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|&other| other > self)
    }
}

impl Duel {
    /// Whether the opponent has yet to finish a round that the player's game, `own`, has begun.
    pub fn owes_a_guess(&self, own: &Game) -> bool {
        let is_behind = self.game.clues().len() < own.clues().len();
        is_behind && !self.game.is_over() && own.status() != Status::GaveUp
    }

    /// None until it is decided, which may be before the player's `own` game is over.
    pub fn outcome(&self, own: &Game) -> Option<DuelOutcome> {
        let guesses = |game: &Game| {
            if game.status() == Status::Won { game.clues().len() } else { usize::MAX }
        };
        match guesses(own).cmp(&guesses(&self.game)) {
            _ if own.status() == Status::GaveUp => Some(DuelOutcome::Lost),
            _ if self.owes_a_guess(own) => None,
            Ordering::Less => Some(DuelOutcome::Won),
            Ordering::Equal => own.is_over().then_some(DuelOutcome::Drawn),
            Ordering::Greater => Some(DuelOutcome::Lost),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::DuelOutcome::{Drawn, Lost, Won};
    use super::*;
    use crate::engine::testing::{code, rules};

    /// In two attempts at the secret 012.
    fn game(guesses: &str) -> Game {
        let game = Game::new(rules(3, 10, false).with_attempts(2).unwrap(), code("012")).unwrap();
        game.replayed(&guesses.split_whitespace().map(code).collect::<Vec<_>>()).unwrap()
    }

    #[test]
    fn fewer_guesses_win_once_the_round_is_finished() {
        for (own, theirs, outcome) in [
            ("345", "345", None),
            ("012", "", None),
            ("012", "345", Some(Won)),
            ("012", "012", Some(Drawn)),
            ("345 678", "345 678", Some(Drawn)),
            ("345", "012", Some(Lost)),
            ("345 012", "012", Some(Lost)),
        ] {
            let duel =
                Duel { opponent: Opponent::Adept, game: game(theirs), terms: DuelTerms::Fair };
            assert_eq!(duel.outcome(&game(own)), outcome, "{own} against {theirs}");
        }
    }

    #[test]
    fn giving_up_loses() {
        let mut own = game("345");
        own.give_up();
        assert_eq!(
            Duel { opponent: Opponent::Novice, game: game(""), terms: DuelTerms::Fair }
                .outcome(&own),
            Some(Lost)
        );
    }
}

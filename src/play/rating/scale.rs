use std::fmt;

use serde::{Deserialize, Serialize};

/// The guesses that a way of playing needs on average. Lower is better.
///
/// It is a whole number of tiny parts, so that every machine works out the same one.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Rating(i64);

/// A player's rating, as the games that count have moved it so far.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct PlayerRating {
    games: usize,
    value: Rating,
}

impl Rating {
    const GUESS: f64 = 1e12;

    #[expect(clippy::cast_precision_loss, reason = "a few guesses")]
    pub fn guesses(self) -> f64 {
        self.0 as f64 / Self::GUESS
    }

    pub fn mean(each: &[Self]) -> Option<Self> {
        each.iter()
            .map(|rating| rating.0)
            .sum::<i64>()
            .checked_div(each.len().try_into().ok()?)
            .map(Self)
    }

    /// To the two decimals that are shown.
    pub fn rounded(self) -> Self {
        const HUNDREDTH: i64 = 10_000_000_000;
        Self((self.0 + HUNDREDTH / 2) / HUNDREDTH * HUNDREDTH)
    }
}

impl PlayerRating {
    /// A player needs this many games to get a rating.
    pub const FEWEST_GAMES: usize = 3;
    /// A game moves the rating by one part in so many.
    const PARTS: i64 = 5;

    /// Moves a fifth of the way to the rating of the `game`. The first five games move it further,
    /// so that it is their average.
    pub fn after(self, game: Rating) -> Self {
        let games = self.games + 1;
        let parts = i64::try_from(games).map_or(Self::PARTS, |games| games.min(Self::PARTS));
        Self { games, value: Rating(self.value.0 + (game.0 - self.value.0) / parts) }
    }

    /// None until the player has [`Self::FEWEST_GAMES`].
    pub fn get(self) -> Option<Rating> {
        (self.games_to_go() == 0).then_some(self.value)
    }

    /// How many more games it takes to get a rating.
    pub fn games_to_go(self) -> usize {
        Self::FEWEST_GAMES.saturating_sub(self.games)
    }
}

impl From<f64> for Rating {
    #[expect(clippy::cast_possible_truncation, reason = "a few guesses")]
    fn from(guesses: f64) -> Self {
        Self((Self::GUESS * guesses).round() as i64)
    }
}

/// To two decimals, unless a precision is given.
impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1$}", self.rounded().guesses(), f.precision().unwrap_or(2))
    }
}

use std::fmt;

/// The guesses that a way of playing needs on average, in thousandths. Lower is better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u32);

impl Rating {
    /// A player needs this many games to get a rating.
    pub const FEWEST_GAMES: usize = 3;
    /// A player's rating is the mean over this many of the latest games.
    pub const WINDOW: usize = 10;

    /// The player's rating, from the ratings of the `games` that count, the latest first.
    pub fn of_player(games: impl Iterator<Item = Self>) -> Option<Self> {
        let latest: Vec<u32> = games.take(Self::WINDOW).map(|rating| rating.0).collect();
        let count = u32::try_from(latest.len()).ok()?;
        (latest.len() >= Self::FEWEST_GAMES).then(|| Self(latest.iter().sum::<u32>() / count))
    }

    pub fn guesses(self) -> f64 {
        f64::from(self.0) / 1000.0
    }
}

impl From<f64> for Rating {
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "a few guesses")]
    fn from(guesses: f64) -> Self {
        Self((1000.0 * guesses).round() as u32)
    }
}

/// To one decimal, unless a precision is given.
impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1$}", self.guesses(), f.precision().unwrap_or(1))
    }
}

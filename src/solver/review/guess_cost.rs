use std::iter::Sum;
use std::ops::Add;

use serde::{Deserialize, Serialize};

use crate::average::average;

/// How many guesses a choice adds on average, compared with the coach's. Stored in millionths.
///
/// One choice costs at most one guess, because a useless guess leaves the game as it was.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GuessCost(usize);

impl GuessCost {
    pub const NONE: Self = Self(0);

    /// A guess that costs this much is weak, in the review, the lessons and the hints alike.
    const WEAK: Self = Self::hundredths(25);

    /// A guess that costs less than this is good. A smaller cost or saving is not worth a word.
    const NOTABLE: Self = Self::hundredths(10);
    pub const WHOLE: Self = Self(1_000_000);

    pub const fn hundredths(count: usize) -> Self {
        Self(count * (Self::WHOLE.0 / 100))
    }

    pub fn is_weak(self) -> bool {
        self.rounded() >= Self::WEAK
    }

    pub fn is_notable(self) -> bool {
        self.rounded() >= Self::NOTABLE
    }

    /// The average cost when `guesses` extra guesses are spread over `games` games. At most one.
    pub fn per_game(guesses: usize, games: usize) -> Self {
        let millionths = guesses.min(games) as u64 * Self::WHOLE.0 as u64 / games as u64;
        Self(millionths.try_into().unwrap_or(Self::WHOLE.0))
    }

    /// The mean of the costs, or nothing if there are none.
    pub fn mean(each: &[Self]) -> Self {
        each.iter().copied().sum::<Self>().shared_by(each.len())
    }

    pub fn shared_by(self, count: usize) -> Self {
        Self(self.0 / count.max(1))
    }

    /// How much more this is than `other`, or nothing if it is less.
    pub fn beyond(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    pub fn guesses(self) -> f64 {
        average(self.0, Self::WHOLE.0)
    }

    /// Rounds to hundredths. The screen and [`Self::is_weak`] both use this, so they agree.
    pub fn rounded(self) -> Self {
        const HUNDREDTH: usize = GuessCost::WHOLE.0 / 100;
        Self((self.0 + HUNDREDTH / 2) / HUNDREDTH * HUNDREDTH)
    }

    /// A score from 100, if every cost is zero, to 0, if each is a whole guess. `None` if empty.
    pub fn percent_saved(each: &[Self]) -> Option<usize> {
        let wasted: usize = each.iter().map(|waste| waste.0).sum();
        let all = each.len() * Self::WHOLE.0;
        (all - wasted).checked_div(all / 100)
    }
}

impl Sum for GuessCost {
    fn sum<Each: Iterator<Item = Self>>(each: Each) -> Self {
        Self(each.map(|waste| waste.0).sum())
    }
}

impl Add for GuessCost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

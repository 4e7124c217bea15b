use std::collections::BTreeMap;

use super::{HowPlayed, PastGame};
use crate::average::average;
use crate::engine::Status;

/// The trend compares up to this many of the latest wins with as many before them.
const RECENT: usize = 10;

/// Statistics for a set of games.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: usize,
    pub games_won: usize,
    pub games_assisted: usize,
    /// The games without help, whose secret the player did not know.
    pub played: usize,
    /// The number of guesses in each win among the `played` games.
    wins: Vec<usize>,
}

/// The average guesses of the latest wins, and of as many before them.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
pub struct Trend {
    pub earlier: f64,
    pub latest: f64,
    pub wins: usize,
}

impl Tally {
    pub fn of<'a>(games: impl IntoIterator<Item = &'a PastGame>) -> Self {
        let mut tally = Self::default();
        for PastGame { record, how_played } in games {
            let is_won = record.game.status() == Status::Won;
            tally.games += 1;
            tally.games_won += usize::from(is_won);
            tally.games_assisted += usize::from(record.is_assisted());
            if matches!(how_played, HowPlayed::PlayedOut | HowPlayed::GivenUp) {
                tally.played += 1;
                tally.wins.extend(is_won.then_some(record.game.clues().len()));
            }
        }
        tally
    }

    pub fn won(&self) -> usize {
        self.wins.len()
    }

    /// How many games are left out of `played`: assisted, replayed or with a chosen secret.
    pub fn apart(&self) -> usize {
        self.games - self.played
    }

    /// The mean number of guesses in a win.
    pub fn average(&self) -> Option<f64> {
        mean(&self.wins)
    }

    pub fn trend(&self) -> Option<Trend> {
        let wins = RECENT.min(self.won() / 2);
        let (earlier, latest) = self.wins[self.won() - 2 * wins..].split_at(wins);
        Some(Trend { earlier: mean(earlier)?, latest: mean(latest)?, wins })
    }

    pub fn wins_by_guesses(&self) -> BTreeMap<usize, usize> {
        let mut counts = BTreeMap::new();
        for &guesses in &self.wins {
            *counts.entry(guesses).or_default() += 1;
        }
        counts
    }
}

fn mean(counts: &[usize]) -> Option<f64> {
    (!counts.is_empty()).then(|| average(counts.iter().sum(), counts.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(wins: &[usize]) -> Tally {
        Tally { wins: wins.to_vec(), ..Tally::default() }
    }

    #[test]
    fn the_trend_sets_the_latest_wins_against_as_many_before() {
        assert_eq!(tally(&[5]).trend(), None);
        assert_eq!(
            tally(&[1, 8, 7, 6, 5]).trend(),
            Some(Trend { earlier: 7.5, latest: 5.5, wins: 2 })
        );
        assert_eq!(
            tally(&[[1; 10], [7; 10], [6; 10]].concat()).trend(),
            Some(Trend { earlier: 7.0, latest: 6.0, wins: 10 })
        );
    }
}

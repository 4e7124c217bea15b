use std::collections::BTreeMap;

use super::{HowPlayed, PastGame};
use crate::average::average;
use crate::engine::Status;

/// The trend compares up to this many of the latest wins with as many before them.
const RECENT: usize = 10;

/// Statistics for a set of games.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tally {
    pub games: usize,
    pub games_won: usize,
    pub games_assisted: usize,
    /// The games without help, whose secret the player did not know.
    pub played: usize,
    /// The number of guesses in each win among the `played` games.
    wins: Vec<usize>,
    /// For each number of guesses, how many of those wins took so many.
    pub wins_by_guesses: BTreeMap<usize, usize>,
}

/// The average guesses of the latest wins, and of as many before them.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
pub struct Trend {
    pub earlier: f64,
    pub latest: f64,
    pub wins: usize,
}

impl Tally {
    pub(super) const EMPTY: Self = Self {
        games: 0,
        games_won: 0,
        games_assisted: 0,
        played: 0,
        wins: Vec::new(),
        wins_by_guesses: BTreeMap::new(),
    };

    pub fn of<'a>(games: impl IntoIterator<Item = &'a PastGame>) -> Self {
        let mut tally = Self::EMPTY;
        for game in games {
            tally.add(game);
        }
        tally
    }

    pub(super) fn add(&mut self, PastGame { record, how_played, .. }: &PastGame) {
        let is_won = record.game.status() == Status::Won;
        self.games += 1;
        self.games_won += usize::from(is_won);
        self.games_assisted += usize::from(record.is_assisted());
        if matches!(how_played, HowPlayed::PlayedOut | HowPlayed::GivenUp) {
            self.played += 1;
            if is_won {
                let guesses = record.game.clues().len();
                self.wins.push(guesses);
                *self.wins_by_guesses.entry(guesses).or_default() += 1;
            }
        }
    }

    pub fn won(&self) -> usize {
        self.wins.len()
    }

    /// How many games are left out of `played`: assisted, replayed or with a chosen secret.
    pub fn apart(&self) -> usize {
        self.games - self.played
    }

    /// The share of the `played` games that were won. It is 100 only if all were.
    pub fn percent_found(&self) -> Option<usize> {
        let rounded = (100 * self.won() + self.played / 2).checked_div(self.played)?;
        Some(if self.won() < self.played { rounded.min(99) } else { rounded })
    }

    /// The mean number of guesses in a win.
    pub fn average(&self) -> Option<f64> {
        let guesses = self.wins_by_guesses.iter().map(|(guesses, wins)| guesses * wins).sum();
        (self.won() > 0).then(|| average(guesses, self.won()))
    }

    pub fn trend(&self) -> Option<Trend> {
        let wins = RECENT.min(self.won() / 2);
        let (earlier, latest) = self.wins[self.won() - 2 * wins..].split_at(wins);
        Some(Trend { earlier: mean(earlier)?, latest: mean(latest)?, wins })
    }
}

fn mean(counts: &[usize]) -> Option<f64> {
    (!counts.is_empty()).then(|| average(counts.iter().sum(), counts.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(wins: &[usize]) -> Tally {
        Tally { wins: wins.to_vec(), ..Tally::EMPTY }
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

    #[test]
    fn the_share_found_is_rounded_but_never_up_to_all() {
        let percent = |(won, played)| Tally { played, ..tally(&vec![5; won]) }.percent_found();
        assert_eq!(
            [(6, 7), (999, 1000), (3, 3), (0, 0)].map(percent),
            [Some(86), Some(99), Some(100), None]
        );
    }
}

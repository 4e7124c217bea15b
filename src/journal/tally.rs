use std::collections::BTreeMap;

use super::{GameSummary, Opponent, Score, Standing};
use crate::average::average;
use crate::engine::Rules;

/// How many wins the trend sets against as many before them.
const RECENT: usize = 10;

/// All games, however they were played.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: usize,
    pub won: usize,
    pub assisted: usize,
}

/// The games under one set of rules. Beside the totals, its figures are of the counted ones.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tally {
    pub rules: Rules,
    /// Their places in the history, the oldest first.
    pub games: Vec<u32>,
    pub totals: Totals,
    pub played: usize,
    pub duels: BTreeMap<Opponent, Score>,
    /// The guesses that each win took.
    wins: Vec<usize>,
}

/// The average guesses of the latest wins, and of as many before them.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Trend {
    pub earlier: f64,
    pub latest: f64,
    pub wins: usize,
}

impl Totals {
    pub(super) fn add(&mut self, record: &GameSummary) {
        self.games += 1;
        self.won += usize::from(record.is_won());
        self.assisted += usize::from(record.assisted);
    }
}

impl Tally {
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            rules,
            games: Vec::new(),
            totals: Totals::default(),
            played: 0,
            duels: BTreeMap::new(),
            wins: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, place: u32, record: &GameSummary) {
        self.games.push(place);
        self.totals.add(record);
        if record.standing == Standing::Counted {
            self.played += 1;
            self.wins.extend(record.is_won().then_some(record.guesses()));
        }
        if let Some((opponent, outcome)) = record.duel.filter(|_| record.counts_as_a_duel) {
            self.duels.entry(opponent).or_default().add(outcome);
        }
    }

    pub fn won(&self) -> usize {
        self.wins.len()
    }

    pub fn apart(&self) -> usize {
        self.games.len() - self.played
    }

    /// The guesses that a win takes.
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
        Tally { wins: wins.to_vec(), ..Tally::new(Rules::default()) }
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

use std::collections::BTreeMap;

use super::Record;
use crate::average::average;
use crate::engine::{Rules, Status};

/// How many wins the trend sets against as many before them.
const RECENT: usize = 10;
/// The chart gives longer games than this one bar together.
const LONG_GAME: usize = 20;

/// Whether a game counts in the figures, or why it is counted apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Counted,
    Assisted,
    Chosen,
    Replay,
}

/// The games under one set of rules, oldest first. Its figures are of the counted ones.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tally {
    pub rules: Rules,
    pub games: Vec<(Record, Standing)>,
    pub played: usize,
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

impl Tally {
    pub const APART: &str = "Assisted games, your own codes and replays are counted apart.";

    pub(super) fn new(rules: Rules) -> Self {
        Self { rules, games: Vec::new(), played: 0, wins: Vec::new() }
    }

    pub(super) fn add(&mut self, record: Record, standing: Standing) {
        let game = &record.play.game;
        if standing == Standing::Counted {
            self.played += 1;
            self.wins.extend((game.status() == Status::Won).then_some(game.clues().len()));
        }
        self.games.push((record, standing));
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

    /// The wins by guesses in at most `rows` labelled bars, with neighbours joined if need be.
    pub fn chart(&self, rows: usize) -> Vec<(String, usize)> {
        let (Some(&fewest), Some(&most)) = (self.wins.iter().min(), self.wins.iter().max()) else {
            return Vec::new();
        };
        let (first, last) = (fewest.min(LONG_GAME), most.min(LONG_GAME));
        let step = (last + 1 - first).div_ceil(rows.max(1));
        let bar = |from: usize| {
            let (label, to) = match from + step - 1 {
                to if to >= last && most > to => (format!("{from}+"), most),
                to if to == from => (from.to_string(), to),
                to => (format!("{from}-{to}"), to),
            };
            (label, self.wins.iter().filter(|guesses| (from..=to).contains(guesses)).count())
        };
        (first..=last).step_by(step).map(bar).collect()
    }

    /// The figures in a sentence each.
    pub fn summary(&self) -> Vec<String> {
        let share = (100 * self.won()).checked_div(self.played).map(|share| format!(" ({share}%)"));
        let trend = self.trend().map(|Trend { earlier, latest, .. }| match earlier - latest {
            ..=-0.05 => format!("Lately: {latest:.1}, worse than {earlier:.1}"),
            0.05.. => format!("Lately: {latest:.1}, better than {earlier:.1}"),
            _ => format!("Lately: {latest:.1}, as before"),
        });
        let lines = [
            Some(format!(
                "Played {}, won {}{}",
                self.played,
                self.won(),
                share.unwrap_or_default()
            )),
            self.average().map(|average| format!("Average: {average:.2} guesses a win")),
            trend,
            (self.apart() > 0).then(|| format!("Counted apart: {}", self.apart())),
        ];
        lines.into_iter().flatten().collect()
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

    #[test]
    fn the_chart_fits_its_rows_and_loses_no_win() {
        let chart = |wins: &[usize], rows| {
            let bars = tally(wins)
                .chart(rows)
                .into_iter()
                .map(|(label, count)| format!("{label}:{count}"));
            bars.collect::<Vec<_>>().join(" ")
        };
        assert_eq!(chart(&[4, 6, 6], 10), "4:1 5:0 6:2");
        assert_eq!(chart(&[3, 4, 6, 7], 3), "3-4:2 5-6:1 7-8:1");
        assert_eq!(chart(&[18, 20, 300], 10), "18:1 19:0 20+:2");
        assert_eq!(chart(&[], 10), "");
    }
}

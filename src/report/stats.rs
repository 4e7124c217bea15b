use std::collections::BTreeMap;

use itertools::Itertools;
use strum::VariantArray;

use crate::english::{counted, spelt};
use crate::journal::{Opponent, Score, SolvedPuzzle, Stats, Tally, Totals};
use crate::play::{Rating, RatingChange};
use crate::tutor::Grade;

/// The chart gives longer games than this one bar together.
const LONG_GAME: usize = 20;

pub fn totals(Totals { games, won, assisted }: Totals) -> String {
    let hints = if assisted > 0 { format!(", {assisted} with hints") } else { String::new() };
    if games == 0 { "No games yet".to_owned() } else { format!("Played {games}, won {won}{hints}") }
}

pub fn streak(stats: &Stats) -> String {
    format!("Daily streak {}, best {}", stats.streak, stats.best_streak)
}

pub fn puzzles(solved: &[SolvedPuzzle]) -> String {
    let count = |&grade: &Grade| format!("{} {}", SolvedPuzzle::count(solved, grade), grade.name());
    let helped = match solved.iter().filter(|puzzle| puzzle.is_assisted).count() {
        0 => String::new(),
        assisted => format!("; {assisted} with help"),
    };
    format!(
        "Puzzles solved: {}{helped}.",
        Grade::VARIANTS.iter().map(count).collect::<Vec<_>>().join(", ")
    )
}

pub fn rating(rating: Option<Rating>) -> String {
    match rating {
        Some(rating) => {
            format!("Rating {rating:.2}: the guesses that you need, with luck taken out")
        }
        None => {
            format!("No rating yet: it takes {} games without help", spelt(Rating::FEWEST_GAMES))
        }
    }
}

/// How a game has moved the player's rating.
pub fn rating_change(change: RatingChange) -> String {
    match change {
        RatingChange::Pending(games) => {
            format!("{} to go until you have a rating.", counted(games, "game"))
        }
        RatingChange::First(rating) => format!(
            "Your first rating is {rating:.2}: the guesses that you need, with luck taken out."
        ),
        RatingChange::Moved { from, to } => match [from, to].map(|rating| format!("{rating:.2}")) {
            [before, after] if before == after => format!("Your rating stays at {after}."),
            [before, after] if to < from => {
                format!("Your rating improves from {before} to {after}.")
            }
            [before, after] => format!("Your rating slips from {before} to {after}."),
        },
    }
}

/// The figures of one set of rules, in a line each.
pub fn figures(tally: &Tally, rating: Option<Rating>) -> Vec<String> {
    let score = |(opponent, Score { won, drawn, lost }): (&Opponent, &Score)| {
        format!("{} {won}-{drawn}-{lost}", opponent.name())
    };
    let lines = [
        Some(self::rating(rating)),
        Some(totals(tally.totals)),
        (tally.played > 0 && tally.apart() > 0)
            .then(|| format!("Without help: won {} of {}", tally.won(), tally.played)),
        tally.average().map(|average| format!("Average: {average:.2} guesses a win")),
        (!tally.duels.is_empty())
            .then(|| format!("Duels won-drawn-lost: {}", tally.duels.iter().map(score).join(", "))),
    ];
    lines.into_iter().flatten().collect()
}

/// The wins by guesses in at most `rows` labelled bars, with neighbours joined if need be.
pub fn chart(wins: &BTreeMap<usize, usize>, rows: usize) -> Vec<(String, usize)> {
    let (Some(&fewest), Some(&most)) = (wins.keys().next(), wins.keys().next_back()) else {
        return Vec::new();
    };
    let first = fewest.min(LONG_GAME);
    let last = most.min(LONG_GAME);
    let step = (last + 1 - first).div_ceil(rows.max(1));
    let bar = |from: usize| {
        let (label, to) = match from + step - 1 {
            to if to >= last && most > to => (format!("{from}+"), most),
            to if to == from => (from.to_string(), to),
            to => (format!("{from}-{to}"), to),
        };
        (label, wins.range(from..=to).map(|(_, count)| count).sum())
    };
    (first..=last).step_by(step).map(bar).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chart_fits_its_rows_and_loses_no_win() {
        let drawn = |wins: &[usize], rows| {
            let bars = chart(&wins.iter().copied().counts().into_iter().collect(), rows);
            bars.iter().map(|(label, count)| format!("{label}:{count}")).join(" ")
        };
        assert_eq!(drawn(&[4, 6, 6], 10), "4:1 5:0 6:2");
        assert_eq!(drawn(&[3, 4, 6, 7], 3), "3-4:2 5-6:1 7-8:1");
        assert_eq!(drawn(&[18, 20, 300], 10), "18:1 19:0 20+:2");
        assert_eq!(drawn(&[], 10), "");
    }
}

//! `mastermind stats`: the figures, for people or for programs.

use std::io::{self, Write};

use rayon::prelude::*;
use serde_json::{Value, json};
use strum::VariantArray;

use super::failure::{Failure, warn};
use super::histogram::histogram;
use crate::journal::{Records, SolvedPuzzle, Stats, Tally};
use crate::play::{RatedGames, Rating};
use crate::report::stats::{chart, figures, puzzles, streak, totals};
use crate::solver::NEVER;
use crate::tutor::Grade;
use crate::{runtime, store};

const CHART_ROWS: usize = 20;

pub fn run(as_json: bool) -> Result<(), Failure> {
    let folder = store::data_folder();
    warn(folder.tidy());
    let Records { stats, puzzles: solved, warnings, .. } = folder.records(runtime::today(), &NEVER);
    warn(warnings);
    let rate = |tally| RatedGames::new(&stats.history, tally, &NEVER).rating();
    let rule_sets: Vec<_> = stats.tallies.par_iter().map(|tally| (tally, rate(tally))).collect();
    let mut out = io::stdout().lock();
    if as_json {
        return Ok(writeln!(out, "{:#}", to_json(&stats, &rule_sets, &solved))?);
    }
    writeln!(out, "{}. {}.", totals(stats.totals), streak(&stats))?;
    if !solved.is_empty() {
        writeln!(out, "{}", puzzles(&solved))?;
    }
    for (tally, rating) in rule_sets {
        writeln!(out, "\n{}, {}", tally.rules, tally.rules.limit())?;
        figures(tally, rating).iter().try_for_each(|line| writeln!(out, "  {line}"))?;
        if tally.won() > 0 {
            write!(
                out,
                "\nGuesses   Wins\n{}",
                histogram(&chart(&tally.wins_by_guesses(), CHART_ROWS))
            )?;
        }
    }
    Ok(())
}

fn to_json(
    stats: &Stats,
    rule_sets: &[(&Tally, Option<Rating>)],
    solved: &[SolvedPuzzle],
) -> Value {
    let of_grade = |&grade: &Grade| (grade.name(), SolvedPuzzle::count(solved, grade));
    let rule_set = |&(tally, rating): &(&Tally, Option<Rating>)| {
        let trend = tally.trend().map(
            |trend| json!({ "earlier": trend.earlier, "latest": trend.latest, "wins": trend.wins }),
        );
        json!({
            "length": tally.rules.length(),
            "symbols": tally.rules.symbols(),
            "duplicates": tally.rules.duplicates(),
            "attempts": tally.rules.attempts(),
            "games": tally.totals.games,
            "games_won": tally.totals.won,
            "games_assisted": tally.totals.assisted,
            "played": tally.played,
            "won": tally.won(),
            "apart": tally.apart(),
            "average": tally.average(),
            "trend": trend,
        "duels": tally.duels,
        "rating": rating.map(Rating::guesses),
            "wins_by_guesses": tally.wins_by_guesses(),
        })
    };
    json!({
        "games": stats.totals.games,
        "games_won": stats.totals.won,
        "games_assisted": stats.totals.assisted,
        "streak": stats.streak,
        "best_streak": stats.best_streak,
        "puzzles": Grade::VARIANTS.iter().map(of_grade).collect::<Value>(),
        "puzzles_assisted": solved.iter().filter(|puzzle| puzzle.is_assisted).count(),
        "rule_sets": rule_sets.iter().map(rule_set).collect::<Vec<_>>(),
    })
}

//! `mastermind stats`: the figures, for people or for programs.

use std::io::{self, Write};

use serde_json::{Value, json};
use strum::VariantArray;

use super::failure::{Failure, complain};
use super::histogram::histogram;
use crate::journal::{Records, SolvedPuzzle, Stats, Tally};
use crate::report::stats::{chart, figures, puzzles, streak, totals};
use crate::solver::NEVER;
use crate::tutor::Grade;
use crate::{runtime, store};

const CHART_ROWS: usize = 20;

pub fn run(as_json: bool) -> Result<(), Failure> {
    let folder = store::data_folder();
    let tidied = folder.tidy();
    let Records { stats, puzzles: solved, warnings, .. } =
        folder.records(runtime::today(), &NEVER)?;
    for warning in tidied.warnings.into_iter().chain(warnings) {
        complain(&format!("warning: {warning}"));
    }
    let mut out = io::stdout().lock();
    if as_json {
        return Ok(writeln!(out, "{:#}", to_json(&stats, &solved))?);
    }
    writeln!(out, "{}. {}.", totals(stats.totals), streak(&stats))?;
    if !solved.is_empty() {
        writeln!(out, "{}", puzzles(&solved))?;
    }
    for tally in &stats.tallies {
        writeln!(out, "\n{}, {}", tally.rules, tally.rules.limit())?;
        figures(tally).iter().try_for_each(|line| writeln!(out, "  {line}"))?;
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

fn to_json(stats: &Stats, solved: &[SolvedPuzzle]) -> Value {
    let of_grade = |&grade: &Grade| (grade.name(), SolvedPuzzle::count(solved, grade));
    let rule_set = |tally: &Tally| {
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
        "rule_sets": stats.tallies.iter().map(rule_set).collect::<Vec<_>>(),
    })
}

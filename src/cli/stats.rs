//! `mastermind stats`: the figures, for people or for programs.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde_json::{Value, json};
use strum::VariantArray;

use super::failure::{Failure, warn};
use super::histogram::histogram;
use crate::engine::Rules;
use crate::play::{Career, Need, Rating};
use crate::records::{History, Logbook, SolvedPuzzle, Streak, Tally};
use crate::tutor::Grade;
use crate::wording::stats;
use crate::{runtime, store};

pub fn run(as_json: bool) -> Result<(), Failure> {
    let folder = store::data_folder();
    warn(folder.tidy());
    let Logbook { history, puzzles, warnings, .. } = folder.records();
    warn(warnings);
    let streak = history.streak(runtime::now().date);
    let needs = history.rule_sets().flat_map(|rules| Career::games_needed(&history, rules));
    // These figures give no advice.
    let ratings =
        super::ratings::ratings_of(needs.map(|need| Need::Rating(need.game())), &history, &folder);
    let rating_under = |rules| Career::of(&history, rules, &ratings)?.player().get();
    let rule_sets: Vec<(Rules, Option<Rating>)> =
        history.rule_sets().map(|rules| (rules, rating_under(rules))).collect();

    let mut out = io::stdout().lock();
    if as_json {
        let mut object = totals_json(&history, streak, &puzzles);
        object["rule_sets"] = rule_sets
            .iter()
            .map(|&(rules, rating)| rule_set_json(&history, rules, rating))
            .collect();
        return Ok(writeln!(out, "{object:#}")?);
    }

    writeln!(out, "{}. {}.", stats::totals(&Tally::of(&history.games)), stats::streak(streak))?;
    if !puzzles.is_empty() {
        writeln!(out, "{}", stats::puzzles(&puzzles))?;
    }
    for (rules, rating) in rule_sets {
        writeln!(out, "\n{rules}, {}", rules.limit())?;
        for line in stats::figures(&history, rules, rating) {
            writeln!(out, "  {line}")?;
        }
        let wins = Vec::from_iter(history.tally(rules).wins_by_guesses.clone());
        if !wins.is_empty() {
            write!(out, "\nGuesses  Found\n{}", histogram(&wins))?;
        }
    }
    Ok(())
}

fn totals_json(history: &History, streak: Streak, puzzles: &[SolvedPuzzle]) -> Value {
    let tally = Tally::of(&history.games);
    let of_grade = |&grade: &Grade| (grade.name(), SolvedPuzzle::count(puzzles, grade));
    json!({
        "games": tally.games,
        "games_won": tally.games_won,
        "games_assisted": tally.games_assisted,
        "streak": streak.current,
        "best_streak": streak.best,
        "puzzles": Grade::VARIANTS.iter().map(of_grade).collect::<Value>(),
        "puzzles_assisted": puzzles.iter().filter(|puzzle| puzzle.is_assisted).count(),
    })
}

fn rule_set_json(history: &History, rules: Rules, rating: Option<Rating>) -> Value {
    let tally = history.tally(rules);
    let rivalries = stats::rivalries(history, rules).filter(|(_, rivalry)| rivalry.has_begun());
    let (duels, matches): (BTreeMap<_, _>, BTreeMap<_, _>) = rivalries
        .map(|(opponent, rivalry)| ((opponent, rivalry.duels), (opponent, rivalry.matches)))
        .unzip();
    json!({
        "length": rules.length(),
        "symbols": rules.symbols(),
        "duplicates": rules.duplicates(),
        "attempts": rules.attempts(),
        "games": tally.games,
        "games_won": tally.games_won,
        "games_assisted": tally.games_assisted,
        "played": tally.played,
        "won": tally.won(),
        "apart": tally.apart(),
        "average": tally.average(),
        "trend": tally.trend(),
        "duels": duels,
        "matches": matches,
        "rating": rating.map(Rating::guesses),
        "wins_by_guesses": tally.wins_by_guesses,
    })
}

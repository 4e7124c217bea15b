use strum::VariantArray;

use crate::engine::Rules;
use crate::english::{counted, spelt};
use crate::journal::{History, Opponent, Rating, Score, SolvedPuzzle, Streak, Tally};
use crate::play::RatingChange;
use crate::tutor::Grade;

pub fn totals(&Tally { games, games_won, games_assisted, .. }: &Tally) -> String {
    match (games, games_assisted) {
        (0, _) => "No games yet".to_owned(),
        (_, 0) => format!("Found the secret in {games_won} of {}", counted(games, "game")),
        _ => format!(
            "Found the secret in {games_won} of {}, and had help in {games_assisted}",
            counted(games, "game")
        ),
    }
}

pub fn streak(Streak { current, best }: Streak) -> String {
    format!("Daily streak {current}, best {best}")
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
pub fn figures(history: &History, rules: Rules, rating: Option<Rating>) -> Vec<String> {
    let tally = Tally::of(history.under(rules));
    let mut lines = vec![self::rating(rating), totals(&tally)];
    for &opponent in Opponent::VARIANTS {
        let score @ Score { won, drawn, lost } = history.score(rules, opponent);
        if score != Score::default() {
            lines.push(format!(
                "Duels with the {}: {won} won, {drawn} drawn, {lost} lost",
                opponent.name()
            ));
        }
    }
    lines
}

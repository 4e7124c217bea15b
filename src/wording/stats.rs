use itertools::Itertools;
use strum::VariantArray;

use super::duel;
use crate::engine::Rules;
use crate::english::{counted, number_word};
use crate::play::{PlayerRating, Rating};
use crate::records::{
    DuelCounts, History, Matches, Opponent, Rivalry, SolvedPuzzle, Streak, Tally,
};
use crate::tutor::Grade;

/// As on the screen, the share found leaves out games with help or a known secret.
pub fn totals(tally: &Tally) -> String {
    let found = format!("Found the secret in {} of {}", tally.won(), counted(tally.played, "game"));
    match (tally.played, tally.apart()) {
        (0, 0) => "No games yet".to_owned(),
        (_, 0) => found,
        (0, apart) => format!("{} with help or a known secret", counted(apart, "game")),
        (_, apart) => format!("{found}, besides {apart} with help or a known secret"),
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
        Some(rating) => format!("Your rating is {rating:.2} guesses a game. Lower is better."),
        None => {
            format!(
                "You get a rating once you finish {} games without help.",
                number_word(PlayerRating::FEWEST_GAMES)
            )
        }
    }
}

/// Each opponent from the weakest up, with the player's duels against them.
pub fn rivalries(history: &History, rules: Rules) -> impl Iterator<Item = (Opponent, Rivalry)> {
    Opponent::VARIANTS.iter().map(move |&opponent| (opponent, history.rivalry(rules, opponent)))
}

/// `matches: 1 won, 0 lost; you lead 2-1`, with only the parts that there are.
pub fn matches(rivalry: Rivalry) -> String {
    let Matches { won, lost, open } = rivalry.matches;
    let finished = (won + lost > 0).then(|| format!("matches: {won} won, {lost} lost"));
    let unfinished = rivalry.open_since.map(|_| duel::score(open));
    finished.into_iter().chain(unfinished).join("; ")
}

/// The figures of one set of rules, in a line each.
pub fn figures(history: &History, rules: Rules, rating: Option<Rating>) -> Vec<String> {
    let tally = history.tally(rules);
    let mut lines = vec![self::rating(rating), totals(tally) + "."];
    for (opponent, rivalry) in rivalries(history, rules).filter(|(_, rivalry)| rivalry.has_begun())
    {
        let DuelCounts { won, drawn, lost } = rivalry.duels;
        lines.push(format!(
            "The {}: {}; duels: {won} won, {drawn} drawn, {lost} lost.",
            opponent.name(),
            matches(rivalry)
        ));
    }
    lines
}

//! Checks that the rating is honest. Each opponent's games in the default game are recorded as a
//! player's, ten to a history, and `stats` rates them.

#[allow(unused, reason = "shared with the tests")]
#[path = "../tests/programs/home.rs"]
mod home;
mod support;

use home::{HISTORY, Home, MASTERMIND};
use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rayon::prelude::*;
use support::{output, ratio};

const PLAYERS: usize = 100;
const GAMES_EACH: usize = 10;

fn main() {
    println!(
        "opponent    true average  mean rating  its error  deviation of ten games: rated, counted"
    );
    for opponent in ["novice", "apprentice", "adept", "coach"] {
        let sample = if opponent == "coach" { "" } else { "--sample 25200" };
        let listed = output(&format!("analyze --strategy {opponent} {sample} --games"));
        let games = listed.lines().collect_vec();
        let chosen =
            games.sample(&mut Xoshiro256PlusPlus::seed_from_u64(7582), PLAYERS * GAMES_EACH);
        let players = chosen.copied().collect_vec();
        let (rating, deviation) =
            mean_and_deviation(&players.par_chunks(GAMES_EACH).map(rating).collect::<Vec<_>>());
        let (_, counted) =
            mean_and_deviation(&players.chunks(GAMES_EACH).map(average).collect_vec());
        let error = deviation / ratio(PLAYERS, 1).sqrt();
        println!(
            "{opponent:11} {:12.3} {rating:12.3} {error:10.3} {deviation:30.3} {counted:8.3}",
            average(&games)
        );
    }
}

fn average(games: &[&str]) -> f64 {
    ratio(games.iter().map(|game| game.split(' ').count()).sum(), games.len())
}

/// Only a duel can be both recorded and given its secret. Marked as random, it then counts.
fn rating(games: &[&str]) -> f64 {
    let home = Home::new();
    for game in games {
        let flags = format!(
            "plain --duel --opponent novice --mine 0123 -t unlimited -c {}",
            game.rsplit(' ').next().unwrap()
        );
        home.pipe(MASTERMIND, &flags, game.replace(' ', "\n"));
    }
    home.write(HISTORY, home.read(HISTORY).replace("chosen", "random"));
    home.json("stats --json")["rule_sets"][0]["rating"].as_f64().unwrap()
}

fn mean_and_deviation(values: &[f64]) -> (f64, f64) {
    let mean = values.iter().sum::<f64>() * ratio(1, values.len());
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    (mean, (squares * ratio(1, values.len() - 1)).sqrt())
}

//! Times `stats` with no cache of ratings, on one thread, so that the time is the CPU's.
//!
//! With `BASELINE` set to another build of `mastermind`, it times that too, and checks that the two
//! give the same rating.

#[allow(unused, reason = "shared with the tests")]
#[path = "../tests/programs/home.rs"]
mod home;
mod support;

use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use home::{HISTORY, Home, MASTERMIND};
use itertools::Itertools;
use serde_json::{Value, json};
use support::{output, timed};

const CACHE: &str = ".local/share/mastermind/ratings.cache";
const RUNS: usize = 3;

fn main() {
    let games = history_lines(600);
    let with_hints = games.iter().enumerate().map(|(index, game)| {
        let mut game = game.clone();
        if index % 10 != 0 {
            game["unaided"] = 2.into();
        }
        game
    });
    let with_hints = with_hints.collect_vec();

    let (sixty, rating) = stats(MASTERMIND, &games[..60]);
    println!("60 games: {sixty:.2?}");
    let (many, _) = stats(MASTERMIND, &with_hints);
    println!(
        "600 games, nine in ten with a hint: {many:.2?}, {:.2} times that",
        many.div_duration_f64(sixty)
    );
    if let Ok(baseline) = env::var("BASELINE") {
        let (before, rating_before) = stats(&baseline, &games[..60]);
        // Earlier releases added the costs up without rounding them.
        let difference = rating.as_f64().unwrap() - rating_before.as_f64().unwrap();
        assert!(difference.abs() < 0.01, "{rating} against {rating_before}");
        println!(
            "60 games, the baseline: {before:.2?}, ratio {:.3}",
            sixty.div_duration_f64(before)
        );
    }
}

/// Records of games by the adept, in version 5 of the format, which a baseline can read too.
fn history_lines(count: usize) -> Vec<Value> {
    let games = output(&format!("analyze --strategy adept --sample {count} --games"));
    let line = |(index, game): (usize, &str)| {
        let guesses = game.split(' ').collect_vec();
        // Only a duel is recorded with a secret that is given, and so tells its id.
        let flags =
            format!("plain --duel --opponent novice --mine 0123 -c {}", guesses.last().unwrap());
        let ending = Home::new().pipe(MASTERMIND, &flags, *guesses.last().unwrap()).stdout;
        let id = &ending.split_once("--game ").unwrap().1[..10];
        let ended = format!("2025-01-01T{:02}:{:02}:00Z", index / 60, index % 60);
        json!({"version": 5, "key": format!("{:016x}", index + 1), "id": id, "origin": "random", "guesses": guesses, "finished": "2025-01-01", "ended": ended})
    };
    games.lines().enumerate().map(line).collect()
}

/// The shortest time of a few runs, and the rating.
fn stats(program: &str, games: &[Value]) -> (Duration, Value) {
    let home = Home::new();
    home.write(HISTORY, games.iter().join("\n"));
    let mut command = Command::new(program);
    command
        .args(["stats", "--json"])
        .env_clear()
        .env("HOME", home.root())
        .env("RAYON_NUM_THREADS", "1");
    let mut figures = Value::Null;
    let run = |_| {
        let time =
            timed(|| figures = serde_json::from_slice(&command.output().unwrap().stdout).unwrap());
        fs::remove_file(home.path(CACHE)).unwrap();
        time
    };
    let shortest = (0..RUNS).map(run).min().unwrap();
    (shortest, figures["rule_sets"][0]["rating"].take())
}

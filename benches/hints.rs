//! Times the coach's guess at every position of seeded games, in which the player guesses any code
//! that fits, and counts how many are proven best. Each time includes the start of the program.

mod support;

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Duration;

use itertools::{Itertools, iproduct};
use mastermind::Rules;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use support::{fitting_game, json, ratio, rules, timed};

const GAMES: usize = 20;
const DEFAULT_GAMES: usize = 200;
const SLOW: Duration = Duration::from_millis(100);

fn main() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7582);
    for (length, duplicates) in iproduct!(3..=5, [false, true]) {
        let games =
            iproduct!(6..=10, 0..GAMES).map(|(symbols, _)| rules(length, symbols, duplicates));
        measure(&format!("{length} digits, duplicates {duplicates}"), games, &mut rng);
    }
    measure("the default game", [rules(4, 10, false); DEFAULT_GAMES].into_iter(), &mut rng);
    measure_the_ladder(&mut rng);
}

/// Times all the hints that a player can get in one position of the default game, as `plain` gives them.
fn measure_the_ladder(rng: &mut Xoshiro256PlusPlus) {
    let mut times = Vec::new();
    for _ in 0..DEFAULT_GAMES {
        let game = fitting_game(rules(4, 10, false), rng);
        let secret = game.last().unwrap().guess().to_string();
        for played in 1..game.len() {
            let guesses = game[..played].iter().map(|clue| clue.guess()).join("\n");
            times.push(timed(|| play(&secret, &format!("{guesses}\n{}", "hint\n".repeat(5)))));
        }
    }
    times.sort();
    let [median, slowest] = [times.len() / 2, times.len() - 1].map(|index| times[index]);
    println!(
        "five hints in a row in {} positions: median {median:.2?}, slowest {slowest:.2?}",
        times.len()
    );
}

fn play(secret: &str, lines: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mastermind"));
    command.env_clear().env("HOME", "/nonexistent").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut game =
        command.args(["plain", "--no-duplicates", "--reveal", "--code", secret]).spawn().unwrap();
    game.stdin.take().unwrap().write_all(lines.as_bytes()).unwrap();
    assert!(
        String::from_utf8(game.wait_with_output().unwrap().stdout).unwrap().contains("exact peg")
    );
}

fn measure(label: &str, games: impl Iterator<Item = Rules>, rng: &mut Xoshiro256PlusPlus) {
    let mut hints: Vec<(Duration, bool)> = Vec::new();
    for rules in games {
        let game = fitting_game(rules, rng);
        for played in 1..game.len() {
            let mut is_proven = false;
            let time =
                timed(|| is_proven = json("hint", rules, &game[..played])["optimal"] == true);
            hints.push((time, is_proven));
        }
    }
    hints.sort();
    let proven =
        100.0 * ratio(hints.iter().filter(|&&(_, is_proven)| is_proven).count(), hints.len());
    let slow = hints.iter().filter(|&&(time, _)| time > SLOW).count();
    let [median, slowest] = [hints.len() / 2, hints.len() - 1].map(|index| hints[index].0);
    println!(
        "{label:26}: {:4} hints, {proven:5.1}% proven, {slow:3} over {SLOW:?}, median {median:8.2?}, slowest {slowest:8.2?}",
        hints.len()
    );
}

use serde_json::Value;

use crate::home::Home;

const CLUES: &str = "--length 4 --no-duplicates 0123=0,1 4567=1,1";

#[test]
fn a_hint_gives_the_best_guess_and_the_codes_left_as_text_or_json() {
    let home = Home::new();
    let json: Value =
        serde_json::from_str(&home.run(&format!("hint --json {CLUES}")).stdout).unwrap();
    assert_eq!(json["codes_left"], 288);
    let text = home.run(&format!("hint {CLUES}")).stdout;
    assert!(
        text.starts_with(&format!("Best guess: {} (", json["guess"].as_str().unwrap())),
        "{text}"
    );
    assert!(text.ends_with("Codes left: 288\n"), "{text}");
}

#[test]
fn contradictory_clues_are_named() {
    Home::new()
        .run("hint 0123=0,0 4567=1,1 0124=0,2")
        .assert_refused(1, "no code fits 0123=0,0 and 0124=0,2");
}

#[test]
fn a_malformed_or_impossible_clue_is_refused() {
    for (clue, cause) in [
        ("0123", "like 0123=0,1"),
        ("0123=1", "like 0123=0,1"),
        ("0123=-1,0", "like 0123=0,1"),
        ("01x3=0,0", "only digits"),
        ("012=0,0", "012=0,0: it needs 4 digits"),
        ("0123=3,1", "0123=3,1: no secret gives those pegs"),
    ] {
        Home::new().run(&format!("hint {clue}")).assert_refused(2, cause);
    }
}

#[test]
fn analyze_prints_the_figures_of_a_strategy() {
    let run = Home::new().run("analyze --symbols 6 --duplicates --strategy knuth");
    assert!(
        run.stdout.contains("Total guesses: 5801\nAverage: 4.4761\nWorst case: 5\n"),
        "{run:?}"
    );
    assert!(run.stdout.ends_with(&format!("      5    694  {}\n", "#".repeat(40))), "{run:?}");
    assert_eq!(run.stderr, "");
}

#[test]
fn analyze_lists_a_game_per_secret_with_the_secret_last() {
    let games = Home::new().run("analyze -n 3 --duplicates --games").stdout;
    let secrets = games.lines().map(|game| game.rsplit(' ').next().unwrap().to_owned());
    assert!(secrets.eq((0..1000).map(|secret| format!("{secret:03}"))));
    assert_eq!(games.split_whitespace().count(), 5242);
}

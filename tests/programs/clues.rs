//! The commands advise on the game that was meant, or say why they can't.

use serde_json::json;

use crate::home::{Home, MASTERMIND};

#[test]
fn a_list_as_people_keep_it_gives_the_advice_of_clean_clues() {
    let home = Home::new();
    let advice = |list: &str| home.pipe(MASTERMIND, "hint -", list).stdout;
    let clean = home.run("hint 0123=0,1").stdout;
    for list in [
        "1. 0123 0A1B",
        "# comment\n0123=0,1",
        "guess,bulls,cows\n0123,0,1",
        "0 1 2 3 0A1B",
        "0123 Bulls: 0, Cows: 1",
    ] {
        assert_eq!(advice(list), clean, "{list}");
    }
    assert!(advice("1 682=1,0\n2 614=0,1\n").contains("Codes left: 30\nRules: 3 digits"));
}

#[test]
fn the_board_that_plain_prints_is_read_as_its_clues() {
    let home = Home::new();
    let moves = "0123\n4567\n0134\nboard\n";
    let game = home.pipe(MASTERMIND, "plain -c 7582 --no-duplicates --reveal", moves).stdout;
    let board: Vec<&str> =
        game.lines().filter(|line| line.ends_with(['.']) && line.starts_with("Guess")).collect();
    assert_eq!(
        home.pipe(MASTERMIND, "hint -", board.join("\n")).stdout,
        home.run("hint 0123=0,1 4567=1,1 0134=0,0").stdout
    );
}

#[test]
fn a_pipe_that_brings_no_clue_or_is_not_utf8_is_refused() {
    for (input, cause) in [(&b""[..], "no clue came"), (b"\xff\xfe0\x001\x00", "save it as UTF-8")]
    {
        Home::new().pipe(MASTERMIND, "hint -", input).assert_refused(2, cause);
    }
}

#[test]
fn hint_and_review_name_their_rules() {
    let home = Home::new();
    let review = home.run("review 1234=0,2 2356=1,2 4365=2,2 6345=4,0").stdout;
    assert!(
        review.starts_with("Rules: 4 digits from 0-9, no duplicates, 10 attempts\n"),
        "{review}"
    );
    for command in ["hint", "review"] {
        assert_eq!(
            home.json(&format!("{command} --json --symbols 6 --duplicates 0011=0,0"))["rules"],
            json!({"length": 4, "symbols": 6, "duplicates": true})
        );
    }
}

#[test]
fn a_refusal_names_the_flag_that_would_allow_the_clues() {
    for (clues, code, flag) in [
        ("1122=1,0", 2, "add --duplicates"),
        ("--symbols 6 0127=1,0", 2, "give --symbols 8"),
        ("--from-one --symbols 6 1237=1,0", 2, "give --symbols 7"),
        ("-n 4 012=0,0", 2, "give -n 3"),
        ("0123=0,0 4567=0,0", 1, "add --duplicates"),
        ("--symbols 6 --duplicates 0123=0,0 4455=0,0", 1, "a larger --symbols"),
    ] {
        Home::new().run(&format!("hint {clues}")).assert_refused(code, flag);
    }
}

#[test]
fn a_hint_minds_the_limit_that_a_flag_gives_and_no_other() {
    let home = Home::new();
    home.write("config.toml", "attempts = 3");
    let could_win =
        |flag| home.json(&format!("hint --json {flag}0123=0,1 4567=1,1"))["could_win"] == true;
    assert_eq!(["", "-t 3 ", "-t 2 "].map(could_win), [false, true, false]);
    assert!(home.run("hint -t 3 0123=0,1 4567=1,1").stdout.contains("your chance is 1 in 288"));
    assert!(home.run("hint -t 2 0123=0,1 4567=1,1").stdout.contains("The attempts are used up"));
}

#[test]
fn analyze_plays_to_win_within_a_limit_and_plays_every_game_to_its_end() {
    let home = Home::new();
    let five = home.run("analyze --symbols 6 --duplicates -t 5").stdout;
    assert!(five.contains("Total guesses: 5626\n") && five.contains("Worst case: 5\n"), "{five}");
    assert!(five.contains("Won within 5 attempts: 1296 of 1296"), "{five}");
    for strategy in ["best", "optimal"] {
        let two = home.run(&format!("analyze -n 3 -t 2 --strategy {strategy}")).stdout;
        assert!(two.contains("Secrets: 720\n") && two.contains("attempts: 9 of 720"), "{two}");
    }
}

#[test]
fn a_cost_that_is_shown_as_a_quarter_is_flagged() {
    let review = Home::new().json("review --json 1234=1,1 3456=0,2 1325=1,1");
    let guesses = review["guesses"].as_array().unwrap();
    let quarter = guesses.iter().find(|guess| guess["text"].as_str().unwrap().contains("0.25"));
    assert!(quarter.unwrap()["better"].is_string());
}

#[test]
fn an_error_does_not_repeat_a_long_input() {
    let input = "0123=4,0\n".to_owned() + &"4567=0,0\n".repeat(100_000);
    let run = Home::new().pipe(MASTERMIND, "review -", input);
    run.assert_refused(1, "leave out 4567=0,0 and all after it");
    assert!(run.stderr.len() < 160);
}

#[test]
fn a_repeated_clue_changes_no_advice() {
    let home = Home::new();
    assert_eq!(home.run("hint 0123=0,1 0123=0,1").stdout, home.run("hint 0123=0,1").stdout);
}

#[test]
fn a_contradiction_among_very_many_clues_is_named() {
    let input = "0123=0,1\n".repeat(90_000) + "0123=0,2\n";
    Home::new().pipe(MASTERMIND, "hint -", input).assert_refused(1, "fits 0123=0,1 and 0123=0,2");
}

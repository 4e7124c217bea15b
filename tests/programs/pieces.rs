//! Codes in the pieces of a player's own board.

use crate::home::{Home, MASTERMIND};
use crate::terminal::Terminal;

const COLOURS: &str = "--preset classic --pieces rgbyop";

#[test]
fn colours_get_the_answers_of_digits_with_no_digit_left_in_a_code_or_taken_from_a_count() {
    let home = Home::new();
    let in_digits = |text: &str| {
        let digit =
            |letter| "RGBYOP".find(letter).map_or(letter, |place| char::from(b"012345"[place]));
        let word = |word: &str| {
            let is_a_code =
                word.chars().all(|letter| !letter.is_alphanumeric() || "RGBYOP".contains(letter));
            if is_a_code { word.chars().map(digit).collect() } else { word.to_owned() }
        };
        text.split_whitespace()
            .map(word)
            .map(|word| word.replace("colour", "digit"))
            .collect::<Vec<String>>()
    };
    for command in ["hint", "hint --explain", "hint --full", "review"] {
        let digits = home
            .run(&format!("{command} --preset classic 0011=0,0 2233=1,1 0423=0,2 0022=0,1"))
            .stdout;
        let colours =
            home.run(&format!("{command} {COLOURS} RRGG=0,0 BBYY=1,1 ROBY=0,2 rrbb=W")).stdout;
        assert!(
            colours.contains("4 colours from RGBYOP") && !colours.contains("digit"),
            "{colours}"
        );
        let expected =
            digits.replace("0-5", "012345").replace(" a 0", " an 0").replace(" a 4", " an 4");
        assert_eq!(in_digits(&colours), expected.split_whitespace().collect::<Vec<_>>());
    }
    let json = home.json(&format!("hint --explain --json {COLOURS} RRGG=0,0"));
    assert!(json["guess"].as_str().unwrap().chars().all(|piece| "BYOP".contains(piece)));
    assert_eq!(json["steps"][0]["finds"][0]["digit"], "R");
}

#[test]
fn bad_pieces_are_refused_with_the_reason_and_letters_without_the_flag_are_told_of_it() {
    for (args, cause) in [
        ("RRGG=1,0", "--pieces RGBYOP"),
        ("--pieces RGBYOr", "R is there twice"),
        ("--pieces RGB", "six to ten pieces, not 3"),
        ("--pieces ABCDEFGHIJK", "six to ten pieces, not 11"),
        ("--pieces RGBYO\x1b", "not '\\u{1b}'"),
        ("--pieces RGBYOP RGBW=1,0", "W is none of the pieces RGBYOP"),
        ("--pieces RGBYOP RRGG=1,0", "RRGG=1,0: R is repeated"),
        ("--pieces RGBYOP --symbols 8", "does not go with the 6 pieces"),
    ] {
        Home::new().run(&format!("hint {args}")).assert_refused(2, cause);
    }
}

#[test]
fn the_computer_breaks_a_code_of_colours_in_words_and_on_the_screen() {
    let home = Home::new();
    let text = home.pipe(MASTERMIND, &format!("plain --solve {COLOURS}"), "0 0\n4 0\n").stdout;
    assert!(text.contains("My guess is RRGB.") && text.contains("Your code is YYO"), "{text}");
    let mut terminal = Terminal::start(&home, &format!("solve {COLOURS}"));
    terminal
        .wait_for("Score RRGB")
        .send("e")
        .wait_for("rgbyop type")
        .send("poyp4\r")
        .wait_for("Your code is POYP");
}

#[test]
fn a_puzzle_that_was_stored_counting_from_one_opens_as_it_was() {
    let home = Home::new();
    let save = r#"{"version":3,"length":3,"symbols":9,"duplicates":false,"from_one":true,"grade":"easy","clues":["123=0,3","231=0,3"],"assisted":true}"#;
    home.write(".local/share/mastermind/saves/any.puzzle", save);
    let mut terminal = Terminal::start(&home, "");
    terminal
        .wait_for("1   2   3   ○ ○ ○")
        .wait_for("1-9 type")
        .send("312\r")
        .wait_for("the secret is 312");
    assert!(
        home.read(".local/share/mastermind/puzzles.jsonl")
            .contains(r#""from_one":true,"grade":"easy","clues":["123=0,3""#)
    );
}

#[test]
fn a_puzzle_checks_only_the_wrong_answer_and_in_its_own_pieces() {
    let flags = "plain --puzzle --from-one 6147=2,0 7854=0,4";
    let text = Home::new().pipe(MASTERMIND, flags, "1234\ncheck 78__\ncheck 1234\n").stdout;
    assert_eq!(text.matches("Guess 1, 6147, would earn").count(), 1, "{text}");
}

#[test]
fn clues_that_need_more_pieces_are_told_a_way_out_that_works() {
    let run = |flags| Home::new().run(&format!("hint --duplicates {flags} 1234=0,0 5566=0,0"));
    run("--pieces 123456").assert_refused(1, "add them to --pieces");
    run("--from-one --symbols 6").assert_refused(1, "a larger --symbols");
}

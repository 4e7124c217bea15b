use serde_json::{Value, json};

use crate::home::{Home, MASTERMIND};

const CLUES: &str = "--length 4 --no-duplicates 0123=0,1 4567=1,1";

#[test]
fn a_hint_gives_the_best_guess_and_the_codes_left_as_text_or_json() {
    let home = Home::new();
    let json: Value =
        serde_json::from_str(&home.run(&format!("hint --json {CLUES}")).stdout).unwrap();
    assert_eq!(json["codes_left"], 288);
    assert_eq!(json["optimal"], true);
    assert!((3.5..4.5).contains(&json["guesses_to_go"].as_f64().unwrap()));
    let far = home.run("hint --json -n 5 --duplicates 00011=0,1").stdout;
    assert!(far.contains(r#""optimal":false"#) && !far.contains("guesses_to_go"), "{far}");
    assert!(
        home.run(&format!("hint --hard --json {CLUES}")).stdout.contains(r#""could_win":true"#)
    );
    let text = home.run(&format!("hint {CLUES}")).stdout;
    assert!(
        text.starts_with(&format!("Best guess: {} (", json["guess"].as_str().unwrap())),
        "{text}"
    );
    assert!(text.ends_with("Codes left: 288\nRules: 4 digits from 0-9, no duplicates\n"), "{text}");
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
        ("-n 4 012=0,0", "012=0,0: it needs 4 digits"),
        ("0123=0,0 012=0,0", "012=0,0: it needs 4 digits"),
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

#[test]
fn a_hint_explains_every_step_as_text_or_json() {
    let home = Home::new();
    let clues = "0139=0,0 5297=0,3";
    let sentence = "5297 earned three pegs, and 9 is out, so 5, 2 and 7 are in.";
    assert!(home.run(&format!("hint --explain {clues}")).stdout.contains(sentence));
    let json: Value =
        serde_json::from_str(&home.run(&format!("hint --explain --json {clues}")).stdout).unwrap();
    let step = json!({
        "argument": "just-enough", "clues": [2], "given": [{"digit": 9, "holds": false}], "text": sentence, "lines": [sentence],
        "finds": [{"digit": 5, "holds": true}, {"digit": 2, "holds": true}, {"digit": 7, "holds": true}],
    });
    assert_eq!(json["steps"][2], step);
    assert_eq!(json["steps"][1]["finds"][0], json!({"digit": 5, "position": 1, "holds": false}));
    home.run("hint --explain 0123=0,0 0124=0,2").assert_refused(1, "contradict");
}

#[test]
fn a_puzzle_is_made_or_read_and_a_riddle_without_one_answer_is_refused() {
    let home = Home::new();
    let json = |args: &str| {
        serde_json::from_str::<Value>(&home.run(&format!("puzzle --json {args}")).stdout).unwrap()
    };
    assert_eq!(json("-n 3 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1")["answer"], "042");
    let made = json("--grade hard");
    let clues: Vec<&str> =
        made["clues"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
    assert_eq!((&made["grade"], &json(&clues.join(" "))), (&json!("hard"), &made));

    home.run("puzzle -n 3 012=0,3").assert_refused(1, "120 and 201");
    home.run("puzzle -n 3 012=0,0").assert_refused(1, "210 codes fit");
    home.run("puzzle -n 3 012=0,0 013=0,2").assert_refused(1, "no code fits");
    home.run("puzzle -n 4 012=0,0").assert_refused(2, "it needs 4 digits");
}

#[test]
fn the_only_code_left_comes_first_and_a_game_that_counts_from_one_is_told_the_way_out() {
    let home = Home::new();
    assert!(home.run("hint -n 3 012=0A3B 120:WWW").stdout.starts_with("The secret is 201"));
    assert!(home.run("hint -n 3 --json 012=0,3").stdout.contains(r#""codes":["120","201"]"#));
    home.run("hint --symbols 6 --duplicates 1126=1,0").assert_refused(2, "add --from-one");
}

#[test]
fn an_explanation_keeps_to_ascii_if_the_config_asks() {
    let home = Home::new();
    home.write("config.toml", "ascii = true");
    let text = home.run("hint --explain 0123=1,1 4567=0,1").stdout;
    assert!(text.is_ascii() && text.contains('@'), "{text}");
}

#[test]
fn books_proves_a_small_game_writes_the_shipped_book_and_refuses_a_damaged_one() {
    let home = Home::new();
    let command = "books made -n 3 --symbols 6";
    let rules = "3 digits from 0-5, no duplicates";
    assert_eq!(
        home.run(command).stdout,
        format!("{rules}: 436 guesses, proven\n{rules}, hard: 437 guesses, proven\n")
    );
    assert_eq!(home.read("made/3x6.txt"), include_str!("../../assets/books/3x6.txt"));
    assert!(!home.path("made/3x6.lemmas").exists());
    home.write("made/3x6.txt", "012\nnonsense");
    home.run(command).assert_refused(1, "line 2 is no move");
}

#[test]
fn an_explanation_has_groups_and_a_walk_and_stops_once_the_code_is_known() {
    let home = Home::new();
    let json: Value =
        serde_json::from_str(&home.run(&format!("hint --explain --json {CLUES}")).stdout).unwrap();
    let group = json!({"digits": [8, 9], "count": 1, "clues": [1, 2], "text": "Exactly one of 8 and 9 is in."});
    assert_eq!(json["groups"][0], group);
    let fills = json!([{"digit": 6, "position": 2}, {"digit": 7, "position": 4}]);
    assert_eq!(
        (&json["walk"]["steps"][0]["clue"], &json["walk"]["steps"][0]["fills"]),
        (&json!(2), &fills)
    );
    assert_eq!(json["walk"]["code"], "1687");

    let solved = "-n 3 012=3,0";
    let json: Value =
        serde_json::from_str(&home.run(&format!("hint --explain --json {solved}")).stdout).unwrap();
    let text = home.run(&format!("hint --explain --full {solved}")).stdout;
    let last = json["steps"].as_array().unwrap().last().unwrap();
    assert!(
        last["argument"] == "digits-left" && !text.contains(last["text"].as_str().unwrap()),
        "{text}"
    );
    assert!(!home.run(&format!("hint {solved}")).stdout.contains("1.00 guesses"));
}

#[test]
fn an_explanation_walks_to_the_advised_guess_or_says_why_not() {
    let home = Home::new();
    let advice = home.json("hint --explain --json 0123=0,1");
    assert_eq!(advice["guess"], advice["walk"]["code"]);
    assert!(home.run(&format!("hint --explain {CLUES}")).stdout.contains("1568 tells more, but"));
}

#[test]
fn a_win_is_best_play_and_the_costs_and_luck() {
    let home = Home::new();
    let review = home.json("review --json -n 3 012=0,3 345=0,0 120=3,0");
    let [rating, luck] = ["rating", "luck"].map(|field| review[field].as_f64().unwrap());
    assert!((rating - (3575.0 / 720.0 + 1.0)).abs() < 1e-9 && (rating + luck - 3.0).abs() < 1e-9);
    assert!(home.json("review --json -n 3 012=0,3")["luck"].is_null());
}

#[test]
fn a_review_has_an_entry_for_each_clue_and_flags_only_what_matters() {
    let json = |args: &str| {
        serde_json::from_str::<Value>(&Home::new().run(&format!("review --json {args}")).stdout)
            .unwrap()
    };
    let review = json("-n 3 012=0,3 345=0,0 120=0,3");
    let wasted = &review["guesses"][1];
    assert_eq!((&review["skill"], review["guesses"].as_array().unwrap().len()), (&json!(50), 3));
    assert_eq!(
        ["guess", "codes_left", "cost", "exact", "cause"].map(|field| wasted[field].clone()),
        [json!("345"), json!(2), json!(1.0), json!(true), json!("told-nothing")]
    );
    assert!(wasted["better"].is_string() && review["guesses"][2]["better"].is_null());
    assert!(json("0123=4,0")["skill"].is_null());
}

#[test]
fn a_review_names_the_clues_that_cannot_be_one_game() {
    for (args, code, cause) in [
        ("0123=0,0 4567=1,1 0124=0,2", 1, "no code fits 0123=0,0 and 0124=0,2"),
        ("0123=4,0 4567=0,0", 1, "won by 0123=4,0, so nothing can follow it: leave out 4567=0,0"),
        ("-t 1 0123=0,1 4567=1,1", 2, "ends before 4567=1,1"),
        ("--hard 0123=0,1 4567=1,1", 2, "4567=1,1: in hard mode it must fit guess 1"),
    ] {
        Home::new().run(&format!("review {args}")).assert_refused(code, cause);
    }
}

#[test]
fn clues_come_from_a_pipe_unquoted_or_several_to_an_argument_and_tell_their_length() {
    let home = Home::new();
    let clean = home.run("hint 0123=0,1 4567=1,1").stdout;
    for input in ["0123=0,1\n4567=1,1\n", "\u{feff}0123 0A1B\r\n\r\n4567 1A1B", "0123=0,1 4567=1,1"]
    {
        assert_eq!(home.pipe(MASTERMIND, "hint -", input).stdout, clean, "{input}");
    }
    assert_eq!(home.run("hint 0123 0 1 4567 1 1").stdout, clean);
    assert_eq!(home.pipe(MASTERMIND, "hint", "0123=0,1").stdout, home.run("hint").stdout);
    assert_eq!(
        home.run("hint 682=1,0 614=0,1").stdout,
        home.run("hint -n 3 682=1,0 614=0,1").stdout
    );
    home.pipe(MASTERMIND, "review -", "0123=0,1\n4567 2B")
        .assert_refused(2, "line 2: '4567 2B' is no clue: B may be");
    home.pipe(MASTERMIND, "hint -", " ".repeat(2 << 20)).assert_refused(2, "limit of 1 MiB");
}

#[test]
fn a_game_that_counts_from_one_gets_the_same_advice_with_each_digit_one_higher() {
    let home = Home::new();
    let json = |args: String| serde_json::from_str::<Value>(&home.run(&args).stdout).unwrap();
    let shifted = |code: &Value| {
        code.as_str().unwrap().bytes().map(|digit| char::from(digit + 1)).collect::<String>()
    };
    for (rules, from_zero, from_one) in [
        ("--symbols 6 --duplicates", "", ""),
        ("--symbols 6 --duplicates", "0011=0,0", "1122=0,0"),
        ("--symbols 9", "012=0,0 345=1,0", "123=0,0 456=1,0"),
    ] {
        let usual = json(format!("hint --explain --json {rules} {from_zero}"));
        let own = json(format!("hint --explain --json --from-one {rules} {from_one}"));
        assert_eq!(
            (&own["guess"], &own["walk"]["code"]),
            (&shifted(&usual["guess"]).into(), &shifted(&usual["walk"]["code"]).into())
        );
        assert_eq!(own["guesses_to_go"], usual["guesses_to_go"]);
    }
    assert!(!json("puzzle --json --from-one".to_owned())["answer"].as_str().unwrap().contains('0'));
    home.run("review --from-one 012=0,0").assert_refused(2, "0 is none of the pieces 1-9");
}

#[test]
fn the_examples_at_the_top_of_the_manual_are_what_the_commands_print() {
    let manual = include_str!("../../docs/commands.md");
    let examples = manual.split("\n## ").nth(1).unwrap().split("```console\n$ mastermind ").skip(1);
    let examples: Vec<_> =
        examples.filter_map(|text| text.split("```").next()?.split_once('\n')).collect();
    assert_eq!(examples.len(), 3);
    for (args, output) in examples {
        assert_eq!(Home::new().run(args).stdout, output);
    }
}

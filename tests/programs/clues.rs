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
fn titles_headers_and_other_names_for_the_pegs_are_read() {
    let home = Home::new();
    let clean = home.run("hint 0123=0,1").stdout;
    assert!(clean.contains("Codes left: 1440"));
    for list in [
        "guess,total,misplaced\n0123,1,1",
        "0123 total 1, misplaced 1",
        "# columns: guess, cows, bulls\n0123,1,0",
        "My game\n0123 0 1",
        "Puzzle 101\n0123 0 1",
        "30 December 2026\n0123 0 1",
        "Game 1 of 3\n0123 0 1",
        "Guess,B,W\n0123,0,1",
        "guess,A,B\n0123,0,1",
        "guess,●,○\n0123,0,1",
        "Guess: 0123\n1 cows, 0 bulls",
        "0123 0 Hit 1 Blow",
        "0123 0H1B",
    ] {
        assert_eq!(home.pipe(MASTERMIND, "hint -", list).stdout, clean, "{list}");
    }
}

#[test]
fn a_header_in_unknown_words_is_quoted_and_refused() {
    Home::new()
        .pipe(MASTERMIND, "hint -", ",Kühe,Bullen\n0123,1,0")
        .assert_refused(2, "line 1: ',Kühe,Bullen' may be a header");
}

#[test]
fn a_letter_that_may_be_a_peg_is_refused_until_the_length_is_known() {
    let home = Home::new();
    let hint =
        |flag| home.pipe(MASTERMIND, &format!("hint --pieces RGBYOP {flag} -"), "R R G G B W");
    hint("--duplicates").assert_refused(2, "'R R G G B W' is no clue: a letter may be a piece");
    let clean = home.run("hint --pieces RGBYOP --preset classic RRGG=1,1").stdout;
    assert_eq!(hint("--preset classic").stdout, clean);
}

/// What a terminal shows of a game: the output, with each of the `moves` echoed after its `prompt`.
fn as_on_a_terminal(output: &str, prompt: &str, moves: &[&str]) -> String {
    let mut moves = moves.iter();
    let echoed = |part: &str| match part.strip_suffix(prompt) {
        Some(start) => {
            format!("{start}{}{}\n", prompt.replace('\n', ""), moves.next().unwrap_or(&""))
        }
        None => part.to_owned(),
    };
    output.split_inclusive(prompt).map(echoed).collect()
}

fn plain_game(args: &str, moves: &[&str]) -> String {
    let output = Home::new().pipe(MASTERMIND, args, moves.join("\n") + "\n").stdout;
    // Only a prompt ends in a space.
    as_on_a_terminal(&output, " \n", moves)
}

#[track_caller]
fn assert_reads_as(printed: &str, clues: &str) {
    let home = Home::new();
    let read = home.pipe(MASTERMIND, "review -", printed);
    assert_eq!(
        read.stdout,
        home.run(&format!("review {clues}")).stdout,
        "{}{printed}",
        read.stderr
    );
    assert_eq!(read.code, Some(0));
}

#[test]
fn a_game_of_my_mastermind_is_read_as_its_clues() {
    let moves = ["0123", "tata", "9999", "4567", "7582"];
    let program = env!("CARGO_BIN_EXE_my_mastermind");
    let game = |args| {
        let output = Home::new().pipe(program, args, moves.join("\n")).stdout;
        format!("$ ./my_mastermind {args}\n{}", as_on_a_terminal(&output, ">", &moves))
    };
    assert_reads_as(&game("-c 7582"), "--symbols 9 0123=0,1 4567=1,1 7582=4,0");
    assert_reads_as(&game("-c 7582 -t 2"), "--symbols 9 0123=0,1 4567=1,1");
}

#[test]
fn a_game_of_plain_is_read_as_its_clues_whatever_else_was_typed() {
    let start = ["n", "y", "0123", "12", "1123", "hint", "hint", "4 5 6 7", "why", "board"];
    let rest =
        ["check 75__", "hint 75__", "notes", "help", "1548", "5297", "7531", "7582", "review"];
    let game = plain_game("plain -c 7582", &[&start[..], &rest].concat());
    assert_reads_as(&game, "0123=0,1 4567=1,1 1548=1,1 5297=0,3 7531=2,0 7582=4,0");
}

#[test]
fn a_recorded_game_of_plain_is_read_without_its_ending_or_the_opponents_guesses() {
    let friends = plain_game("plain --game 5TXV1AW2GV", &["0123", "4567", "7582", "review"]);
    assert_reads_as(&friends, "0123=0,1 4567=1,1 7582=4,0");
    let duel = plain_game("plain --duel --mine 3906 -c 7582", &["0123", "-1"]);
    assert_reads_as(&duel, "0123=0,1");
}

#[test]
fn a_puzzle_of_plain_is_read_as_its_clues() {
    let clues = "682=1,0 614=0,1 206=0,2 738=0,0 780=0,1";
    assert_reads_as(&plain_game(&format!("plain --puzzle {clues}"), &["hint", "review"]), clues);
}

#[test]
fn a_game_that_the_computer_solved_is_read_as_its_clues() {
    let first_guess = Home::new().json("hint --json")["guess"].as_str().unwrap().to_owned();
    assert_reads_as(&plain_game("plain --solve", &["4 0"]), &format!("{first_guess}=4,0"));
}

#[test]
fn a_game_whose_last_guess_waits_for_its_answer_is_read_without_that_guess() {
    assert_reads_as(&plain_game("plain --solve", &["0 1"]), "0123=0,1");
}

#[test]
fn the_rules_that_our_output_states_are_used_and_flags_against_them_are_refused() {
    let home = Home::new();
    let game = "--preset classic --pieces RGBYOP RGBY=0,2 GROP=1,1";
    let review = home.run(&format!("review {game}")).stdout;
    let hint = |flags| home.pipe(MASTERMIND, &format!("hint {flags}-"), review.clone());
    assert_eq!(hint("").stdout, home.run(&format!("hint -t 10 {game}")).stdout);
    for flags in ["--no-duplicates ", "--symbols 8 ", "-t 9 ", "--from-one "] {
        hint(flags).assert_refused(2, "contradict");
    }
}

#[test]
fn a_refusal_quotes_the_line_and_its_way_out_works() {
    let hint = |list: &str| Home::new().pipe(MASTERMIND, "hint -", list);
    let list = "First guess 0123: 1 orange\n7531 2 0";
    hint(list).assert_refused(2, "line 1: 'First guess 0123: 1 orange'");
    hint(list).assert_refused(2, "Mend the line, or put # before it");
    assert_eq!(hint(&format!("# {list}")).stdout, hint("7531=2,0").stdout);
}

#[test]
fn a_game_whose_guesses_were_not_echoed_is_refused() {
    let home = Home::new();
    let output = home.pipe(MASTERMIND, "plain -c 7582 --no-duplicates --reveal", "0123\n").stdout;
    home.pipe(MASTERMIND, "hint -", output).assert_refused(2, "these pegs have no guess");
}

#[test]
fn a_review_is_read_as_its_clues_in_shapes_and_in_ascii() {
    let clues = "0123=0,1 4567=1,1 1548=1,1 5297=0,3 7531=2,0 3469=0,0 2758=0,4 7582=4,0";
    for config in ["ascii = false", "ascii = true"] {
        let home = Home::new();
        home.write("config.toml", config);
        assert_reads_as(&home.run(&format!("review {clues}")).stdout, clues);
    }
}

#[test]
fn a_review_in_letters_is_read_as_its_clues() {
    let home = Home::new();
    let command = "review --preset classic --pieces RGBYOP";
    let review = home.run(&format!("{command} RRGG=1,0 RRGG=1,0 RBBY=1,1 ROOB=4,0")).stdout;
    assert!(review.contains("ROOB"));
    assert_eq!(home.pipe(MASTERMIND, &format!("{command} -"), review.clone()).stdout, review);
}

#[test]
fn a_very_long_title_is_passed_over() {
    let home = Home::new();
    let list = "a long title ".repeat(70_000) + "\n0123=0,1";
    assert_eq!(home.pipe(MASTERMIND, "hint -", list).stdout, home.run("hint 0123=0,1").stdout);
}

#[test]
fn very_many_responses_to_one_guess_are_refused() {
    let list = "0123\n".to_owned() + &"Response: 1\n".repeat(80_000);
    Home::new().pipe(MASTERMIND, "hint -", list).assert_refused(2, "line 2: 'Response: 1'");
}

#[test]
fn a_review_of_too_many_guesses_is_refused_with_the_limit() {
    let list = "0123=0,1\n".repeat(115_000);
    Home::new().pipe(MASTERMIND, "review -", list).assert_refused(2, "at most 1000 guesses");
}

#[test]
fn a_riddle_that_no_code_fits_exits_with_1_even_if_one_clue_is_at_fault() {
    Home::new().run("puzzle --json --symbols 6 0123=0,0").assert_refused(1, "no secret gives");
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

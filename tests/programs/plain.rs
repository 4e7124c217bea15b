use crate::home::{Home, MASTERMIND};

/// What a game that ends well writes after its welcome.
fn transcript(home: &Home, flags: &str, input: &str) -> String {
    let run = home.pipe(MASTERMIND, &format!("plain {flags}"), input);
    assert_eq!((run.code, &*run.stderr), (Some(0), ""));
    run.stdout.strip_prefix("Welcome to Mastermind! Find the secret number.\n").unwrap().to_owned()
}

#[test]
fn a_whole_game_matches_byte_for_byte() {
    assert_eq!(
        transcript(&Home::new(), "--code 7582", "maybe\nNO\n1\n5297\n123\n12\n1123\n12a4\n 7582"),
        "Allow duplicate digits? (y/n) [n] \nPlease answer yes or no.\n\
         Allow duplicate digits? (y/n) [n] \nPrint the secret number? (y/n) [n] \n\
         The secret number is 7582.\nThe rules: 4 digits, no duplicates. A negative number quits.\n\
         Type help for the words that you can use, such as hint and review.\n\
         Guess 1: \nCorrect digits: 3\nIn the right position: 0\n\
         Guess 2: \nThat guess can't be played: it needs 4 digits.\n\
         Guess 2: \nThat guess can't be played: it needs 4 digits.\n\
         Guess 2: \nThat guess can't be played: 1 is repeated, and duplicates are off.\n\
         Guess 2: \nThat guess can't be played: only digits are allowed.\n\
         Guess 2: \nCorrect digits: 4\nIn the right position: 4\n\
         You found the secret number 7582 in 2 guesses.\n\
         Type review to go through the game, or press Enter to leave: \n"
    );
}

#[test]
fn the_length_is_asked_until_it_is_three_four_or_five() {
    let text = transcript(&Home::new(), "", "2\n6\nfour\n-3\n5\nYes\ny\n-1\n");
    assert_eq!(text.matches("How many digits (3, 4 or 5)? [4] \n").count(), 5);
    let secret = &text.split_once("The secret number is ").unwrap().1[..5];
    assert!(text.contains("5 digits, duplicates"), "{text}");
    assert!(
        text.ends_with(&format!("The secret number was {secret}. You made 0 guesses.\n")),
        "{text}"
    );
}

#[test]
fn empty_answers_take_the_config_but_its_symbols_and_attempts_do_not_apply() {
    let home = Home::new();
    home.write(
        "config.toml",
        "length = 3\nduplicates = true\nreveal_secret = true\nsymbols = 6\nattempts = 1",
    );
    let text = transcript(&home, "", "\n\n\n");
    assert!(
        text.starts_with("How many digits (3, 4 or 5)? [3] \nAllow duplicate digits? (y/n) [y] \n"),
        "{text}"
    );
    assert!(
        text.contains("The secret number is ") && text.contains("3 digits, duplicates."),
        "{text}"
    );
    assert!(text.contains("Guess 1: "), "{text}");
}

#[test]
fn flags_answer_their_questions_and_can_set_a_limit() {
    assert_eq!(
        transcript(&Home::new(), "--code 007 --reveal -t 1 --symbols 8", "009\n700\n007\n"),
        "The secret number is 007.\nThe rules: 3 digits from 0-7, duplicates. A negative number quits.\n\
         Type help for the words that you can use, such as hint and review.\n\
         Guess 1 of 1: \nThat guess can't be played: the digits go from 0 to 7.\n\
         Guess 1 of 1: \nCorrect digits: 3\nIn the right position: 1\n\
         The secret number was 007. You made 1 guess.\n\
         Type review to go through the game, or press Enter to leave: \n"
    );
}

#[test]
fn a_negative_number_or_the_end_of_input_quits() {
    for end in ["", "-1\n007\n", "-99999999999999999999999\n007\n"] {
        let text = transcript(&Home::new(), "--code 007 --reveal", &("123\n".repeat(12) + end));
        assert!(
            text.ends_with(
                "Guess 13: \nThe secret number was 007. You made 12 guesses.\n\
            Type review to go through the game, or press Enter to leave: \n"
            ),
            "{text}"
        );
    }
    assert_eq!(transcript(&Home::new(), "", ""), "How many digits (3, 4 or 5)? [4] \n");
}

#[test]
fn game_flags_before_the_command_are_refused_rather_than_ignored() {
    Home::new().run("-n 5 plain").assert_refused(2, "after the command");
}

#[test]
fn the_words_hint_and_review_ask_the_coach_in_words_alone() {
    let text = transcript(
        &Home::new(),
        "--code 7582 --no-duplicates --reveal",
        "0 1 2 3\nHint\nhint\nhint\n4 567\ncheck 57__\nhint\nhint 57__\nnotes\n7582\nreview\n",
    );
    for sentence in [
        "Rule for the second guess: keep one digit of the first guess, move it, and",
        "5 7 blank blank can't be the secret",
        "4567, would earn two misplaced pegs, but it earned one exact peg and one misplaced peg",
        "To repair it, ",
        "exactly one of 8 and 9",
        "Your notes",
        "the best guess is ",
        "Guess 2, 4567. ",
        "your choices before the help cost",
    ] {
        assert!(text.contains(sentence), "{text}");
    }
    assert!(text.is_ascii());
}

#[test]
fn a_daily_is_saved_resumed_and_recorded_and_help_asks_first() {
    let home = Home::new();
    let play =
        |flags: &str, input: &str| home.pipe(MASTERMIND, &format!("plain {flags}"), input).stdout;
    let ten_guesses = "0123\n1234\n2345\n3456\n4567\n5678\n6789\n7890\n8901\n9012\n";
    let shown = Home::new().pipe(MASTERMIND, "plain --daily", ten_guesses).stdout;
    let secret = &shown.split_once("ecret number ").unwrap().1.trim_start_matches("was ")[..4];
    let wrong = if secret == "0123" { "4567" } else { "0123" };

    assert!(play("--daily", &format!("{wrong}\nhint\n\n-1\n")).ends_with("The game is saved.\n"));
    let id = &shown.split_once("--game ").unwrap().1[..10];
    assert!(play(&format!("--game {id}"), &format!("{secret}\n")).contains("in 2 guesses."));
    let again = play("--daily", "");
    for line in ["in 2 guesses.\nThe coach found it in ", "Streak: 1 day\n", "none, none, 2\n"] {
        assert!(again.contains(line), "{again}");
    }
    assert!(
        home.run("stats").stdout.starts_with("Found the secret in 1 of 1 game. Daily streak 1")
    );
}

#[test]
fn a_puzzle_gives_hints_until_the_code_is_known_and_its_proof_on_request() {
    let run = |input: &str| {
        Home::new().pipe(MASTERMIND, "plain --puzzle --grade hard -n 3", input).stdout
    };
    assert!(run(&"hint\n".repeat(60)).contains("Every place is known now"));
    assert!(run("review\n").contains("Suppose "));
    let home = Home::new();
    let every_code = (0..1000).map(|code| format!("{code:03}\n")).collect::<Vec<_>>().concat();
    assert!(home.pipe(MASTERMIND, "plain --puzzle -n 3", every_code).stdout.contains("Solved: "));
    assert!(home.run("stats").stdout.contains("Puzzles solved: 1 easy"));
}

#[test]
fn a_review_before_any_guess_is_no_help_and_the_legend_comes_with_the_first_real_one() {
    let daily = Home::new();
    let text = daily.pipe(MASTERMIND, "plain --daily", "review\n-1\n").stdout;
    assert!(text.contains("no guess to review") && !text.contains("streak"), "{text}");
    assert!(!text.contains("saved."), "an untouched daily leaves no mark: {text}");

    let text = transcript(
        &Home::new(),
        "-c 7582 --no-duplicates --reveal",
        "review\n0123\nreview\nhint\n",
    );
    assert_eq!(text.matches("Each correct digit earns a peg").count(), 1, "{text}");
}

#[test]
fn the_course_is_taken_in_words_and_goes_on_where_it_was_left() {
    let home = Home::new();
    let answers = include_str!("../fixtures/v3/course.jsonl");
    home.write(".local/share/mastermind/course.jsonl", answers);
    let run = home.pipe(MASTERMIND, "plain --learn", "5 in\nin 0123456789\n-1\n");
    for sentence in [
        "pegs (learnt), one-clue,",
        "One clue: ",
        "Write in or out before",
        "Your mark that ",
        "The count starts again",
    ] {
        assert!(run.stdout.contains(sentence), "{run:?}");
    }
    assert!(run.stdout.is_ascii());
    let recorded = home.read(".local/share/mastermind/course.jsonl");
    assert!(
        recorded
            .strip_prefix(answers)
            .unwrap()
            .ends_with("\"status\":\"wrong\",\"skill\":\"one-clue\"}\n")
    );
}

#[test]
fn an_unknown_skill_gets_the_list_of_names() {
    for command in ["learn", "plain --learn"] {
        let names = "pegs, one-clue, counting, fitting, opening, splitting, supposing";
        Home::new().run(&format!("{command} luck")).assert_refused(2, names);
    }
}

#[test]
fn a_shared_puzzle_is_played_in_words() {
    let command = "plain --puzzle 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1";
    let text = Home::new().pipe(MASTERMIND, command, "042\n").stdout;
    assert!(
        text.contains("Guess 3, 206: two misplaced pegs.") && text.contains("Solved"),
        "{text}"
    );
    Home::new().run("plain 682=1,0").assert_refused(2, "go with --puzzle");
}

#[test]
fn the_words_help_board_and_quit_are_understood_and_any_other_points_to_the_help() {
    let text = transcript(
        &Home::new(),
        "-c 7582 --no-duplicates --reveal",
        "0123\nwhat\n?\nHELP\nboard\nquit\n",
    );
    assert_eq!(text.matches("board, for the guesses so far.").count(), 2, "{text}");
    for sentence in
        ["no word that I know. Type help", "Guess 1, 0123: one misplaced peg.", "You made 1 guess."]
    {
        assert!(text.contains(sentence), "{text}");
    }
}

#[test]
fn leaving_a_puzzle_keeps_it_and_its_answer() {
    let home = Home::new();
    let command = "plain --puzzle 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1";
    let left = home.pipe(MASTERMIND, command, "hint\nquit\n").stdout;
    assert!(left.contains("The puzzle is saved.") && !left.contains("042"), "{left}");
    assert!(home.pipe(MASTERMIND, command, "notes\n").stdout.contains("3, 7 and 8 are out"));
}

#[test]
fn a_new_puzzle_that_was_left_is_resumed_unless_the_flags_ask_for_another() {
    let home = Home::new();
    let [first, again, other] = ["", "", " -n 3"]
        .map(|flags| home.pipe(MASTERMIND, &format!("plain --puzzle{flags}"), "quit\n").stdout);
    assert!(first == again && other.contains("3 digits"), "{first}{again}{other}");
}

#[test]
fn a_game_that_is_recorded_refuses_a_repeated_guess() {
    let text = Home::new().pipe(MASTERMIND, "plain --game 5TXV1AW2GV", "0123\n0123\n").stdout;
    assert!(text.contains("it was already guess 1"), "{text}");
}

#[test]
fn the_computer_breaks_a_code_from_pegs_in_any_spelling_and_finds_a_wrong_answer() {
    let solve = |answers: &str| Home::new().pipe(MASTERMIND, "plain --solve -n 3", answers).stdout;
    for pegs in ["0 3", "03", "0,3", "0A3B", "WWW", "three misplaced pegs", "012=0,3"] {
        let text = solve(&format!("{pegs}\n0 3\n3 0\n"));
        assert!(
            text.contains("My guess is 012.\n")
                && text.ends_with("Your code is 201, found in 3 guesses.\n"),
            "{text}"
        );
    }
    assert!(solve("2 1\n").contains("No code gives"));
    assert!(solve("0 0\nundo\n3 0\n").contains("Your code is 012, found in 1 guess."));
    assert!(
        solve("0 3\n0 0\n345\n").contains("Answer 1 was wrong: against 345, 012 earns no pegs.")
    );
}

#[test]
fn practice_deals_the_costly_guess_of_a_game_and_keeps_its_score_between_runs() {
    let home = Home::new();
    let ending = home
        .pipe(MASTERMIND, "plain --game 5TXV1AW2GV", "0123\n4567\n1548\n5297\n7582\nreview\n")
        .stdout;
    for line in ["To practise: mastermind plain --learn practice", "the coach finds this secret in"]
    {
        assert!(ending.contains(line), "{ending}");
    }
    let first = home.pipe(MASTERMIND, "plain --learn practice", "6591\n").stdout;
    for line in [
        "You played 5297,",
        "Best: no guess does better than 6591.",
        "5297 makes groups of 11, 9, 6 and",
        "Later guesses: 1 of 1 good.",
    ] {
        assert!(first.contains(line), "{first}");
    }
    let second = home.pipe(MASTERMIND, "plain --learn practice", "0123\n").stdout;
    assert!(!second.contains("You played 5297,") && second.contains("Later guesses: "), "{second}");
}

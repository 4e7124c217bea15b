//! Saves, statistics, the daily puzzle and challenges.

use std::process::Command;

use rustix::process::Signal;
use serde_json::Value;

use crate::home::{HISTORY, Home, MASTERMIND};
use crate::terminal::Terminal;

const SAVED: &str = "The game is saved. Run mastermind to resume it.";
const PAST_DAILY: &str = "daily 2000-02-29";

fn stats(home: &Home) -> Value {
    serde_json::from_str(&home.run("stats --json").stdout).unwrap()
}

fn after_one_guess(home: &Home) -> Terminal {
    let mut terminal = Terminal::start(home, "--code 007 -t 7");
    terminal.send("123\r").wait_for("Guess 2 of 7");
    terminal
}

#[test]
fn a_saved_game_is_resumed_under_its_own_rules_with_its_notes_and_its_mark() {
    let home = Home::new();
    assert_eq!(after_one_guess(&home).send("rr\t1 \tqq").finish(), SAVED);
    Terminal::start(&home, "-n 5").send("q").finish();
    Terminal::start(&home, PAST_DAILY).send("q").finish();

    home.write("config.toml", "length = 5\nreveal_secret = true");
    let mut terminal = Terminal::start(&home, "");
    for text in
        ["Resumed", "3 digits, duplicates", "Guess 2 of 7", "in? ·  x", "with help", "?   ?   ?"]
    {
        terminal.wait_for(text);
    }
    assert_eq!(terminal.send("007\rq").finish(), "You found the secret number 007 in 2 guesses.");
    assert_eq!(stats(&home)["games"], 1);
    Terminal::start(&home, "").wait_for("Codebreaker").send("q").finish();
}

#[test]
fn no_signal_loses_a_guess() {
    for signal in [Signal::TERM, Signal::HUP, Signal::KILL] {
        let home = Home::new();
        let mut terminal = after_one_guess(&home);
        terminal.signal(signal);
        terminal.wait_for_the_end();
        Terminal::start(&home, "").wait_for("Guess 2 of 7").send("qg").finish();
        assert_eq!(stats(&home)["games"], 1);
    }
}

#[test]
fn a_game_that_is_open_in_one_window_is_not_resumed_in_another() {
    let home = Home::new();
    let mut first = after_one_guess(&home);
    Terminal::start(&home, "").wait_for("Codebreaker").send("q").finish();
    first.send("s\r").wait_for("saved for later");
    Terminal::start(&home, "").wait_for("Guess 2 of 7").send("\x03").finish();
}

#[test]
fn a_damaged_save_or_an_unwritable_folder_gives_a_warning_and_the_game_plays_on() {
    let home = Home::new();
    home.write(".local/share/mastermind/saves/cut.json", "{\"version\":1,\"key\":\"0");
    Terminal::start(&home, "")
        .wait_for("Set a damaged save aside")
        .send("\r")
        .wait_for("Guess 1 of 10");

    let home = Home::new();
    home.write(".local", "a file where the folder should be");
    let mut terminal = after_one_guess(&home);
    terminal
        .wait_for("Games can't be saved")
        .send("007\r")
        .wait_for("Found in 2")
        .send("q")
        .finish();
}

#[test]
fn the_daily_ignores_the_config_and_once_finished_shows_its_result() {
    let home = Home::new();
    home.write("config.toml", "length = 3\nattempts = 2\nreveal_secret = true");
    let mut terminal = Terminal::start(&home, PAST_DAILY);
    terminal.wait_for("Daily 2000-02-29").wait_for("Guess 1 of 10").wait_for("?   ?   ?   ?");
    terminal.send("6037\rq").finish();
    Terminal::start(&home, PAST_DAILY)
        .wait_for("already")
        .wait_for("Found in 1")
        .send("q")
        .finish();
    let stats = stats(&home);
    assert_eq!([&stats["games"], &stats["rule_sets"][0]["won"], &stats["best_streak"]], [1, 1, 0]);
}

#[test]
fn the_day_is_the_local_one() {
    let today_in = |zone| {
        let mut command = Command::new(MASTERMIND);
        command.args(["daily", "9999-01-01"]).env_clear().env("TZ", zone);
        let home = Home::new();
        let refusal = command.env("HOME", home.root()).current_dir(home.root()).output().unwrap();
        String::from_utf8(refusal.stderr).unwrap().split_once("today is").unwrap().1.to_owned()
    };
    // They are 26 hours apart, so their dates always differ.
    assert!(today_in("WEST+12") < today_in("EAST-14"));
}

#[test]
fn a_daily_says_so_if_it_has_to_go_by_utc() {
    let home = Home::new();
    let script = "TZ=Nowhere/Land \"$0\" plain --daily </dev/null";
    assert!(Terminal::shell(&home, script).finish().contains("The daily goes by UTC, because"));
}

#[test]
fn a_future_or_impossible_date_is_refused() {
    Home::new().run("daily 9999-01-01").assert_refused(2, "not out yet");
    for date in ["2026-02-30", "yesterday", "26-12-25", "2020-01-01T10:00"] {
        Home::new().run(&format!("daily {date}")).assert_refused(2, "YYYY-MM-DD");
    }
}

#[test]
fn a_copied_challenge_plays_the_same_game_and_a_replay_is_counted_apart() {
    let home = Home::new();
    let friend = Home::new();
    let mut terminal = after_one_guess(&home);
    let screen = terminal.send("007\rc").wait_for("Copied").text();
    let id = screen.split_once("mastermind --game ").unwrap().1[..10].to_lowercase();
    assert!(terminal.send("q").finish().to_lowercase().contains(&id));
    assert!(terminal.bytes.windows(7).any(|bytes| bytes == b"\x1b]52;c;"));

    for _ in 0..2 {
        let mut terminal = Terminal::start(&friend, &format!("--game {id}"));
        terminal.wait_for("Guess 1 of 7").send("007\r").wait_for("Found in 1").send("q").finish();
    }
    let tally = &stats(&friend)["rule_sets"][0];
    assert_eq!([&tally["played"], &tally["apart"]], [1, 1]);
    home.run(&format!("--game {id} -n 4")).assert_refused(2, "cannot be used with");
    home.run(&format!("--game {}", &id[1..])).assert_refused(2, "10 letters and digits");
}

#[test]
fn stats_are_printed_from_the_history_with_a_warning_for_a_damaged_line() {
    let home = Home::new();
    assert_eq!(home.run("stats").stdout, "No games yet. Daily streak 0, best 0.\n");
    home.write(HISTORY, ["torn\n", include_str!("../fixtures/v1/history.jsonl")].concat());
    let run = home.run("stats");
    assert!(
        run.stdout
            .contains("4 digits, no duplicates, 10 attempts\n  You get a rating once you finish three games without help.\n  Found the secret in 2 of 3 games"),
        "{run:?}"
    );
    assert!(run.stderr.starts_with("warning: Skipped 1 line as damaged"), "{run:?}");
}

#[test]
fn a_win_after_a_look_at_a_friends_secret_is_not_counted_as_unassisted() {
    for (flags, keys, counted) in
        [("", "q", 1), ("", "\x03", 1), ("", "ryqq", 0), ("", "h\x03", 0), ("--reveal", "qq", 0)]
    {
        let home = Home::new();
        let left =
            Terminal::start(&home, &format!("--game 5TXV1AW2GV {flags}")).send(keys).finish();
        assert!(counted == 0 || left.is_empty(), "{left}");
        Terminal::start(&home, "--game 5TXV1AW2GV").send("7582\rq").finish();
        assert_eq!(
            [&stats(&home)["games"], &stats(&home)["rule_sets"][0]["won"]],
            [1, counted],
            "{keys}"
        );
    }
}

const LOCK: &str = "puzzle -n 3 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1";

#[test]
fn a_puzzle_resumes_with_its_notes_after_control_c_or_a_kill() {
    let home = Home::new();
    assert_eq!(Terminal::start(&home, LOCK).send("\t0 \x03").finish(), SAVED);
    let mut resumed = Terminal::start(&home, "");
    resumed.wait_for("Easy puzzle").send("\t1 ").wait_for("in? x [x]").signal(Signal::KILL);
    resumed.wait_for_the_end();
    Terminal::start(&home, LOCK)
        .wait_for("in? x  x")
        .send("042\r")
        .wait_for("Solved")
        .send("q")
        .finish();
    Terminal::start(&home, "").wait_for("Codebreaker").send("q").finish();
    assert_eq!([&stats(&home)["puzzles"]["easy"], &stats(&home)["puzzles_assisted"]], [1, 0]);
}

#[test]
fn a_puzzle_that_is_solved_after_its_answer_was_shown_is_assisted() {
    let home = Home::new();
    Terminal::start(&home, LOCK).send("ry").wait_for("The secret is 042").send("q").finish();
    Terminal::start(&home, LOCK).send("042\r").wait_for("Solved").send("q").finish();
    assert_eq!([&stats(&home)["puzzles"]["easy"], &stats(&home)["puzzles_assisted"]], [1, 1]);
}

#[test]
fn damage_among_the_puzzles_gets_the_warning_that_the_history_gives() {
    let home = Home::new();
    let solved = include_str!("../fixtures/v2/puzzles.jsonl");
    home.write(
        ".local/share/mastermind/puzzles.jsonl",
        [solved, "{\"version\":9}\n", &solved[..30]].concat(),
    );
    let run = home.run("stats");
    assert!(run.stderr.contains("Skipped 1 line as damaged, first line 3 of "), "{run:?}");
    assert!(run.stderr.contains("1 line from a newer version") && run.stdout.contains("1 easy"));
}

#[test]
fn a_puzzle_is_open_in_one_window_only() {
    let home = Home::new();
    let _first = Terminal::start(&home, LOCK);
    home.run(&format!("plain --{LOCK}")).assert_refused(1, "that puzzle is open in another window");
}

#[test]
fn plain_says_saved_only_of_what_is() {
    let home = Home::new();
    let script = format!("ulimit -f 0; printf 'hint\\nquit\\n' | \"$0\" plain --{LOCK}");
    assert!(Terminal::shell(&home, &script).finish().ends_with("The puzzle could not be saved."));
}

#[test]
fn a_flag_that_would_spoil_todays_daily_asks_first() {
    let shown = Home::new().pipe(
        MASTERMIND,
        "plain --daily",
        "0123\n1234\n2345\n3456\n4567\n5678\n6789\n7890\n8901\n9012\n",
    );
    let flags = format!("--game {} --reveal", &shown.stdout.split_once("--game ").unwrap().1[..10]);
    let declined = Home::new().pipe(MASTERMIND, &format!("plain {flags}"), "n\n").stdout;
    assert!(
        declined.contains("Take it?") && !declined.contains("The secret number is"),
        "{declined}"
    );
    let home = Home::new();
    Terminal::shell(&home, &format!("\"$0\" {flags}"))
        .wait_for("Take it?")
        .wait_for("?   ?   ?")
        .send("y")
        .wait_for("with help");
}

#[test]
fn a_game_has_one_rating_at_its_end_in_its_review_in_the_json_and_in_the_statistics() {
    let home = Home::new();
    let game = "1234\n5678\n6243\n6247\nreview\n";
    let text = home.pipe(MASTERMIND, "plain --game XED76GQ335", game).stdout;
    let review = home.json("review --json 1234=1,1 5678=0,2 6243=3,0 6247=4,0");
    let rating = review["rating"].as_f64().unwrap();
    assert_eq!(text.matches(&format!("{rating:.2}")).count(), 2, "{rating} {text}");

    let line = home.read(HISTORY).replace("shared", "random");
    let with_key = |key: &str| line.replacen("\"key\":\"00", &format!("\"key\":\"{key}"), 1);
    home.write(HISTORY, ["01", "02", "03"].map(with_key).concat());
    assert_eq!(stats(&home)["rule_sets"][0]["rating"], review["rating"]);
}

#[test]
fn a_damaged_cache_of_ratings_changes_no_figure() {
    let home = Home::new();
    home.write(HISTORY, include_str!("../fixtures/v5/history.jsonl"));
    let fresh = stats(&home);
    let cache = ".local/share/mastermind/ratings.cache";
    let written = home.read(cache);
    assert_eq!((stats(&home), home.read(cache)), (fresh.clone(), written.clone()));
    home.write(cache, &written[..written.len() / 2]);
    assert_eq!(stats(&home), fresh);
}

#[test]
fn a_code_that_you_set_yourself_does_not_count_when_you_paste_its_challenge() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "");
    terminal.send("kkk\x1b[C\r7582\rc");
    let screen = terminal.wait_for("mastermind --game ").text();
    let id = &screen.split_once("mastermind --game ").unwrap().1[..10];
    terminal.send("q").finish();
    assert_eq!(stats(&home)["games"], 0);

    let text = home.pipe(MASTERMIND, &format!("plain --game {id}"), "7582\n").stdout;
    assert!(text.contains("You chose the secret"), "{text}");
    assert_eq!(stats(&home)["rule_sets"][0]["played"], 0);
}

#[test]
fn flags_resume_the_open_game_of_their_rules_unless_they_choose_or_reveal_the_secret() {
    let home = Home::new();
    Terminal::start(&home, "-n 5").send("01234\r").wait_for("Guess 2 of").send("\x03").finish();
    for (flags, row) in [("-n 5", 2), ("-n 3", 1), ("-n 5 --reveal", 1), ("-c 56789", 1)] {
        Terminal::start(&home, flags).wait_for(&format!("Guess {row} of")).send("\x03").finish();
    }
}

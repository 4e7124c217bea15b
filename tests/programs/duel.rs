use rustix::process::Signal;
use serde_json::json;

use crate::home::{HISTORY, Home, MASTERMIND};
use crate::terminal::Terminal;

const DUEL: &str = "--opponent adept --mine 3906 -c 7582";

#[test]
fn a_duel_in_words_goes_round_by_round_and_resumes_where_it_was_left() {
    let home = Home::new();
    let play = |flags: &str, input: &str| {
        home.pipe(MASTERMIND, &format!("plain --duel{flags}"), input).stdout
    };
    let first = play(&format!(" {DUEL}"), "0123\nquit\n");
    let turn = first.lines().find(|line| line.starts_with("The adept guesses ")).unwrap();
    let second = play("", "7582\n");
    assert!(second.contains(turn) && second.contains("This duel does not count."), "{second}");
    let tally = &home.json("stats --json")["rule_sets"][0];
    assert_eq!(
        [&tally["games"], &tally["duels"], &tally["rating"]],
        [&json!(1), &json!({}), &json!(null)]
    );
}

#[test]
fn a_duel_that_counts_is_in_the_record_against_its_opponent() {
    let home = Home::new();
    let every_code: String =
        (100..666).map(|code| format!("{code}\n")).collect::<Vec<_>>().concat();
    let flags = "plain --duel --opponent Novice -n 3 --symbols 6 -t 2";
    let text = home.pipe(MASTERMIND, flags, format!("011\n\n{every_code}")).stdout;
    assert!(text.contains("That can't be your code: 1 is repeated"), "{text}");
    let stats = home.json("stats --json");
    let score = stats["rule_sets"][0]["duels"]["novice"].as_object().unwrap();
    assert_eq!(
        ["won", "drawn", "lost"].iter().filter_map(|&key| score[key].as_u64()).sum::<u64>(),
        1
    );
}

#[test]
fn a_duel_resumes_after_a_kill_with_the_same_board() {
    let home = Home::new();
    let rows = |terminal: &mut Terminal| {
        let screen = terminal.wait_until("the first round", has_a_round).text();
        screen.lines().find(|line| line.contains("1440")).unwrap().trim().to_owned()
    };
    let mut terminal = Terminal::start(&home, &format!("duel {DUEL}"));
    let before = rows(terminal.send("0123\r"));
    terminal.signal(Signal::KILL);
    terminal.wait_for_the_end();
    assert_eq!(rows(&mut Terminal::start(&home, "")), before);
}

#[test]
fn a_bad_code_or_an_unknown_opponent_is_refused() {
    for command in ["duel", "plain --duel"] {
        let run = |flags| Home::new().run(&format!("{command} {flags}"));
        run("--opponent wizard").assert_refused(2, "novice, apprentice, adept, coach");
        run("--mine 1123").assert_refused(
            2,
            "--mine 1123 is no code of 4 digits from 0-9, no duplicates: 1 is repeated",
        );
    }
}

#[test]
fn analyze_plays_each_opponent_against_every_secret() {
    let total = |name| {
        let text = Home::new().run(&format!("analyze -n 3 --strategy {name}")).stdout;
        assert!(text.contains("Secrets: 720\n"), "{text}");
        text.split_once("Total guesses: ").unwrap().1[..4].parse::<u32>().unwrap()
    };
    let totals = ["coach", "adept", "apprentice", "novice"].map(total);
    assert!(totals[0] == 3575 && totals.is_sorted(), "{totals:?}");
}

/// Saves a duel that counts, in which the coach is to find 4567 and the player 7582.
fn save_a_duel(home: &Home) {
    let save = r#"{"version":4,"key":"0068b0a079bc95c2","id":"5TXV1AW2GV","origin":"random",
        "guesses":[],"duel":{"opponent":"coach","mine":"4567","guesses":[]}}"#;
    home.write(".local/share/mastermind/saves/0068b0a079bc95c2.json", save);
}

#[test]
fn a_lost_duel_counts_at_once_and_only_once_whatever_comes_after() {
    let home = Home::new();
    save_a_duel(&home);
    let losses = || home.json("stats --json")["rule_sets"][0]["duels"]["coach"]["lost"].clone();
    let slow = "0123\nhint\n0124\n0125\n0126\n0127\n0128\n0129\nquit\n";
    let text = home.pipe(MASTERMIND, "plain --duel", slow).stdout;
    assert!(text.contains("no help in a duel until it is decided"), "{text}");
    assert!(
        text.contains("The match: level at 0-0.") && text.contains("The match: you trail 0-1.")
    );
    assert_eq!(losses(), 1);
    assert_eq!(
        home.json("stats --json")["rule_sets"][0]["matches"],
        json!({"coach": {"won": 0, "lost": 0, "open": {"you": 0, "opponent": 1}}})
    );

    let text = home.pipe(MASTERMIND, "plain --duel", "hint\n7582\n").stdout;
    assert!(text.contains("You trail 0-1 in the match.") && !text.contains("no help"), "{text}");
    assert_eq!([losses(), home.json("stats --json")["games_assisted"].clone()], [1, 1]);
}

#[test]
fn a_chosen_code_never_resumes_a_duel_that_counts() {
    let home = Home::new();
    save_a_duel(&home);
    let text = home.pipe(MASTERMIND, "plain --duel -c 7582", "").stdout;
    assert!(text.starts_with("Your code of"), "{text}");
}

#[test]
fn a_full_disk_is_warned_of_once() {
    let home = Home::new();
    let script = format!(
        "ulimit -f 0; printf '0123\\n0124\\n0125\\n' | \"$0\" plain --duel {DUEL} 2>&1 | grep -c warning"
    );
    assert_eq!(Terminal::shell(&home, &script).finish(), "1");
}

#[test]
fn the_duel_after_a_resumed_one_keeps_its_rules_and_its_hard_mode() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "duel --preset classic --hard --mine 0011 -c 5432");
    terminal.send("0000\r").wait_for("Guess 2").send("\x03").finish();
    let mut terminal = Terminal::start(&home, "");
    terminal.send("5432\r").wait_for("Found in 2").send("n").wait_for("Guess 1 of 10");
    assert!(terminal.text().contains("0-5, duplicates (hard)"), "{}", terminal.text());
}

#[test]
fn quit_at_the_question_before_help_leaves_the_game() {
    let text = Home::new().pipe(MASTERMIND, "plain --daily", "hint\nquit\n0123\n").stdout;
    assert!(text.contains("(y/n)") && !text.contains("Correct digits"), "{text}");
}

#[test]
fn another_code_of_ones_own_does_not_skip_an_open_duel() {
    let home = Home::new();
    save_a_duel(&home);
    let duel = |mine, input| {
        home.pipe(MASTERMIND, &format!("plain --duel --opponent coach --mine {mine}"), input).stdout
    };
    duel("4567", "0123\nquit\n");
    let text = duel("0124", "");
    assert!(
        text.contains("Guess 1 was 0123") && text.contains("must end before the next"),
        "{text}"
    );
}

#[test]
fn a_duel_is_open_in_one_window_only() {
    let home = Home::new();
    let _first = Terminal::start(&home, "duel");
    home.run("plain --duel").assert_refused(1, "open in another window");
}

#[test]
fn home_sees_at_the_next_key_that_another_window_has_ended_the_open_duel() {
    let home = Home::new();
    save_a_duel(&home);
    let mut first = Terminal::start(&home, "");
    first.send("0123\r").wait_until("the first round", has_a_round);
    let mut second = Terminal::start(&home, "");
    second.wait_for("Resume");
    first.send("qg").finish();
    second.send("j").wait_for("you trail 0-1");
    assert!(!second.text().contains("Resume"), "{}", second.text());
}

#[test]
fn a_key_on_home_waits_for_a_long_history() {
    let home = Home::new();
    let game = include_str!("../fixtures/v5/history.jsonl").lines().nth(1).unwrap();
    let with_key = |key| game.replace("0068f3a2c4d14007", &format!("{key:016x}")) + "\n";
    home.write(HISTORY, (0..20_000).map(with_key).collect::<String>());
    save_a_duel(&home);
    let mut holder = Terminal::start(&home, "");
    holder.wait_for("The coach");
    // The open duel is with the coach. Without the records, home would offer the novice.
    Terminal::start(&home, "").send("jj\r").wait_for("open in another window");
}

/// Whether both boards have counted the codes that are left after their first guess.
fn has_a_round(screen: &str) -> bool {
    let ends_in_a_count = |line: &str| {
        line.trim_end_matches([' ', '│']).ends_with(|last: char| last.is_ascii_digit())
    };
    screen.lines().any(|line| line.contains("1440 │ │") && ends_in_a_count(line))
}

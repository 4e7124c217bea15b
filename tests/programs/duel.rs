use std::fs;

use rustix::process::Signal;
use serde_json::json;

use crate::home::{Home, MASTERMIND};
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
        let screen = terminal.wait_for("codes left.").wait_for("1440│ │").text();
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

#[test]
fn help_after_a_duel_is_lost_asks_nothing_and_does_not_take_the_loss_back() {
    let home = Home::new();
    let flags = "plain --duel --opponent coach --mine 4567 -c 9876 -t unlimited";
    let slow: String =
        (3..10).map(|last| format!("012{last}\n021{last}\n")).collect::<Vec<_>>().concat();
    home.pipe(MASTERMIND, flags, slow + "quit\n");
    // Only a random secret counts.
    let mut saves = fs::read_dir(home.path(".local/share/mastermind/saves")).unwrap();
    let save = saves.next().unwrap().unwrap().path();
    fs::write(&save, fs::read_to_string(&save).unwrap().replace("chosen", "random")).unwrap();
    let text = home.pipe(MASTERMIND, "plain --duel -t unlimited", "hint\n9876\n").stdout;
    assert!(text.contains("The coach wins") && !text.contains("not count"), "{text}");
    let tally = &home.json("stats --json")["rule_sets"][0];
    assert_eq!([&tally["duels"]["coach"]["lost"], &tally["played"]], [&json!(1), &json!(0)]);
}

#[test]
fn quit_at_the_question_before_help_leaves_the_duel() {
    let text =
        Home::new().pipe(MASTERMIND, "plain --duel --mine 4567", "hint\nquit\n0123\n").stdout;
    assert!(text.contains("(y/n)") && !text.contains("Correct digits"), "{text}");
}

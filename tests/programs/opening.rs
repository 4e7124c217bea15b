//! Every way in opens the same game.

use crate::home::{Home, MASTERMIND};
use crate::terminal::Terminal;

/// The `plain` flags and the moves that leave a game open, and the ways back into it: the
/// arguments of the full screen, and the keys that choose its row on home.
const OPEN_GAMES: [(&str, &str, &str); 5] = [
    ("--play", "--length 4", "Play"),
    ("--daily", "daily", "Daily"),
    ("--duel --opponent coach --mine 3906", "duel", "Duel"),
    ("--duel --mine 3906 -c 7582", "duel", "Duel"),
    ("--game 5TXV1AW2GV", "--game 5TXV1AW2GV", "Resume"),
];

#[test]
fn plain_the_flags_and_home_all_resume_the_open_game() {
    for (plain, flags, row) in OPEN_GAMES {
        let home = Home::new();
        home.pipe(MASTERMIND, &format!("plain {plain}"), "9876\nquit\n");

        let again = plain.split(" --opponent").next().unwrap().split(" --mine").next().unwrap();
        let text = home.pipe(MASTERMIND, &format!("plain {again}"), "").stdout;
        assert!(
            text.contains("Resumed your open") && text.contains("Guess 1 was 9876"),
            "{plain}: {text}"
        );

        for args in ["", flags] {
            let mut terminal = Terminal::start(&home, args);
            terminal.wait_for("Resumed your open").wait_for("Guess 2 of 10");
            terminal.click("Esc back").wait_for("▸ Resume");
            terminal
                .click(&format!("{row}  "))
                .wait_for("Resumed your open")
                .wait_for("Guess 2 of 10");
            terminal.send("\x03").finish();
        }
    }
}

#[test]
fn plain_play_is_rated_and_bare_plain_is_not_recorded() {
    let home = Home::new();
    home.pipe(MASTERMIND, "plain -n 3 --no-duplicates -t 1", "n\n012\n");
    assert_eq!(home.json("stats --json")["games"], 0);
    let text = home.pipe(MASTERMIND, "plain --play -n 3 -t 1", "012\n").stdout;
    assert!(text.contains("This game rates"), "{text}");
    assert_eq!(home.json("stats --json")["rule_sets"][0]["played"], 1);
}

#[test]
fn plain_says_that_a_resumed_duel_is_not_in_hard_mode() {
    let home = Home::new();
    home.pipe(MASTERMIND, "plain --duel", "\n0123\nquit\n");
    assert!(home.run("plain --duel --hard").stdout.contains("It was not begun in hard mode."));
}

#[test]
fn a_puzzle_that_was_only_looked_at_leads_home_and_can_be_dismissed() {
    let home = Home::new();
    home.pipe(MASTERMIND, "plain --puzzle", "quit\n");
    let mut terminal = Terminal::start(&home, "");
    terminal.wait_for("Resume").click("Resume").wait_for("Exactly one code fits these");
    terminal.send("n\x03").finish();
    let mut terminal = Terminal::start(&home, "");
    assert!(!terminal.wait_for("0 of 7").text().contains("Resume"));
}

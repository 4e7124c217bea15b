use rustix::process::Signal;

use crate::home::Home;
use crate::terminal::Terminal;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";

#[test]
fn a_whole_game_by_digits() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--code 7582");
    terminal.send("4567\r").wait_for("Guess 1: two digits correct, one in");
    terminal.send("7582\r").wait_for("Found in 2");
    assert_eq!(terminal.send("q").finish(), "You found the secret number 7582 in 2 guesses.");
}

#[test]
fn a_whole_game_by_arrows_alone() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--code 091");
    terminal.send(&[UP, RIGHT, DOWN, RIGHT, UP, UP, "\r"].concat()).wait_for("Found in 1");
    assert_eq!(terminal.send("\x03").finish(), "You found the secret number 091 in 1 guess.");
}

#[test]
fn a_whole_game_with_notes_and_its_review_by_the_mouse_alone() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--code 758");
    terminal.click("Tab notes").click("[·]").wait_for("in?[x]").click("Tab board");
    for (guess, row) in [("759", "Guess 1:"), ("758", "Found in 2")] {
        for digit in guess.chars() {
            terminal.click(&format!("▐{digit}▌"));
        }
        terminal.click("Enter play").wait_for(row);
    }
    terminal
        .click("review")
        .wait_for("The coach needs")
        .wait_for("l learn  Esc back")
        .click("Esc back")
        .wait_for("Found in 2")
        .send("q")
        .finish();
}

#[test]
fn the_mouse_is_left_to_the_terminal_by_the_config() {
    let home = Home::new();
    assert!(Terminal::start(&home, "").has_mouse());
    home.write("config.toml", "mouse = false");
    assert!(!Terminal::start(&home, "").has_mouse());
}

#[test]
fn the_coach_hints_reviews_and_guesses_from_its_own_thread() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--code 7582");
    terminal
        .send("0123\r")
        .wait_for("1440")
        .send("h")
        .wait_for("Rule for the second guess")
        .send("hh")
        .wait_for("the best guess is");
    terminal.send("\x157582\r\r").wait_for("before the help").send("q").finish();
    let mut terminal = Terminal::start(&home, "solve -n 3");
    terminal.wait_for("Score 012:").send("3\r").wait_for("Your code is 012").send("q").finish();
}

#[test]
fn giving_up_leaves_the_secret_and_the_report_on_the_normal_screen() {
    let home = Home::new();
    let left = Terminal::start(&home, "--code 007").send("700\r\n123\nqg").finish();
    let lines: Vec<&str> = left.lines().map(str::trim_end).collect();
    assert_eq!(lines[0], "The secret number was 007. You made 2 guesses.");
    assert!(
        lines[1].starts_with("This game rates: ") && lines[2].starts_with("Your rating: "),
        "{left}"
    );
}

#[test]
fn a_changed_setting_holds_at_the_next_start_and_a_flag_does_not() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--duplicates --hard");
    terminal.send("s5\r").wait_for("Saved: Length (n) 5").send("q").finish();
    let config = home.read(".config/mastermind/config.toml");
    for line in ["length = 5", "duplicates = true", "hard = false"] {
        assert!(config.lines().any(|written| written == line), "{config}");
    }
    Terminal::start(&home, "").send("\r").wait_for("5 digits, duplicates").send("q").finish();
}

#[test]
fn a_setting_that_cannot_be_written_is_told_of_and_holds_for_this_run() {
    let home = Home::new();
    home.write(".config", "a file where the folder should be");
    let mut terminal = Terminal::start(&home, "");
    terminal.send("s5\r").wait_for("only until you quit").wait_for("5 digits").send("q").finish();
}

#[test]
fn a_key_right_after_a_resize_is_not_lost() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--code 7582");
    terminal.resize(30, 8).wait_for("40x12");
    terminal.resize(40, 12).send("4567\r").wait_for("two digits correct").send("qg").finish();
}

#[test]
fn a_paste_fills_the_draft_and_never_submits() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--code 7582");
    terminal
        .send(&format!("\x1b[200~{}\x1b[201~", "q".repeat(2000)))
        .wait_for("Nothing was pasted");
    terminal.send("\x1b[200~7582\r\n\x1b[201~").wait_for("8  [2]");
    assert_eq!(terminal.send("q").finish(), "The secret number was 7582. You made 0 guesses.");
}

#[test]
fn a_signal_to_end_gives_the_terminal_back() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let home = Home::new();
        let mut terminal = Terminal::start(&home, "");
        terminal.signal(signal);
        assert_eq!(terminal.finish(), "");
    }
}

#[test]
fn closing_the_terminal_ends_the_game_with_or_without_a_signal() {
    let home = Home::new();
    assert!(Terminal::start(&home, "-n 4").hang_up());
    let mut shielded = Terminal::shell(&home, "trap '' HUP; \"$0\" -n 4; exit $?");
    shielded.wait_for("q quit");
    assert!(shielded.hang_up());
}

#[test]
fn a_suspended_game_gives_the_terminal_back_and_resumes_painted() {
    let home = Home::new();
    let mut terminal =
        Terminal::shell(&home, "set -m; \"$0\" --code 7582; echo in the shell; read line; fg");
    terminal.wait_for("q quit").send("75\x1a").wait_for("in the shell").assert_usable_by_a_shell();
    terminal.send("\n").wait_for("q quit").send("82\r").wait_for("Found in 1").send("q").finish();
}

#[test]
fn with_ascii_every_byte_is_below_128() {
    let home = Home::new();
    home.write("config.toml", "ascii = true");
    let mut terminal = Terminal::start(&home, "");
    terminal.send("\r0123\r").wait_for("Guess 1:").send("?").wait_for("Rules and keys");
    terminal.send("\x04").finish();
    assert!(terminal.bytes.is_ascii());
}

#[test]
fn a_dumb_terminal_is_pointed_to_the_plain_game() {
    let home = Home::new();
    let mut terminal = Terminal::shell(&home, "TERM=dumb \"$0\"; test $? = 2");
    assert!(terminal.finish().contains("TERM is dumb"));
    assert!(!terminal.bytes.contains(&0x1b));
}

#[test]
fn the_environment_sets_the_defaults_and_the_config_overrides_them() {
    let home = Home::new();
    let output = |variables| {
        let mut terminal = Terminal::shell(&home, &format!("{variables} \"$0\" -n 4"));
        terminal.wait_for("q quit").send("q").finish();
        (terminal.bytes.is_ascii(), terminal.bytes.windows(5).any(|bytes| bytes == b"38;5;"))
    };
    assert_eq!(
        ["LANG=C", "TERM=vt100", "NO_COLOR=1"].map(output),
        [(true, true), (true, false), (false, false)]
    );
    home.write("config.toml", "ascii = false\npalette = 'color'");
    assert_eq!(output("LANG=C TERM=vt100 NO_COLOR=1"), (false, true));
}

#[test]
fn a_suspended_game_that_is_killed_ends() {
    let home = Home::new();
    let mut terminal =
        Terminal::shell(&home, "set -m; \"$0\" --code 7582; kill %1; kill -CONT %1; read line");
    terminal
        .wait_for("q quit")
        .send("0123\r\x1a")
        .wait_for("The game is saved.")
        .assert_usable_by_a_shell();
}

#[test]
fn a_terminal_without_a_size_is_taken_to_be_the_usual_one_and_control_l_repaints() {
    let home = Home::new();
    let mut terminal = Terminal::shell(&home, "stty rows 0 cols 0; \"$0\" --code 7582");
    terminal
        .wait_for("q quit")
        .scribble("\x1b[2J")
        .send("\x0c")
        .wait_for("Guess 1 of 10")
        .send("q")
        .finish();
}

#[test]
fn a_limit_on_file_size_is_as_a_full_disk() {
    let home = Home::new();
    let mut terminal = Terminal::shell(&home, "ulimit -f 0; \"$0\" --code 7582");
    terminal.wait_for("q quit").send("0123\r").wait_for("Games can't be saved");
    assert_eq!(terminal.send("\x03").finish(), "The game could not be saved.");
}

#[test]
fn a_key_with_alt_does_nothing() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--code 7582");
    terminal.send("012\x1br\x1bh3\r").wait_for("Guess 1: one digit correct");
    assert!(!terminal.text().contains("with help"), "{}", terminal.text());
}

#[test]
fn control_c_gets_through_after_a_burst_of_keys() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--code 7582");
    let keys = format!("0123\r{}\x03", UP.repeat(3000));
    assert_eq!(terminal.send(&keys).finish(), "The game is saved. Run mastermind to resume it.");
}

#[test]
fn the_second_half_of_a_double_click_does_nothing_on_the_next_screen() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--code 758");
    // "n new" comes to stand where "Enter play" stood.
    terminal.send("758").wait_for("[8]").double_click("Enter play");
    terminal.send("?").wait_for("review the game with the coach").send("\x03").finish();
}

#[test]
fn a_game_that_is_started_in_the_background_ends_when_it_is_killed() {
    let home = Home::new();
    let until_stopped = "until jobs >jobs; grep -q Stopped jobs; do :; done";
    let until_gone = "while kill -0 $! 2>/dev/null; do jobs >jobs; done";
    let script = format!(
        "set -m; \"$0\" & {until_stopped}; kill %1; kill -CONT %1; {until_gone}; echo ended"
    );
    Terminal::shell(&home, &script).wait_for("ended");
}

#[test]
fn the_release_of_a_click_on_quit_does_not_reach_the_shell() {
    let home = Home::new();
    let script = "\"$0\" --code 7582; echo in the shell; read line; echo \"got:$line:\"";
    let mut terminal = Terminal::shell(&home, script);
    let (press, release) = terminal.press_and_release("q quit");
    terminal.send(&press).send(&release).wait_for("in the shell").send("x\n").wait_for("got:x:");
}

#[test]
fn a_resize_after_a_key_that_crossterm_does_not_know_is_drawn_with_one_clear() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--code 7582");
    terminal.send("1\x1b[E").wait_for("Esc clear").bytes.clear();
    terminal.resize(30, 8).wait_for("40x12");
    assert_eq!(terminal.bytes.windows(4).filter(|bytes| bytes == b"\x1b[2J").count(), 1);
}

#[test]
fn the_help_wraps_to_a_narrow_window() {
    let home = Home::new();
    let mut terminal = Terminal::shell(&home, "stty cols 50; \"$0\" hint --help");
    terminal.finish();
    let text = String::from_utf8_lossy(&terminal.bytes);
    let options =
        text.lines().filter(|line| !line.contains(['\x1b']) && !line.contains("mastermind"));
    assert!(
        options.map(|line| line.trim_end().len()).max().is_some_and(|widest| widest <= 50),
        "{text}"
    );
}

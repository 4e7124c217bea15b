//! Times the real programs as a player meets them. Each figure is a median, and includes what
//! it takes to read the screen back from a pseudo-terminal.

#[allow(unused, reason = "shared with the tests")]
#[path = "../tests/programs/home.rs"]
mod home;
#[cfg(target_os = "linux")]
#[allow(unused, reason = "shared with the tests")]
#[path = "../tests/programs/terminal.rs"]
mod terminal;

use std::time::{Duration, Instant};

use home::{Home, MASTERMIND};

const HISTORY: &str = ".local/share/mastermind/history.jsonl";

fn main() {
    let (new, old) = (Home::new(), Home::new());
    let four_games = include_str!("../tests/fixtures/v1/history.jsonl").replace("2026-", "2025-");
    old.write(HISTORY, four_games.repeat(25_000));
    #[cfg(target_os = "linux")]
    full_screen::measure(&new, &old);

    let command = |label, home: &Home, program, args, input: &str| {
        report(label, 5, |_| timed(|| assert_eq!(home.pipe(program, args, input).code, Some(0))));
    };
    let (classic, lines) = (env!("CARGO_BIN_EXE_my_mastermind"), "0123\n".repeat(1_000_000));
    command("stats, 100,000 games", &old, MASTERMIND, "stats", "");
    command(
        "plain, a million lines",
        &new,
        MASTERMIND,
        "plain -c 007 --reveal",
        &"123\n".repeat(1_000_000),
    );
    command("my_mastermind, a million lines", &new, classic, "-c 4567 -t 1000000", &lines);
    command("a hard hint", &new, MASTERMIND, "hint -n 5 --duplicates 01234=0,2 26637=0,1", "");
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn report(label: &str, runs: usize, run: impl FnMut(usize) -> Duration) {
    let mut times: Vec<_> = (0..runs).map(run).collect();
    times.sort();
    println!("{label:36} {:.2?}", times[runs / 2]);
}

#[cfg(target_os = "linux")]
mod full_screen {
    use std::time::{Duration, Instant};
    use std::{fs, thread};

    use crate::home::Home;
    use crate::terminal::Terminal;
    use crate::{report, timed};

    pub fn measure(new: &Home, old: &Home) {
        for (label, home, args) in [
            ("first frame", new, ""),
            ("first frame, 100,000 games", old, ""),
            ("first frame, daily, 100,000 games", old, "daily"),
        ] {
            report(label, 51, |_| {
                let start = Instant::now();
                let mut terminal = Terminal::start(home, args);
                let elapsed = start.elapsed();
                terminal.send("q").finish();
                elapsed
            });
        }

        let mut terminal = Terminal::start(new, "--code 99999 -t unlimited");
        let mut press = |keys: &str, text: &str| timed(|| _ = terminal.send(keys).wait_for(text));
        report("key to repaint", 201, |run| {
            if run % 2 == 0 { press("r", "Secret  9") } else { press("r", "Secret  ?") }
        });
        report("a guess, saved, to repaint", 51, |run| {
            press(&format!("{run:05}\r"), &format!("Guess {}:", run + 1))
        });
        terminal.send("qq").finish();

        report("a review of ten guesses", 5, |_| {
            let mut terminal = Terminal::start(new, "--code 99989");
            terminal
                .send("01234\r26637\r44558\r70707\r12121\r98765\r88999\r99899\r99998\r99989\r")
                .wait_for("Won in 10");
            let elapsed = timed(|| _ = terminal.send("\r").wait_for("100000"));
            terminal.send("q").finish();
            elapsed
        });

        let mut terminal = Terminal::start(new, "--code 7582");
        terminal.send("0123\r").wait_for("1440");
        let read = |file| fs::read_to_string(format!("/proc/{}/{file}", terminal.pid())).unwrap();
        let ticks = || {
            read("stat")
                .split(' ')
                .skip(13)
                .take(2)
                .map(|field| field.parse::<u64>().unwrap())
                .sum::<u64>()
        };
        let before = ticks();
        thread::sleep(Duration::from_secs(3));
        println!("{:36} {}", "CPU ticks in 3 idle seconds", ticks() - before);
        println!("{}", read("status").lines().find(|line| line.starts_with("VmHWM")).unwrap());
        terminal.send("qq").finish();
    }
}

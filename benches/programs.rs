//! Times the real programs as a player meets them. Each figure is a median, and includes what
//! it takes to read the screen back from a pseudo-terminal.
//!
//! With `BASELINE` set to another build of `mastermind`, the two take turns, and each row ends
//! with their ratio.

#[allow(unused, reason = "shared with the tests")]
#[path = "../tests/programs/home.rs"]
mod home;
#[cfg(target_os = "linux")]
#[allow(unused, reason = "shared with the tests")]
#[path = "../tests/programs/terminal.rs"]
mod terminal;

use std::env;
use std::time::{Duration, Instant};

use home::{Home, MASTERMIND};

const HISTORY: &str = ".local/share/mastermind/history.jsonl";

fn main() {
    let builds: Vec<String> =
        [MASTERMIND.to_owned()].into_iter().chain(env::var("BASELINE")).collect();
    let new = Home::new();
    let old = home_with_games(100_000);
    #[cfg(target_os = "linux")]
    full_screen::measure(&builds, &new, &old);

    let command = |label, programs: &[String], home: &Home, args, input: &str| {
        report(label, 7, programs, |program, _| {
            timed(|| assert_eq!(home.pipe(program, args, input).code, Some(0)))
        });
    };
    let classic = [env!("CARGO_BIN_EXE_my_mastermind").to_owned()];
    command("stats, 100,000 games", &builds, &old, "stats", "");
    command(
        "plain, a million lines",
        &builds,
        &new,
        "plain -c 007 --reveal",
        &"123\n".repeat(1_000_000),
    );
    command(
        "my_mastermind, a million lines",
        &classic,
        &new,
        "-c 4567 -t 1000000",
        &"0123\n".repeat(1_000_000),
    );
    command("a hard hint", &builds, &new, "hint -n 5 --duplicates 01234=0,2 26637=0,1", "");
}

/// A home whose history holds this many games, each with a key of its own.
fn home_with_games(count: usize) -> Home {
    let games = include_str!("../tests/fixtures/v1/history.jsonl").replace("2026-", "2025-");
    let with_key = |(key, game): (usize, &str)| {
        let (start, rest) = game.split_once(r#""key":""#).unwrap();
        [start, &format!(r#""key":"{key:016x}"#), &rest[16..], "\n"].concat()
    };
    let home = Home::new();
    home.write(
        HISTORY,
        games.lines().cycle().take(count).enumerate().map(with_key).collect::<String>(),
    );
    home
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn report<Subject>(
    label: &str,
    runs: usize,
    subjects: &[Subject],
    run: impl Fn(&Subject, usize) -> Duration,
) {
    let mut times = vec![Vec::new(); subjects.len()];
    for round in 0..runs {
        for (subject, times) in subjects.iter().zip(&mut times) {
            times.push(run(subject, round));
        }
    }
    let medians: Vec<Duration> =
        times.iter_mut().map(|times| *times.select_nth_unstable(runs / 2).1).collect();
    match medians[..] {
        [own, baseline] => println!(
            "{label:36} {own:10.2?} {baseline:10.2?} {:6.2}",
            own.div_duration_f64(baseline)
        ),
        _ => println!("{label:36} {:10.2?}", medians[0]),
    }
}

#[cfg(target_os = "linux")]
mod full_screen {
    use std::cell::RefCell;
    use std::time::{Duration, Instant};
    use std::{fs, thread};

    use crate::home::Home;
    use crate::terminal::Terminal;
    use crate::{report, timed};

    pub fn measure(builds: &[String], new: &Home, old: &Home) {
        for (label, home, args) in [
            ("first frame", new, ""),
            ("first frame, 100,000 games", old, ""),
            ("first frame, daily, 100,000 games", old, "daily"),
        ] {
            report(label, 101, builds, |build, _| {
                let start = Instant::now();
                let mut terminal = Terminal::start_build(build, home, args);
                let elapsed = start.elapsed();
                terminal.send("q").finish();
                elapsed
            });
        }

        let start = |build: &String| {
            RefCell::new(Terminal::start_build(build, new, "--code 99999 -t unlimited"))
        };
        let terminals: Vec<_> = builds.iter().map(start).collect();
        let press = |terminal: &RefCell<Terminal>, keys: &str, text: &str| {
            timed(|| _ = terminal.borrow_mut().send(keys).wait_for(text))
        };
        report("key to repaint", 1001, &terminals, |terminal, run| {
            press(terminal, "r", ["9   9   9", "?   ?   ?"][run % 2])
        });
        report("a guess, saved, to repaint", 51, &terminals, |terminal, run| {
            press(terminal, &format!("{run:05}\r"), &format!("Guess {}:", run + 1))
        });
        for terminal in terminals {
            terminal.into_inner().send("qq").finish();
        }

        report("a review of ten guesses", 5, &builds[..1], |build, _| {
            let mut terminal = Terminal::start_build(build, new, "--code 99989");
            terminal
                .send("01234\r26637\r44558\r70707\r12121\r98765\r88999\r99899\r99998\r99989\r")
                .wait_for("Won in 10");
            let elapsed = timed(|| _ = terminal.send("\r").wait_for("Skill"));
            terminal.send("q").finish();
            elapsed
        });
        for build in builds {
            idle(build, &Home::new());
        }
    }

    fn idle(build: &str, home: &Home) {
        let mut terminal = Terminal::start_build(build, home, "");
        terminal.send("\r0123\r").wait_for("Guess 1:");
        let read = |file| fs::read_to_string(format!("/proc/{}/{file}", terminal.pid())).unwrap();
        let ticks = || {
            read("stat")
                .split(' ')
                .skip(13)
                .take(2)
                .map(|field| field.parse::<u64>().unwrap())
                .sum::<u64>()
        };
        thread::sleep(Duration::from_millis(100));
        let before = ticks();
        thread::sleep(Duration::from_secs(3));
        let status = read("status");
        let ticks = ticks() - before;
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap().trim();
        println!("{build}: {ticks} CPU ticks in 3 idle seconds, {peak} at the peak");
        terminal.send("qq").finish();
    }
}

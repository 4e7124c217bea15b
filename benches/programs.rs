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

use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs};

use home::{HISTORY, Home, MASTERMIND};

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let builds = installed_builds(folder.path());
    let new = Home::new();
    let old = home_with_games(100_000);
    #[cfg(target_os = "linux")]
    full_screen::measure(&builds, &new, &old);
    #[cfg(target_os = "linux")]
    full_screen::measure_with_and_without_history(&builds[0], &home_with_games(100_000));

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
    command("the exact search", &builds, &new, "analyze --symbols 9 --strategy optimal", "");
    command("the greedy search", &builds, &new, "analyze -n 5 --strategy greedy", "");
}

/// Copies of this build and the baseline. How a file was written decides how many of its pages are
/// mapped at once, so the linker's file can hold 100 kB more than a copy of it.
fn installed_builds(folder: &Path) -> Vec<String> {
    let sources = [MASTERMIND.to_owned()].into_iter().chain(env::var("BASELINE"));
    let install = |(name, source)| {
        let copy = folder.join(name);
        fs::copy(source, &copy).unwrap();
        copy.display().to_string()
    };
    ["this-build", "baseline"].into_iter().zip(sources).map(install).collect()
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

fn median<Value: Ord + Copy>(mut values: Vec<Value>) -> Value {
    values.sort_unstable();
    values[values.len() / 2]
}

fn report<Subject>(
    label: &str,
    runs: usize,
    subjects: &[Subject],
    run: impl Fn(&Subject, usize) -> Duration,
) {
    let mut times = vec![Vec::new(); subjects.len()];
    for round in 0..runs {
        // They take turns to go first, so that the order favours neither.
        for turn in 0..subjects.len() {
            let index = (round + turn) % subjects.len();
            times[index].push(run(&subjects[index], round));
        }
    }
    let medians: Vec<Duration> = times.into_iter().map(median).collect();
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
    use crate::{median, report, timed};

    /// Quits at once in every release, whatever `q` does in it.
    const CTRL_C: &str = "\x03";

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

        // One build may not be able to read the other's records.
        let homes: Vec<Home> = builds.iter().map(|_| Home::new()).collect();
        let start = |(build, home): (&String, _)| {
            RefCell::new(Terminal::start_build(build, home, "--code 99999 -t unlimited"))
        };
        let terminals: Vec<_> = builds.iter().zip(&homes).map(start).collect();
        let press = |terminal: &RefCell<Terminal>, keys: &str, text: &str| {
            timed(|| _ = terminal.borrow_mut().send(keys).wait_for(text))
        };
        report("key to repaint", 1001, &terminals, |terminal, run| {
            press(terminal, "r", ["9   9   9", "?   ?   ?"][run % 2])
        });
        report("a guess, saved, to repaint", 51, &terminals, |terminal, run| {
            // Either build may still be counting the codes left after its last guess.
            thread::sleep(Duration::from_millis(100));
            press(terminal, &format!("{run:05}\r"), &format!("Guess {}:", run + 1))
        });
        for terminal in terminals {
            terminal.into_inner().send(CTRL_C).finish();
        }

        reviews(builds);
        for build in builds {
            println!("{build}");
            memory(build);
            idle(build);
        }
    }

    /// Each row has the time with the `old` home's history, the time without any, and their ratio.
    pub fn measure_with_and_without_history(build: &str, old: &Home) {
        const NOTES: usize = 1500;
        println!("with 100,000 games, with none, and the ratio:");
        let empty = Home::new();
        let terminals = [old, &empty].map(|home| {
            let mut terminal = after_a_guess(build, home);
            terminal.send("\t").wait_for("in?[·]");
            RefCell::new(terminal)
        });
        let ticks_before = terminals.each_ref().map(|terminal| cpu_ticks(&terminal.borrow()));
        report("a note, saved, to repaint", NOTES, &terminals, |terminal, run| {
            let mark = ["in?[x]", "in?[✓]", "in?[·]"][run % 3];
            timed(|| _ = terminal.borrow_mut().send(" ").wait_for(mark))
        });
        for (terminal, before) in terminals.iter().zip(ticks_before) {
            println!("  {} CPU ticks for {NOTES} notes", cpu_ticks(&terminal.borrow()) - before);
        }

        for terminal in &terminals {
            let mut terminal = terminal.borrow_mut();
            terminal.send("\t").wait_for("Esc back").click("Esc back").wait_for("▸ Resume");
        }
        report("a key on home to repaint", 1000, &terminals, |terminal, run| {
            let (key, row) = [("j", "▸ Play"), ("k", "▸ Resume")][run % 2];
            timed(|| _ = terminal.borrow_mut().send(key).wait_for(row))
        });
        for terminal in terminals {
            terminal.into_inner().send(CTRL_C).finish();
        }
    }

    /// Only of this build, as its words tell when it is ready.
    fn reviews(builds: &[String]) {
        let default = ["0123", "0124", "5678", "1569", "1739", "1793"];
        let largest = [
            "01234", "26637", "44558", "70707", "12121", "98765", "88999", "99899", "99998",
            "99989",
        ];
        let review = |label, game: &[&str], is_ready: fn(&str) -> bool| {
            report(label, 11, &builds[..1], |build, _| {
                let args = format!("--code {}", game.last().unwrap());
                let home = Home::new();
                let mut terminal = Terminal::start_build(build, &home, &args);
                terminal.send(&(game.join("\r") + "\r")).wait_for("You found");
                let elapsed = timed(|| _ = terminal.send("\r").wait_until(label, is_ready));
                terminal.send("q").finish();
                elapsed
            });
        };
        let has_a_figure = |screen: &str| screen.contains("fitted.");
        let is_exact = |screen: &str| screen.contains("your choices cost");
        review("default review, first page", &default, has_a_figure);
        review("default review, exact", &default, is_exact);
        review("largest review, first page", &largest, has_a_figure);
    }

    /// In a default game after one guess.
    fn after_a_guess(build: &str, home: &Home) -> Terminal {
        let mut terminal = Terminal::start_build(build, home, "");
        terminal.send("\r0123\r").wait_for("Guess 1:");
        terminal
    }

    fn process_file(terminal: &Terminal, name: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{name}", terminal.pid())).unwrap()
    }

    /// Where the binary is loaded changes how many of its pages are mapped, so this too is a median.
    fn memory(build: &str) {
        const RUNS: usize = 101;
        let status = |_| {
            let home = Home::new();
            let mut terminal = after_a_guess(build, &home);
            let status = process_file(&terminal, "status");
            terminal.send(CTRL_C).finish();
            status
        };
        let statuses: Vec<String> = (0..RUNS).map(status).collect();
        let kilobytes = |field: &str| {
            let read = |status: &String| -> u32 {
                let (_, rest) = status.split_once(field).unwrap();
                rest.split_whitespace().next().unwrap().parse().unwrap()
            };
            median(statuses.iter().map(read).collect())
        };
        println!("  {} kB at the peak, {} kB of data", kilobytes("VmHWM:"), kilobytes("RssAnon:"));
    }

    fn cpu_ticks(terminal: &Terminal) -> u64 {
        let stat = process_file(terminal, "stat");
        stat.split(' ').skip(13).take(2).map(|field| field.parse::<u64>().unwrap()).sum()
    }

    fn idle(build: &str) {
        let home = Home::new();
        let mut terminal = after_a_guess(build, &home);
        let ticks = || cpu_ticks(&terminal);
        thread::sleep(Duration::from_millis(100));
        let before = ticks();
        thread::sleep(Duration::from_secs(3));
        println!("  {} CPU ticks in 3 idle seconds", ticks() - before);
        terminal.send(CTRL_C).finish();
    }
}

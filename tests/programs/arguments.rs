use std::collections::BTreeSet;

use crate::home::{Home, MASTERMIND};

#[test]
fn help_gives_examples_and_version_gives_the_version() {
    let home = Home::new();
    assert!(home.run("--help").stdout.contains("Examples:\n  mastermind"));
    assert_eq!(
        home.run("--version").stdout,
        concat!("mastermind ", env!("CARGO_PKG_VERSION"), "\n")
    );
}

#[test]
fn a_bad_flag_is_refused_with_its_value_and_what_is_allowed() {
    for (args, cause) in [
        ("-n 6", "'6' for '--length <N>': length must be 3, 4 or 5"),
        ("-n -4", "'-4' for '--length <N>': length must be 3, 4 or 5"),
        ("--symbols six", "'six' for '--symbols <K>': symbols must be 6 to 10"),
        ("-t 0", "attempts must be 1 to 999, or \"unlimited\""),
        ("--code 12a4", "only digits are allowed"),
        ("--code 1123 --no-duplicates", "1 is repeated"),
        ("--duplicates --no-duplicates", "cannot be used with"),
        ("--config nowhere.toml", "can't read nowhere.toml"),
    ] {
        Home::new().run(args).assert_refused(2, cause);
    }
}

#[test]
fn a_bad_config_is_refused_with_its_path_and_line() {
    let home = Home::new();
    home.write("config.toml", "ascii = true\nlength = 9");
    home.run("").assert_refused(2, "./config.toml: line 2: length must be 3, 4 or 5, not 9");
    home.write("config.toml", "palette = 'colour'");
    home.run("")
        .assert_refused(2, "palette must be \"auto\", \"color\", \"mono\" or a file's path");
}

#[test]
fn control_characters_from_flags_and_files_are_spelt_out() {
    let home = Home::new();
    home.write("bad.toml", "\"\\u001b[2J\" = 1");
    for args in [
        "-n \x1b[2J",
        "--\x1b[2J",
        "\x1b[2J",
        "--config \x1b[2J",
        "--config bad.toml",
        "--reveal=\x1b[2J",
    ] {
        let run = home.run(args);
        run.assert_refused(2, "\\u{1b}[2J");
        assert!(!run.stderr.contains('\x1b'), "{run:?}");
    }
}

#[test]
fn without_a_terminal_the_game_points_to_its_plain_form() {
    Home::new().run("").assert_refused(2, "mastermind plain");
}

#[test]
fn completions_name_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish"] {
        let script = Home::new().run(&format!("completions {shell}")).stdout;
        assert!(script.contains("daily") && script.contains("no-duplicates"), "{shell}");
        assert!(!script.contains("minutes"), "{shell}");
    }
    Home::new().run("completions cmd").assert_refused(2, "bash");
}

#[test]
fn completions_offer_no_flag_that_a_command_hides() {
    let script = Home::new().run("completions fish").stdout;
    let offers = |command: &str, flag: &str| {
        let (command, flag) = (format!("using_subcommand {command}\""), format!("-l {flag} "));
        script.lines().any(|line| line.contains(&command) && line.contains(&flag))
    };
    assert!(offers("plain", "reveal") && offers("hint", "pieces"));
    assert!(!offers("duel", "reveal") && !offers("puzzle", "pieces"));
}

#[test]
fn an_error_quotes_only_the_start_of_a_long_value() {
    let home = Home::new();
    let long = "x".repeat(100_000);
    let configs = [
        format!("length = '{long}'"),
        format!("ascii = true\n{long} = 1"),
        format!("palette = '{long}'"),
        "palette = 'value'".into(),
        "palette = 'key'".into(),
    ];
    home.write("value", format!("exact = '{long}'"));
    home.write("key", format!("{long} = 1"));
    let flags = ["-n ", "--", "hint ", "--game ", "--config "]
        .map(|flag| home.run(&format!("{flag}{long}")));
    let files = configs.map(|config| {
        home.write("config.toml", config);
        home.run("")
    });
    for run in flags.iter().chain(&files) {
        run.assert_refused(2, &long[..40]);
        assert!(run.stderr.len() < 500, "{}", &run.stderr[..500]);
    }
}

#[test]
fn a_broken_config_stops_no_command_that_does_not_need_it() {
    let home = Home::new();
    home.write("config.toml", "length = ");
    assert_eq!(
        ["stats", "completions bash", "hint"].map(|args| home.run(args).code),
        [0, 0, 2].map(Some)
    );
}

#[test]
fn a_config_that_is_passed_over_is_named_with_the_reason() {
    let home = Home::new();
    home.write("config.toml", "lenght = 5");
    for command in ["hint", "plain", "puzzle --json"] {
        assert!(
            home.run(command)
                .stderr
                .contains("passed over: it sets none of this game's keys (`lenght`")
        );
    }
}

#[test]
fn help_lists_only_what_works() {
    let help = |command| Home::new().run(&format!("{command} --help")).stdout;
    assert!(help("duel").contains("--opponent") && !help("duel").contains("--reveal"));
    assert!(help("puzzle").contains("--from-one") && !help("puzzle").contains("--pieces"));
    assert!(help("review").contains("<CLUE>...") && help("hint").contains("[CLUE]..."));
}

#[test]
fn completions_offer_file_names_only_for_a_file() {
    let script = Home::new().run("completions bash").stdout;
    let lines: Vec<&str> = script.lines().map(str::trim).collect();
    let offers = lines.windows(2).filter(|pair| pair[1].contains("compgen -f"));
    let flags: BTreeSet<&str> = offers.map(|pair| pair[0]).collect();
    assert_eq!(flags, BTreeSet::from(["--config)"]));
}

#[test]
fn plain_plays_the_daily_of_a_given_day() {
    let home = Home::new();
    assert!(home.run("plain --daily 2025-03-14").stdout.contains("daily of 2025-03-14"));
    home.run("plain --daily 9999-01-01").assert_refused(2, "not out yet");
}

#[test]
fn a_flag_whose_dashes_a_messenger_changed_still_works() {
    let game = |args| Home::new().pipe(MASTERMIND, args, "0123\n").stdout;
    let meant = game("plain --game 5TXV1AW2GV --hard");
    assert!(meant.contains("hard mode"));
    assert_eq!(game("plain —game 5TXV1AW2GV –hard"), meant);
}

//! A finished game reaches the history once, and is found there again.

use super::*;

#[test]
fn a_death_between_the_steps_of_recording_neither_loses_nor_doubles_the_game() {
    let line = finished_line(1);
    for history in ["", &line[..40], &line] {
        let folder = Folder::new();
        folder.write(SAVE_FILE, &line);
        folder.write(HISTORY, history);
        assert_eq!(folder.open().latest(), None);
        assert_eq!(
            (folder.read(HISTORY).matches(&line).count(), folder.path(SAVE_FILE).exists()),
            (1, false)
        );
    }
}

#[test]
fn a_damaged_history_line_is_skipped_and_left_and_later_lines_count() {
    let folder = Folder::new();
    let before = format!(
        "{}nonsense\r\n\r\n{}{}",
        finished_line(1),
        finished_line(2),
        &finished_line(3)[..40]
    );
    folder.write(HISTORY, &before);
    let mut archive = folder.open();
    archive.keep(won(begun(4))).unwrap();
    assert_eq!(folder.games(), 3);
    assert!(
        folder
            .records()
            .warnings
            .concat()
            .starts_with("Skipped 2 lines as damaged, first line 2 of")
    );
    assert!(folder.read(HISTORY).starts_with(&before));
}

#[test]
fn a_finished_daily_is_found_wherever_it_stands_and_even_if_the_history_takes_nothing() {
    let daily = won(Playthrough::daily(TODAY, TODAY, RecordKey(0)));
    let line =
        |playthrough, finished| Entry { playthrough, finished: Some(finished) }.to_line().unwrap();
    for (before, after) in [(0, 0), (0, 2000), (2000, 0), (2000, 2000)] {
        let folder = Folder::new();
        let older = line(won(begun(1)), date(2020, 1, 1));
        folder.write(
            HISTORY,
            &[older.repeat(before), line(daily.clone(), TODAY), older.repeat(after)].concat(),
        );
        assert_eq!(folder.open().daily(9).unwrap(), daily);
    }
    let folder = Folder::new();
    fs::create_dir(folder.path(HISTORY)).unwrap();
    assert!(folder.open().keep(daily.clone()).is_err());
    assert_eq!(folder.open().daily(9).unwrap(), daily);
}

#[test]
fn joined_histories_give_each_game_once_with_or_without_a_final_newline() {
    let one = finished_line(1) + &finished_line(2);
    let other = format!("\u{feff}{}{}", finished_line(2), finished_line(3));
    for joined in
        [[&one, &other].map(String::as_str), [other.trim_end(), &one], [one.trim_end(), &other]]
    {
        let folder = Folder::new();
        folder.write(HISTORY, &joined.concat());
        assert_eq!((folder.games(), folder.records().warnings), (3, Vec::new()));
    }
}

#[test]
fn a_line_over_the_limit_is_skipped_with_a_warning_and_the_longest_game_is_within_it() {
    let rules = rules(5, 10, true).with_unlimited_attempts();
    let id = GameId::of(&Game::new(rules, code("99999")).unwrap(), 0);
    let game = id.start().replayed(rules.codes().collect::<Vec<_>>().into_iter()).unwrap();
    let folder = Folder::new();
    folder.write(
        HISTORY,
        &[finished_line(1), "x".repeat(3 << 20), "\n".into(), finished_line(2)].concat(),
    );
    folder
        .open()
        .keep(Playthrough { game, ..Playthrough::new(id, Origin::Random, RecordKey(3)) })
        .unwrap();
    assert_eq!(folder.games(), 3);
    assert!(
        folder
            .records()
            .warnings
            .concat()
            .starts_with("Skipped 1 line over the limit of 1 MiB, first line 2 of")
    );
}

#[test]
fn while_another_program_locks_the_history_a_finished_game_is_kept_and_later_recorded() {
    let folder = Folder::new();
    let history = File::create(folder.path(HISTORY)).unwrap();
    history.lock().unwrap();
    let warning = folder.open().store(won(begun(1)), TODAY).unwrap().unwrap();
    assert!(
        warning.contains("The game is kept in") && warning.contains("has it locked"),
        "{warning}"
    );
    assert_eq!((folder.games(), folder.read(HISTORY).len()), (1, 0));
    drop(history);
    folder.open();
    assert_eq!((folder.games(), folder.read(HISTORY).lines().count()), (1, 1));
}

//! Games under way: resuming them, and sharing the folder between windows.

use super::*;

#[test]
fn the_latest_save_is_resumed_and_does_not_spell_its_secret() {
    let folder = Folder::new();
    folder.open().keep(begun(1)).unwrap();
    folder.open().keep(begun(2)).unwrap();
    File::open(folder.path("saves/0000000000000002.json"))
        .unwrap()
        .set_modified(SystemTime::UNIX_EPOCH)
        .unwrap();
    assert_eq!(folder.open().latest(), Some(begun(1)));
    assert!(!folder.read(SAVE_FILE).contains("7582"));
}

#[test]
fn two_instances_never_play_one_save_and_both_their_results_are_kept() {
    let folder = Folder::new();
    let mut first = folder.open();
    let mut second = folder.open();
    for _ in 0..2 {
        first.keep(begun(1)).unwrap();
        assert_eq!(second.latest(), None);
    }
    first.release(RecordKey(1));
    assert_eq!(second.latest(), Some(begun(1)));
    assert_eq!(first.latest(), None);

    first.keep(won(begun(2))).unwrap();
    second.keep(won(begun(1))).unwrap();
    assert_eq!((folder.games(), folder.open().latest()), (2, None));
}

#[test]
fn a_damaged_save_is_set_aside_with_a_warning() {
    let folder = Folder::new();
    folder.open().keep(begun(1)).unwrap();
    let half = folder.read(SAVE_FILE)[..50].to_owned();
    folder.write(SAVE_FILE, &half);
    assert!(folder.data().tidy().warnings.concat().starts_with("Set a damaged save aside"));
    assert_eq!(folder.open().latest(), None);
    assert_eq!(folder.read("saves/0000000000000001.damaged"), half);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_that_keeps_the_last_good_save() {
    let folder = Folder::new();
    let mut archive = folder.open();
    archive.keep(begun(1)).unwrap();
    let good = folder.read(SAVE_FILE);
    std::os::unix::fs::symlink("/dev/full", folder.path(SAVE_FILE).with_extension("tmp")).unwrap();
    let error = archive.keep(Playthrough { helped_from: Some(0), ..begun(1) }).unwrap_err();
    assert!(format!("{error:#}").contains("No space left"), "{error:#}");
    assert_eq!(folder.read(SAVE_FILE), good);
}

#[test]
fn the_daily_is_one_game_in_one_window_by_whichever_door() {
    let folder = Folder::new();
    let mut first = folder.open();
    let mut second = folder.open();
    let id = Playthrough::daily(TODAY, TODAY, RecordKey(0)).id;
    let mine = first.open(invited(id), TODAY, RecordKey(1)).unwrap();
    assert_eq!(first.daily(2).unwrap(), mine);
    assert_eq!(folder.open().daily(3).unwrap_err().to_string(), IN_USE);

    first.keep(won(mine.clone())).unwrap();
    first.release(mine.key);
    assert_eq!(second.daily(4).unwrap(), won(mine));
    assert_eq!((folder.games(), folder.records().stats.streak), (1, 1));
    assert_eq!(fs::read_dir(folder.path("saves")).unwrap().count(), 0);
}

#[test]
fn many_starts_at_once_file_every_finished_save_once_and_leave_no_leftover_and_no_warning() {
    let folder = Folder::new();
    for key in 0..300 {
        folder.write(&format!("saves/{key}.json"), &finished_line(key));
        folder.write(&format!("saves/{key}.tmp"), "{");
    }
    let warnings = std::thread::scope(|scope| {
        [(); 8]
            .map(|()| scope.spawn(|| folder.data().tidy().warnings))
            .map(|start| start.join().unwrap())
    });
    assert_eq!(warnings.concat(), [""; 0]);
    assert_eq!(
        (folder.read(HISTORY).lines().count(), fs::read_dir(folder.path("saves")).unwrap().count()),
        (300, 0)
    );
}

#[test]
fn a_save_whose_game_is_in_the_history_is_not_resumed_and_unreadable_puzzles_hide_no_game() {
    let folder = Folder::new();
    folder.open().keep(begun(1)).unwrap();
    folder.write(HISTORY, &finished_line(1));
    fs::create_dir(folder.path(PUZZLES)).unwrap();
    assert_eq!(
        (folder.open().latest(), folder.games(), folder.records().warnings.len()),
        (None, 1, 1)
    );
}

#[test]
fn a_save_that_outlasts_its_game_is_not_offered_and_an_older_one_is() {
    let folder = Folder::new();
    let mut archive = folder.open();
    archive.store(begun(2), TODAY).unwrap();
    archive.store(begun(1), TODAY).unwrap();
    let stale = folder.read(SAVE_FILE);
    // With a folder in the way of its temporary file, the save can't be written again.
    fs::create_dir(folder.path(SAVE_FILE).with_extension("tmp")).unwrap();
    assert_eq!(archive.store(won(begun(1)), TODAY).unwrap(), None);
    drop(archive);

    folder.write(SAVE_FILE, &stale);
    assert_eq!((folder.records().saved, folder.read(HISTORY).lines().count()), (vec![begun(2)], 1));
    assert_eq!(folder.open().latest(), Some(begun(2)));
}

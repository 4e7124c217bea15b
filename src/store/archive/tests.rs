use std::fs::{self, File};
use std::time::SystemTime;

use jiff::civil::date;
use tempfile::TempDir;

use super::*;
use crate::engine::testing::{clues, code, rules};
use crate::engine::{Game, GameId, Rules, Status};
use crate::journal::Origin;
use crate::tutor::{Fact, Grade, Puzzle};

const TODAY: Date = date(2026, 12, 25);
const SAVE: &str = "saves/0000000000000001.json";

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        fs::create_dir(folder.path("saves")).unwrap();
        folder
    }

    /// What a newly started process sees.
    fn open(&self) -> Archive {
        Archive::in_folder(Some(self.0.path().to_owned()))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    fn games(&self) -> usize {
        self.open().records(TODAY).unwrap().stats.games()
    }
}

fn begun(key: u64) -> Playthrough {
    let id = GameId::of(&Game::new(Rules::default(), code("7582")).unwrap(), key);
    let mut play = Playthrough::new(id, Origin::Random, key);
    play.game.guess(code("0123")).unwrap();
    play
}

fn won(mut play: Playthrough) -> Playthrough {
    play.game.guess(play.game.secret()).unwrap();
    play
}

fn finished_line(key: u64) -> String {
    Entry { play: won(begun(key)), finished: Some(TODAY) }.to_line().unwrap()
}

#[test]
fn the_latest_save_is_resumed_and_does_not_spell_its_secret() {
    let folder = Folder::new();
    folder.open().save(begun(1)).unwrap();
    folder.open().save(begun(2)).unwrap();
    File::open(folder.path("saves/0000000000000002.json"))
        .unwrap()
        .set_modified(SystemTime::UNIX_EPOCH)
        .unwrap();
    assert_eq!(folder.open().resume(|_| true), Some(begun(1)));
    assert!(!folder.read(SAVE).contains("7582"));
}

#[test]
fn two_instances_never_play_one_save_and_both_their_results_are_kept() {
    let folder = Folder::new();
    let (mut first, mut second) = (folder.open(), folder.open());
    for _ in 0..2 {
        first.save(begun(1)).unwrap();
        assert_eq!(second.resume(|_| true), None);
    }
    first.release(1);
    assert_eq!(second.resume(|_| true), Some(begun(1)));
    assert_eq!(first.resume(|_| true), None);

    first.record(won(begun(2)), TODAY).unwrap();
    second.record(won(begun(1)), TODAY).unwrap();
    assert_eq!((folder.games(), folder.open().resume(|_| true)), (2, None));
}

#[test]
fn a_death_between_the_steps_of_recording_neither_loses_nor_doubles_the_game() {
    let line = finished_line(1);
    for history in ["", &line[..40], &line] {
        let folder = Folder::new();
        folder.write(SAVE, &line);
        folder.write(HISTORY, history);
        assert_eq!(folder.open().resume(|_| true), None);
        assert_eq!((folder.games(), folder.path(SAVE).exists()), (1, false));
    }
}

#[test]
fn a_damaged_save_is_set_aside_with_a_warning() {
    let folder = Folder::new();
    folder.open().save(begun(1)).unwrap();
    let half = folder.read(SAVE)[..50].to_owned();
    folder.write(SAVE, &half);
    let mut archive = folder.open();
    assert_eq!(archive.resume(|_| true), None);
    assert!(archive.take_warnings().concat().starts_with("Set a damaged save aside"));
    assert_eq!(folder.read("saves/0000000000000001.damaged"), half);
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
    archive.record(won(begun(4)), TODAY).unwrap();
    assert_eq!(archive.records(TODAY).unwrap().stats.games(), 3);
    assert!(
        archive
            .records(TODAY)
            .unwrap()
            .warnings
            .concat()
            .starts_with("Skipped 2 lines as damaged, first line 2 of")
    );
    assert!(folder.read(HISTORY).starts_with(&before));
}

#[test]
fn files_from_a_newer_version_are_left_untouched_with_a_message() {
    let (folder, newer) = (Folder::new(), "{\"version\":3}\n");
    folder.write(SAVE, newer);
    folder.write(HISTORY, newer);
    let mut archive = folder.open();
    assert_eq!(archive.resume(|_| true), None);
    assert!(archive.take_warnings().concat().contains("newer version"));
    assert!(
        format!("{:#}", archive.record(won(begun(2)), TODAY).unwrap_err())
            .contains("newer version")
    );
    assert_eq!([folder.read(SAVE), folder.read(HISTORY)], [newer; 2]);
    assert_eq!(folder.read("saves/0000000000000002.json"), finished_line(2));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_that_keeps_the_last_good_save() {
    let folder = Folder::new();
    let mut archive = folder.open();
    archive.save(begun(1)).unwrap();
    let good = folder.read(SAVE);
    std::os::unix::fs::symlink("/dev/full", folder.path(SAVE).with_extension("tmp")).unwrap();
    let error = archive.save(Playthrough { assisted: true, ..begun(1) }).unwrap_err();
    assert!(format!("{error:#}").contains("No space left"), "{error:#}");
    assert_eq!(folder.read(SAVE), good);
}

#[test]
fn the_daily_is_played_in_one_window_and_recorded_once() {
    let folder = Folder::new();
    let (mut first, mut second) = (folder.open(), folder.open());
    let (mine, twin) = (first.daily(TODAY, TODAY).unwrap(), second.daily(TODAY, TODAY).unwrap());
    first.save(mine.clone()).unwrap();
    assert_eq!(first.daily(TODAY, TODAY).unwrap(), mine);
    assert!(folder.open().daily(TODAY, TODAY).unwrap_err().to_string().contains("another window"));

    let tomorrow = TODAY.tomorrow().unwrap();
    first.record(won(mine.clone()), tomorrow).unwrap();
    second.record(won(twin), tomorrow).unwrap();
    assert_eq!((folder.games(), folder.open().daily(TODAY, tomorrow).unwrap()), (1, won(mine)));
    assert_eq!(folder.open().daily(tomorrow, tomorrow).unwrap().game.clues(), []);
}

#[test]
fn a_finished_daily_is_found_however_many_games_stand_before_and_after_it() {
    let day = date(2026, 6, 1);
    let line =
        |play, finished| Entry { play: won(play), finished: Some(finished) }.to_line().unwrap();
    let puzzle = Playthrough::daily(day, day, 0);
    for (before, after) in [(0, 0), (0, 500), (500, 0), (500, 500)] {
        let folder = Folder::new();
        let earlier = line(begun(1), day.yesterday().unwrap()).repeat(before);
        folder.write(
            HISTORY,
            &(earlier + &line(puzzle.clone(), day) + &line(begun(2), day).repeat(after)),
        );
        assert_eq!(folder.open().daily(day, TODAY).unwrap(), won(puzzle.clone()));
    }
}

#[test]
fn the_files_of_format_version_1_open_whole() {
    let folder = Folder::new();
    folder.write(SAVE, include_str!("../../../tests/fixtures/v1/save.json"));
    folder.write(HISTORY, include_str!("../../../tests/fixtures/v1/history.jsonl"));
    let mut archive = folder.open();

    let play = archive.resume(|_| true).unwrap();
    assert_eq!(
        (play.game.secret(), play.game.clues().len(), play.assisted),
        (code("007"), 2, true)
    );
    assert_eq!(play.notes.marked, [!Fact::present(1), Fact::at(0, 1)].into_iter().collect());

    let stats = archive.records(TODAY).unwrap().stats;
    let games = stats.tallies.iter().flat_map(|tally| &tally.games);
    let games: Vec<_> =
        games.map(|(record, _)| (record.play.origin, record.play.game.status())).collect();
    let daily = Origin::Daily { date: TODAY, late: false };
    assert_eq!(
        games,
        [
            (Origin::Random, Status::Won),
            (Origin::Shared, Status::GaveUp),
            (daily, Status::Won),
            (Origin::Chosen, Status::Won)
        ]
    );
    assert_eq!((stats.streak, archive.take_warnings()), (1, Vec::new()));
}

#[test]
fn a_puzzle_is_stored_as_in_format_version_2_and_counted_once_and_apart_from_the_games() {
    let (folder, fixture) =
        (Folder::new(), include_str!("../../../tests/fixtures/v2/puzzles.jsonl"));
    folder.write(PUZZLES, fixture);
    let lock =
        Puzzle::riddle(rules(3, 10, false), clues("682=1,0 614=0,1 206=0,2 738=0,0 780=0,1"));
    folder.open().record_puzzle(&(&lock.unwrap()).into()).unwrap();
    assert_eq!(folder.read(PUZZLES), fixture.repeat(2));
    assert_eq!(
        (folder.open().records(TODAY).unwrap().puzzles, folder.games()),
        (vec![Grade::Easy], 0)
    );
}

#[test]
fn each_game_is_written_back_in_the_earliest_format_that_holds_it() {
    let v1 = [
        include_str!("../../../tests/fixtures/v1/save.json"),
        include_str!("../../../tests/fixtures/v1/history.jsonl"),
    ];
    let v2 = [
        include_str!("../../../tests/fixtures/v2/save.json"),
        include_str!("../../../tests/fixtures/v2/history.jsonl"),
    ];
    for (files, is_hard) in [(v1, false), (v2, true)] {
        for line in files.concat().split_inclusive('\n') {
            let entry = Entry::parse(line).unwrap();
            assert_eq!(
                (entry.play.game.is_hard(), entry.to_line().unwrap().as_str()),
                (is_hard, line)
            );
        }
    }
}

use std::fs::{self, File};
use std::path::PathBuf;
use std::time::SystemTime;

use jiff::civil::date;
use tempfile::TempDir;

use super::*;
use crate::engine::testing::{clues, code, rules};
use crate::engine::{Game, GameId, Rules, Status};
use crate::journal::{Notes, Records, Skill, SolvedPuzzle};
use crate::solver::NEVER;
use crate::tutor::{Fact, Grade};

const TODAY: Date = date(2026, 12, 25);
const SAVE_FILE: &str = "saves/0000000000000001.json";

fn invited(id: GameId) -> GameQuery {
    GameQuery::Invited(crate::journal::Invitation { id, is_hard: false })
}

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        fs::create_dir(folder.path("saves")).unwrap();
        folder
    }

    fn data(&self) -> DataFolder {
        DataFolder(Some(self.0.path().to_owned()))
    }

    /// What a newly started process sees.
    fn open(&self) -> Archive {
        self.data().tidy();
        Archive::new(self.data())
    }

    fn records(&self) -> Records {
        self.data().records(TODAY, &NEVER).unwrap()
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
        self.records().stats.totals.games
    }
}

impl Archive {
    /// Stores a game, and takes a warning for a failure.
    fn keep(&mut self, playthrough: Playthrough) -> Result<()> {
        self.store(playthrough, || TODAY)?.map_or(Ok(()), |warning| Err(anyhow::anyhow!(warning)))
    }

    fn daily(&mut self, key: u64) -> Result<Playthrough> {
        self.open(GameQuery::TodaysDaily, TODAY, GameKey(key))
    }
}

fn begun(key: u64) -> Playthrough {
    let id = GameId::of(&Game::new(Rules::default(), code("7582")).unwrap(), key);
    let mut play = Playthrough::new(id, Origin::Random, GameKey(key));
    play.game.guess(code("0123")).unwrap();
    play
}

fn won(mut play: Playthrough) -> Playthrough {
    play.game.guess(play.game.secret()).unwrap();
    play
}

fn finished_line(key: u64) -> String {
    Entry { playthrough: won(begun(key)), finished: Some(TODAY) }.to_line().unwrap()
}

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
    first.release(GameKey(1));
    assert_eq!(second.latest(), Some(begun(1)));
    assert_eq!(first.latest(), None);

    first.keep(won(begun(2))).unwrap();
    second.keep(won(begun(1))).unwrap();
    assert_eq!((folder.games(), folder.open().latest()), (2, None));
}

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
fn a_damaged_save_is_set_aside_with_a_warning() {
    let folder = Folder::new();
    folder.open().keep(begun(1)).unwrap();
    let half = folder.read(SAVE_FILE)[..50].to_owned();
    folder.write(SAVE_FILE, &half);
    assert!(folder.data().tidy().warnings.concat().starts_with("Set a damaged save aside"));
    assert_eq!(folder.open().latest(), None);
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
fn files_from_a_newer_version_are_left_untouched_with_a_message() {
    let folder = Folder::new();
    let newer = "{\"version\":3}\n";
    folder.write(SAVE_FILE, newer);
    folder.write(HISTORY, newer);
    let mut archive = folder.open();
    assert_eq!(archive.latest(), None);
    assert!(folder.data().tidy().warnings.concat().contains("newer version"));
    assert!(format!("{:#}", archive.keep(won(begun(2))).unwrap_err()).contains("newer version"));
    assert_eq!([folder.read(SAVE_FILE), folder.read(HISTORY)], [newer; 2]);
    assert_eq!(folder.read("saves/0000000000000002.json"), finished_line(2));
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
    let id = Playthrough::daily(TODAY, TODAY, GameKey(0)).id;
    let mine = first.open(invited(id), TODAY, GameKey(1)).unwrap();
    assert_eq!(first.daily(2).unwrap(), mine);
    assert_eq!(folder.open().daily(3).unwrap_err().to_string(), IN_USE);

    first.keep(won(mine.clone())).unwrap();
    first.release(mine.key);
    assert_eq!(second.daily(4).unwrap(), won(mine));
    assert_eq!((folder.games(), folder.records().stats.streak), (1, 1));
    assert_eq!(fs::read_dir(folder.path("saves")).unwrap().count(), 0);
}

#[test]
fn a_finished_daily_is_found_wherever_it_stands_and_even_if_the_history_takes_nothing() {
    let daily = won(Playthrough::daily(TODAY, TODAY, GameKey(0)));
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
        .keep(Playthrough { game, ..Playthrough::new(id, Origin::Random, GameKey(3)) })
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
fn the_files_of_format_version_1_open_whole() {
    let folder = Folder::new();
    folder.write(SAVE_FILE, include_str!("../../../tests/fixtures/v1/save.json"));
    folder.write(HISTORY, include_str!("../../../tests/fixtures/v1/history.jsonl"));
    let mut archive = folder.open();

    let play = archive.latest().unwrap();
    assert_eq!(
        (play.game.secret(), play.game.clues().len(), play.is_assisted()),
        (code("007"), 2, true)
    );
    assert_eq!(play.notes.marked, [!Fact::present(1), Fact::at(0, 1)].into_iter().collect());

    let Records { stats, warnings, .. } = folder.records();
    let games: Vec<_> =
        stats.history.records().iter().map(|record| (record.origin, record.status)).collect();
    let daily = Origin::Daily { date: TODAY, late: false };
    assert_eq!(
        games,
        [
            (Origin::Chosen, Status::Won),
            (Origin::Random, Status::Won),
            (Origin::Shared, Status::GaveUp),
            (daily, Status::Won)
        ]
    );
    assert_eq!((stats.streak, warnings), (1, Vec::new()));
}

#[test]
fn a_puzzle_is_stored_as_in_format_version_2_and_counted_once_and_apart_from_the_games() {
    let folder = Folder::new();
    let fixture = include_str!("../../../tests/fixtures/v2/puzzles.jsonl");
    folder.write(PUZZLES, fixture);
    let lock = PuzzleWork {
        rules: rules(3, 10, false),
        clues: clues("682=1,0 614=0,1 206=0,2 738=0,0 780=0,1"),
        grade: Grade::Easy,
        notes: Notes::default(),
        is_assisted: false,
        status: PuzzleStatus::Solved,
    };
    folder.open().store_puzzle(&lock).unwrap();
    assert_eq!(folder.read(PUZZLES), fixture.repeat(2));
    assert_eq!(
        (folder.records().puzzles, folder.games()),
        (vec![SolvedPuzzle { grade: Grade::Easy, is_assisted: false }], 0)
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
                (entry.playthrough.game.is_hard(), entry.to_line().unwrap().as_str()),
                (is_hard, line)
            );
        }
    }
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
fn the_puzzles_of_version_three_open_whole() {
    let folder = Folder::new();
    folder.write("puzzles.jsonl", include_str!("../../../tests/fixtures/v3/puzzles.jsonl"));
    folder.write("saves/any.puzzle", include_str!("../../../tests/fixtures/v3/save.puzzle"));
    let records = folder.records();
    assert_eq!(records.puzzles, [SolvedPuzzle { grade: Grade::Easy, is_assisted: true }]);
    let saved = records.saved_puzzle.unwrap();
    assert_eq!((saved.clues.len(), saved.notes.marked), (5, (!Fact::present(7)).into()));
}

#[test]
fn damaged_progress_is_set_aside_once_and_two_windows_add_to_what_is_sound() {
    let folder = Folder::new();
    let sound = include_str!("../../../tests/fixtures/v3/course.jsonl");
    folder.write("course.jsonl", &format!("{sound}{{\"version\":3,\"ski"));
    assert!(folder.data().tidy().warnings.concat().starts_with("Set damaged progress"));
    assert_eq!(folder.read("course.damaged"), "{\"version\":3,\"ski\n");
    assert!(folder.data().tidy().warnings.is_empty());

    let course = folder.records().course;
    assert!(
        course.is_learnt(Skill::Pegs)
            && course.streak(Skill::OneClue) == 1
            && course.is_mended("3x10 012=0,0")
    );
    for window in [folder.open(), folder.open()] {
        window
            .record_answer(&LessonAnswer {
                skill: Skill::OneClue,
                is_right: true,
                own_position: None,
            })
            .unwrap();
    }
    let records = folder.records();
    assert_eq!((records.course.next_skill(), records.warnings.len()), (Skill::Counting, 0));
}

#[test]
fn while_another_program_locks_the_history_a_finished_game_is_kept_and_later_recorded() {
    let folder = Folder::new();
    let history = File::create(folder.path("history.jsonl")).unwrap();
    history.lock().unwrap();
    let mut won = begun(1);
    won.game.guess(won.game.secret()).unwrap();
    let warning = folder.open().store(won, || TODAY).unwrap().unwrap();
    assert!(
        warning.contains("The game is kept in") && warning.contains("has it locked"),
        "{warning}"
    );
    assert_eq!((folder.games(), folder.read("history.jsonl").len()), (1, 0));
    drop(history);
    folder.open();
    assert_eq!((folder.games(), folder.read("history.jsonl").lines().count()), (1, 1));
}

#[test]
fn a_save_that_outlasts_its_game_is_not_offered_and_an_older_one_is() {
    let folder = Folder::new();
    let mut archive = folder.open();
    archive.store(begun(2), || TODAY).unwrap();
    archive.store(begun(1), || TODAY).unwrap();
    let stale = folder.read(SAVE_FILE);
    // With a folder in the way of its temporary file, the save can't be written again.
    fs::create_dir(folder.path(SAVE_FILE).with_extension("tmp")).unwrap();
    let mut won = begun(1);
    won.game.guess(won.game.secret()).unwrap();
    assert_eq!(archive.store(won, || TODAY).unwrap(), None);
    drop(archive);

    folder.write(SAVE_FILE, &stale);
    assert_eq!(
        (folder.records().saved, folder.read("history.jsonl").lines().count()),
        (vec![begun(2)], 1)
    );
    assert_eq!(folder.open().latest(), Some(begun(2)));
}

#[test]
fn a_damaged_save_of_a_puzzle_is_set_aside() {
    let folder = Folder::new();
    folder.write("saves/any.puzzle", r#"{"version":3}"#);
    assert!(folder.data().tidy().warnings.concat().starts_with("Set a damaged save aside"));
}

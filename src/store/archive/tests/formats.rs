//! What other releases stored opens whole, or is left alone.

use super::*;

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

#[test]
fn the_files_of_format_version_1_open_whole() {
    let folder = Folder::new();
    folder.write(SAVE_FILE, include_str!("../../../../tests/fixtures/v1/save.json"));
    folder.write(HISTORY, include_str!("../../../../tests/fixtures/v1/history.jsonl"));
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
    let fixture = include_str!("../../../../tests/fixtures/v2/puzzles.jsonl");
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
        include_str!("../../../../tests/fixtures/v1/save.json"),
        include_str!("../../../../tests/fixtures/v1/history.jsonl"),
    ];
    let v2 = [
        include_str!("../../../../tests/fixtures/v2/save.json"),
        include_str!("../../../../tests/fixtures/v2/history.jsonl"),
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
fn the_puzzles_of_version_three_open_whole() {
    let folder = Folder::new();
    folder.write("puzzles.jsonl", include_str!("../../../../tests/fixtures/v3/puzzles.jsonl"));
    folder.write("saves/any.puzzle", include_str!("../../../../tests/fixtures/v3/save.puzzle"));
    let records = folder.records();
    assert_eq!(records.puzzles, [SolvedPuzzle { grade: Grade::Easy, is_assisted: true }]);
    let saved = records.saved_puzzle.unwrap();
    assert_eq!((saved.clues.len(), saved.notes.marked), (5, (!Fact::present(7)).into()));
}

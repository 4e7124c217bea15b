//! What each release stored opens whole.

use strum::VariantArray;

use super::*;
use crate::engine::Status;
use crate::records::{ChosenFor, Opponent, SolvedPuzzle, Tally};
use crate::store::format::parse;
use crate::tutor::Fact;

/// A folder with the files of one format version.
fn stored_as(version: &str) -> Folder {
    let folder = Folder::new();
    let fixtures = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(version);
    for file in fs::read_dir(fixtures).unwrap().map(Result::unwrap) {
        let place = if save::kind_of(&file.path()).is_some() { "saves" } else { "" };
        fs::copy(file.path(), folder.0.path().join(place).join(file.file_name())).unwrap();
    }
    assert_eq!([folder.data().tidy(), folder.records().warnings].concat(), [""; 0]);
    folder
}

#[test]
fn the_games_of_version_1_open_whole() {
    let Logbook { history, .. } = stored_as("v1").records();
    let save = &history.saved[0];
    assert_eq!(
        (save.game.secret(), save.game.clues().len(), save.helped_from),
        (code("007"), 2, Some(0))
    );
    assert_eq!(save.notes.marked, [!Fact::present(1), Fact::at(0, 1)].into_iter().collect());
    let games: Vec<_> = history
        .games
        .iter()
        .map(|game| (game.record.kind.clone(), game.record.game.status()))
        .collect();
    let daily = GameKind::Daily { date: TODAY, late: false };
    assert_eq!(
        games,
        [
            (GameKind::Chosen(ChosenFor::ThePlayer), Status::Won),
            (GameKind::Ordinary, Status::Won),
            (GameKind::Challenge { is_a_replay: false }, Status::GaveUp),
            (daily, Status::Won)
        ]
    );
    assert_eq!((history.streak(TODAY).current, Tally::of(&history.games).games_assisted), (1, 1));
}

#[test]
fn the_hard_games_and_solved_puzzles_of_version_2_open_whole() {
    let Logbook { history, puzzles, .. } = stored_as("v2").records();
    assert!(history.saved[0].game.is_hard() && history.games[0].record.game.is_hard());
    assert_eq!(puzzles, [SolvedPuzzle { grade: Grade::Easy, is_assisted: false }]);
}

#[test]
fn the_puzzles_and_answers_of_version_3_open_whole_and_can_be_gone_on_with() {
    let folder = stored_as("v3");
    let Logbook { puzzles, saved_puzzles, course, .. } = folder.records();
    assert_eq!(puzzles, [SolvedPuzzle { grade: Grade::Easy, is_assisted: true }]);
    assert_eq!(saved_puzzles[0].notes.marked, (!Fact::present(7)).into());
    assert!(course.is_learnt(Skill::Pegs) && course.streak(Skill::OneClue) == 1);
    assert!(course.is_mended("3x10 012=0,0"));

    let mut window = folder.window();
    let puzzle = window.latest(RecordKind::Puzzle).unwrap();
    window.store(finish(puzzle), now()).unwrap();
    window.store(finished(RecordKind::Answer, 1 << 55), now()).unwrap();
    assert_eq!((folder.records().puzzles, folder.records().saved_puzzles), (puzzles, Vec::new()));
    let before = folder.records().course;
    write(folder.list(RecordKind::Answer), &read(folder.list(RecordKind::Answer)).repeat(2));
    assert_eq!(folder.records().course, before);
}

#[test]
fn version_4_opens_whole_and_in_its_order() {
    let [old, new] = ["v4", "v5"].map(|version| stored_as(version).records());
    assert_eq!(old.history.games, new.history.games[..3]);
    assert_eq!(old.history.saved, new.history.saved);
    assert_eq!(
        (&old.puzzles, &old.saved_puzzles, &old.course),
        (&new.puzzles, &new.saved_puzzles, &new.course)
    );
    assert_eq!(old.history.rivalry(Rules::default(), Opponent::Adept).duels.lost, 1);
}

#[test]
fn version_5_opens_whole_and_in_its_order() {
    let [old, new] = ["v5", "v6"].map(|version| stored_as(version).records());
    assert_eq!(
        (&old.history.games[..], &old.history.saved),
        (&new.history.games[..4], &new.history.saved)
    );
    assert_eq!((&old.puzzles, &old.saved_puzzles), (&new.puzzles, &new.saved_puzzles));
    assert!(old.course.streak(Skill::Pegs) == 1 && old.course.hinted_in("3x10 012=0,0").is_some());
}

#[test]
fn version_6_is_written_back_as_it_was_read() {
    let folder = stored_as("v6");
    let lists = RecordKind::VARIANTS.iter().map(|&kind| (kind, folder.list(kind)));
    let saves =
        folder.data().save_files().into_iter().map(|path| (save::kind_of(&path).unwrap(), path));
    for (kind, path) in lists.chain(saves) {
        let text = read(path);
        let rewritten: String =
            text.lines().map(|line| to_line(&parse(kind, line).unwrap())).collect();
        assert!(!text.is_empty() && rewritten == text, "{rewritten}");
    }
}

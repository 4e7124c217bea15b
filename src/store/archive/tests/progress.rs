//! Damage to the course's progress, and to a puzzle under way.

use super::*;

#[test]
fn damaged_progress_is_set_aside_once_and_two_windows_add_to_what_is_sound() {
    let folder = Folder::new();
    let sound = include_str!("../../../../tests/fixtures/v3/course.jsonl");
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
fn a_damaged_save_of_a_puzzle_is_set_aside() {
    let folder = Folder::new();
    folder.write("saves/any.puzzle", r#"{"version":3}"#);
    assert!(folder.data().tidy().warnings.concat().starts_with("Set a damaged save aside"));
}

//! What holds for games, puzzles and answers alike.

use std::fs::File;

use itertools::iproduct;
use strum::VariantArray;

use super::*;

fn kinds() -> impl Iterator<Item = (RecordKind, Folder)> {
    RecordKind::VARIANTS.iter().map(|&kind| (kind, Folder::new()))
}

#[test]
fn the_figures_depend_on_the_set_of_entries_however_their_files_were_joined() {
    for (kind, folder) in kinds() {
        let [one, two] = [1, 2].map(|key| line(kind, key));
        write(folder.list(kind), &[&*one, &two].concat());
        let figures = |records: Logbook| (records.history, records.puzzles, records.course);
        let clean = figures(folder.records());
        for joined in [
            [&*two, &one, &two, &one].concat(),
            [two.trim_end(), &one].concat(),
            [one.trim_end(), "\u{feff}", two.trim_end(), "\r\n\r\n"].concat(),
        ] {
            write(folder.list(kind), &joined);
            assert_eq!(folder.records().warnings, [""; 0]);
            assert_eq!(
                (figures(folder.records()), folder.count(kind)),
                (clean.clone(), 2),
                "{joined}"
            );
        }
    }
}

#[test]
fn the_keys_and_not_the_lines_say_whether_help_or_a_wrong_answer_came_first() {
    let (Record::Puzzle(puzzle), Record::Answer(answer)) =
        (finished(RecordKind::Puzzle, 2), finished(RecordKind::Answer, 2))
    else {
        unreachable!()
    };
    let helped = PuzzleRecord { key: RecordKey(1), is_assisted: true, ..puzzle.clone() };
    let wrong = AnswerRecord { key: RecordKey(1), status: AnswerStatus::Wrong, ..answer.clone() };
    let folder = Folder::new();
    for entry in [puzzle.into(), helped.into(), answer.into(), wrong.into()] {
        folder.window().store(entry, now()).unwrap();
    }
    let records = folder.records();
    assert_eq!((records.puzzles[0].is_assisted, records.course.streak(Skill::Fitting)), (true, 1));
}

#[test]
fn one_window_holds_a_save() {
    for (kind, folder) in kinds() {
        let (mut first, mut second) = (folder.window(), folder.window());
        first.store(begun(kind, 1), now()).unwrap();
        assert_eq!(second.latest(kind), None);
        for refused in [
            second.store(begun(kind, 1), now()).err(),
            second.store(finished(kind, 1), now()).err(),
        ] {
            assert_eq!(
                refused.unwrap().to_string(),
                format!("that {kind} is open in another window")
            );
        }
        first.release(RecordKey(1));
        assert_eq!(second.latest(kind), Some(begun(kind, 1)));
        assert_eq!(first.latest(kind), None);
    }
}

#[test]
fn one_window_holds_a_subject_before_it_has_a_save() {
    for (kind, folder) in kinds() {
        let mut first = folder.window();
        first.reserve(&begun(kind, 1)).unwrap();
        assert!(folder.window().reserve(&begun(kind, 1)).is_err());
        first.release(RecordKey(1));
        assert_eq!(folder.data().save_files(), [""; 0].map(PathBuf::from));
    }
}

#[test]
fn a_kill_between_the_steps_of_finishing_neither_loses_nor_doubles_nor_revives_an_entry() {
    for &kind in RecordKind::VARIANTS {
        let line = line(kind, 1);
        let stale = to_line(&begun(kind, 1));
        for (save, list) in [(&line, ""), (&line, &line[..40]), (&line, &line), (&stale, &line)] {
            let folder = Folder::new();
            write(folder.save(kind, 1), save);
            write(folder.list(kind), list);
            let Logbook { history, saved_puzzles, course, .. } = folder.records();
            assert!(
                history.saved.is_empty()
                    && saved_puzzles.is_empty()
                    && course.hinted_in("1").is_none()
            );
            assert_eq!((folder.count(kind), folder.window().latest(kind)), (1, None));
            assert_eq!(read(folder.list(kind)).matches(&line).count(), 1);
            assert!(!folder.save(kind, 1).exists());
        }
    }
}

#[test]
fn a_newer_versions_files_are_left_untouched_with_a_message() {
    let newer = "{\"version\":7}\n";
    for (&kind, is_begun_by_us) in iproduct!(RecordKind::VARIANTS, [false, true]) {
        let folder = Folder::new();
        let list = if is_begun_by_us { line(kind, 2) + newer } else { newer.to_owned() };
        write(folder.save(kind, 1), newer);
        write(folder.list(kind), &list);
        assert!(folder.data().tidy().concat().contains("newer version"));
        assert_eq!(folder.window().latest(kind), None);
        let warning = folder.window().store(finished(kind, 2), now()).unwrap().warning.unwrap();
        assert!(warning.contains("newer version"), "{warning}");
        folder.window();
        assert_eq!([read(folder.save(kind, 1)), read(folder.list(kind))], [newer, &list]);
        assert_eq!(folder.count(kind), 1);
    }
}

#[test]
fn damage_to_a_list_costs_only_the_damaged_entry() {
    for (kind, folder) in kinds() {
        let [one, two, three, four] = [1, 2, 3, 4].map(|key| line(kind, key).into_bytes());
        let long = "x".repeat(3 << 20) + "\n";
        let before =
            [&one, &b"\xff\r\n"[..], long.as_bytes(), &two[..40], &three, &four[..40]].concat();
        fs::write(folder.list(kind), &before).unwrap();
        folder.window().store(finished(kind, 5), now()).unwrap();
        let warnings = folder.records().warnings;
        assert_eq!(folder.count(kind), 3);
        assert!(
            warnings[0].starts_with("Skipped 3 lines as damaged, first line 2 of"),
            "{warnings:?}"
        );
        assert!(warnings[1].starts_with("Skipped 1 line over the limit of 1 MiB, first line 3 of"));
        assert!(fs::read(folder.list(kind)).unwrap().starts_with(&before));
    }
}

#[test]
fn a_damaged_save_is_set_aside_and_a_list_that_cannot_be_read_hides_no_other() {
    for (kind, folder) in kinds() {
        let half = &line(kind, 1)[..50];
        write(folder.save(kind, 1), half);
        assert!(folder.data().tidy().concat().starts_with("Set a damaged save aside"));
        assert_eq!(read(folder.save(kind, 1).with_extension("damaged")), half);

        write(folder.list(kind), &line(kind, 2));
        for &other in RecordKind::VARIANTS.iter().filter(|&&other| other != kind) {
            fs::create_dir(folder.list(other)).unwrap();
        }
        assert_eq!((folder.count(kind), folder.records().warnings.len()), (1, 2));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_keeps_the_last_good_save_and_never_brings_a_finished_record_back() {
    for (kind, folder) in kinds() {
        let mut archive = folder.window();
        archive.store(begun(kind, 1), now()).unwrap();
        let fill = |path| std::os::unix::fs::symlink("/dev/full", path).unwrap();
        fill(folder.save(kind, 1).with_extension("tmp"));
        let error = archive.store(begun(kind, 1), now()).unwrap_err();
        assert!(format!("{error:#}").contains("No space left"), "{error:#}");
        assert_eq!(read(folder.save(kind, 1)), to_line(&begun(kind, 1)));

        fill(folder.save(kind, 1).with_extension("tmp"));
        fill(folder.list(kind));
        let warning = archive.store(finished(kind, 1), now()).unwrap().warning.unwrap();
        assert!(warning.contains("No space left"), "{warning}");
        assert_eq!(read(folder.save(kind, 1)), line(kind, 1));
    }
}

#[test]
fn while_another_program_locks_a_list_a_finished_entry_counts_and_is_recorded_later() {
    for (kind, folder) in kinds() {
        let list = File::create(folder.list(kind)).unwrap();
        list.lock().unwrap();
        let warning = folder.window().store(finished(kind, 1), now()).unwrap().warning.unwrap();
        assert!(warning.contains("is kept in") && warning.contains("has it locked"), "{warning}");
        drop(list);
        assert_eq!((folder.count(kind), read(folder.list(kind)).len()), (1, 0));
        folder.window();
        assert_eq!(read(folder.list(kind)), line(kind, 1));
    }
}

#[test]
fn many_starts_at_once_record_every_finished_save_once_and_leave_nothing_behind() {
    for (kind, folder) in kinds() {
        for key in 1..=200 {
            write(folder.save(kind, key), &line(kind, key));
            write(folder.save(kind, key).with_extension("tmp"), "{");
        }
        let warnings = std::thread::scope(|scope| {
            [(); 4]
                .map(|()| scope.spawn(|| folder.data().tidy()))
                .map(|start| start.join().unwrap())
        });
        assert_eq!(warnings.concat(), [""; 0]);
        assert_eq!(
            (read(folder.list(kind)).lines().count(), folder.data().save_files().len()),
            (200, 0)
        );
    }
}

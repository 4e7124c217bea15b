//! What holds for games alone.

use std::fs::File;
use std::time::SystemTime;

use super::*;
use crate::records::{HowPlayed, Invitation, Query};

fn daily(archive: &mut Archive, key: u64) -> anyhow::Result<Record> {
    archive.open(Query::Daily(TODAY), TODAY, RecordKey(key))
}

#[test]
fn the_latest_save_is_resumed_and_does_not_spell_its_secret() {
    let folder = Folder::new();
    for key in [1, 2] {
        folder.window().store(begun(RecordKind::Game, key), now()).unwrap();
    }
    File::open(folder.save(RecordKind::Game, 2))
        .unwrap()
        .set_modified(SystemTime::UNIX_EPOCH)
        .unwrap();
    assert_eq!(folder.window().latest(&[RecordKind::Game]), Some(begun(RecordKind::Game, 1)));
    assert!(!read(folder.save(RecordKind::Game, 1)).contains("7582"));
}

#[test]
fn the_daily_is_one_game_in_one_window_however_it_is_asked_for() {
    let folder = Folder::new();
    let (mut first, mut second) = (folder.window(), folder.window());
    let id = GameRecord::daily(TODAY, TODAY, RecordKey(0)).id;
    let by_id = Query::Invited(Invitation { id, is_hard: false });
    let mine = first.open(by_id, TODAY, RecordKey(1)).unwrap();
    assert_eq!(daily(&mut first, 2).unwrap(), mine);
    assert!(daily(&mut second, 3).is_err());
    first.store(finish(mine.clone()), now()).unwrap();

    assert_eq!(daily(&mut second, 4).unwrap(), finish(mine));
    assert_eq!(
        (folder.count(RecordKind::Game), folder.records().history.streak(TODAY).current),
        (1, 1)
    );
}

#[test]
fn a_finished_daily_is_found_among_other_games_and_even_if_the_history_takes_nothing() {
    let won = finish(GameRecord::daily(TODAY, TODAY, RecordKey(0)).into());
    let folder = Folder::new();
    let others = line(RecordKind::Game, 1).repeat(2000);
    write(folder.list(RecordKind::Game), &[&*others, &to_line(&won), &others].concat());
    assert_eq!(daily(&mut folder.window(), 9).unwrap(), won);

    let folder = Folder::new();
    fs::create_dir(folder.list(RecordKind::Game)).unwrap();
    assert!(folder.window().store(won.clone(), now()).unwrap().warning.is_some());
    assert_eq!(daily(&mut folder.window(), 9).unwrap(), won);
}

#[test]
fn the_longest_game_is_within_the_limit_of_a_line() {
    let rules = rules(5, 10, true).with_unlimited_attempts();
    let id = GameId::of(&Game::new(rules, code("99999")).unwrap(), 0);
    let game = id.start().replayed(&rules.codes().collect::<Vec<_>>()).unwrap();
    let folder = Folder::new();
    let longest = GameRecord { game, ..GameRecord::new(id, Origin::Random, RecordKey(3)) };
    folder.window().store(longest.into(), now()).unwrap();
    assert_eq!((folder.count(RecordKind::Game), folder.records().warnings), (1, Vec::new()));
}

#[test]
fn a_game_that_is_in_the_history_is_opened_as_a_replay_whatever_the_clock_said_then() {
    let folder = Folder::new();
    let Record::Game(first) = finished(RecordKind::Game, 9) else { unreachable!() };
    let next_month = Moment::start_of(date(2027, 1, 25));
    let first = GameRecord { origin: Origin::Shared, finished: Some(next_month), ..first };
    let by_id = Query::Invited(Invitation { id: first.id, is_hard: false });
    let mut window = folder.window();
    window.store(first.into(), next_month).unwrap();

    let replay = window.open(by_id, TODAY, RecordKey(1)).unwrap();
    window.store(finish(replay), now()).unwrap();
    let standings =
        folder.records().history.games.into_iter().map(|game| (game.record.key.0, game.how_played));
    assert_eq!(standings.collect::<Vec<_>>(), [(1, HowPlayed::Replay), (9, HowPlayed::PlayedOut)]);
}

#[test]
fn a_game_that_ends_after_the_clock_has_gone_back_still_comes_last() {
    let folder = Folder::new();
    for (key, day) in [(3, date(2027, 1, 25)), (2, TODAY), (1, TODAY)] {
        let Record::Game(game) = finished(RecordKind::Game, key) else { unreachable!() };
        folder
            .window()
            .store(GameRecord { finished: None, ..game }.into(), Moment::start_of(day))
            .unwrap();
    }
    let games = folder.records().history.games;
    assert_eq!(games.iter().map(|game| game.record.key.0).collect::<Vec<_>>(), [3, 2, 1]);
    assert_eq!(games[2].record.finished.unwrap().date, TODAY);
}

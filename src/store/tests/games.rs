//! What holds for games alone.

use std::fs::File;
use std::time::SystemTime;

use super::*;
use crate::play::arrival::DuelWish;
use crate::play::{GameRating, Need, RatingCache};
use crate::records::{HowPlayed, Opponent};

fn daily(archive: &mut Archive, key: u64) -> anyhow::Result<Record> {
    archive.start(Wanted::Daily(TODAY), key)
}

fn ordinary(key: u64) -> GameRecord {
    GameRecord::new(GameId::from_seed(Rules::default(), key), GameKind::Ordinary, RecordKey(key))
}

#[test]
fn an_ordinary_game_that_another_window_holds_starts_afresh() {
    let folder = Folder::new();
    let mut open = ordinary(1);
    open.game.guess(code("0123")).unwrap();
    let mut first = folder.window();
    first.store(open.clone().into(), now()).unwrap();
    let play = |key| folder.window().start(Wanted::Game(Rules::default()), key);
    assert_eq!(play(2).unwrap(), ordinary(2).into());

    first.release(open.key);
    assert_eq!(play(3).unwrap(), open.into());
}

#[test]
fn a_duel_that_another_window_holds_is_refused_even_before_its_first_guess() {
    let folder = Folder::new();
    let duel = |opponent| Wanted::Duel(DuelWish::against(opponent, Rules::default()));
    let mut first = folder.window();
    first.start(duel(Opponent::Adept), 1).unwrap();
    let refusal = folder.window().start(duel(Opponent::Adept), 2).unwrap_err();
    assert_eq!(refusal.to_string(), "that game is open in another window");
    assert!(folder.window().start(duel(Opponent::Coach), 3).is_ok());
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
    assert_eq!(folder.window().latest(RecordKind::Game), Some(begun(RecordKind::Game, 1)));
    assert!(!read(folder.save(RecordKind::Game, 1)).contains("7582"));
}

#[test]
fn the_daily_is_one_game_in_one_window_however_it_is_asked_for() {
    let folder = Folder::new();
    let (mut first, mut second) = (folder.window(), folder.window());
    let id = GameRecord::daily(TODAY, TODAY, RecordKey(0)).id;

    let mine = first.start(Wanted::Challenge(id), 1).unwrap();
    assert_eq!(daily(&mut first, 1).unwrap(), mine);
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
    let longest = GameRecord { game, ..GameRecord::new(id, GameKind::Ordinary, RecordKey(3)) };
    folder.window().store(longest.into(), now()).unwrap();
    assert_eq!((folder.count(RecordKind::Game), folder.records().warnings), (1, Vec::new()));
}

#[test]
fn a_game_that_is_in_the_history_is_opened_as_a_replay_whatever_the_clock_said_then() {
    let folder = Folder::new();
    let Record::Game(first) = finished(RecordKind::Game, 9) else { unreachable!() };
    let next_month = Moment::start_of(date(2027, 1, 25));
    let first = GameRecord { recorded_at: Some(next_month), ..first };
    let again = Wanted::Challenge(first.id);
    let mut window = folder.window();
    window.store(first.into(), next_month).unwrap();

    let replay = window.start(again, 1).unwrap();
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
            .store(GameRecord { recorded_at: None, ..game }.into(), Moment::start_of(day))
            .unwrap();
    }
    let games = folder.records().history.games;
    assert_eq!(games.iter().map(|game| game.record.key.0).collect::<Vec<_>>(), [3, 2, 1]);
    assert_eq!(games[2].record.recorded_at.unwrap().date, TODAY);
}

#[test]
fn a_new_game_comes_last_however_far_up_the_history_a_wrong_clock_has_left_a_game() {
    let folder = Folder::new();
    let finish_now = |key, now| {
        let Record::Game(game) = finished(RecordKind::Game, key) else { unreachable!() };
        folder.window().store(GameRecord { recorded_at: None, ..game }.into(), now).unwrap();
    };
    finish_now(1, Moment::start_of(date(2036, 1, 1)));
    let of_another_machine: String = (2..500).map(|key| line(RecordKind::Game, key)).collect();
    write(
        folder.list(RecordKind::Game),
        &(read(folder.list(RecordKind::Game)) + &of_another_machine),
    );
    finish_now(500, now());
    assert_eq!(folder.records().history.games.last().unwrap().record.key, RecordKey(500));
}

/// A folder with one finished game, and that game's rating in the cache.
fn with_a_cached_rating() -> (Folder, Vec<GameRating>) {
    let folder = Folder::new();
    folder.window().store(finished(RecordKind::Game, 1), now()).unwrap();
    let mut cache = RatingCache::default();
    cache.settle(&[Need::Rating(&folder.records().history.games[0].record)], &|| ());
    let ratings = cache.take_unsaved();
    folder.data().cache_ratings(&ratings);
    (folder, ratings)
}

#[test]
fn no_damage_to_the_cache_gives_another_rating() {
    let (folder, ratings) = with_a_cached_rating();
    let (path, history) = (folder.data().path("ratings.cache").unwrap(), folder.records().history);
    assert_eq!(folder.data().cached_ratings(&history), ratings);
    let sound = read(path.clone());
    for (index, figure) in sound.match_indices(char::is_numeric) {
        let other = if figure == "4" { "5" } else { "4" };
        write(path.clone(), &[&sound[..index], other, &sound[index + 1..]].concat());
        assert_eq!(folder.data().cached_ratings(&history), []);
    }
}

#[test]
fn the_cache_is_cut_back_to_what_the_figures_need() {
    let (folder, ratings) = with_a_cached_rating();
    let path = folder.data().path("ratings.cache").unwrap();
    let sound = read(path.clone());
    write(path.clone(), &(sound.repeat(300) + &"\nof another judge".repeat(300)));
    assert_eq!(folder.data().cached_ratings(&folder.records().history), ratings);
    assert_eq!(read(path), sound);
}

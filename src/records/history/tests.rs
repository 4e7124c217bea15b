use jiff::civil::date;
use proptest::prelude::*;

use super::*;
use crate::engine::testing::{rules, seeded};
use crate::records::{ChosenFor, DailyResult, GameKind, Moment};

type Finished = (GameRecord, Date);

fn june(day: u8) -> Date {
    date(2026, 6, day.cast_signed())
}

/// The game after `misses` wrong guesses, and then won or given up.
fn played(mut game_record: GameRecord, misses: usize, wins: bool, finished: u8) -> Finished {
    let game = &mut game_record.game;
    let secret = game_record.id.start().secret();
    for guess in game
        .rules()
        .codes()
        .filter(|&code| code != secret)
        .take(misses)
        .chain(wins.then_some(secret))
    {
        game.guess(guess).unwrap();
    }
    game.give_up();
    (game_record, june(finished))
}

fn won(game_record: GameRecord, finished: u8) -> Finished {
    played(game_record, 0, true, finished)
}

fn daily(day: u8) -> GameRecord {
    GameRecord::daily(june(day), june(day), RecordKey(0))
}

fn history(games: &[Finished], saved: &[GameRecord]) -> History {
    let dated = |(game, date): &Finished| GameRecord {
        recorded_at: Some(Moment::start_of(*date)),
        ..game.clone()
    };
    History::new(games.iter().map(dated).collect(), saved.to_vec())
}

fn streak(games: &[Finished], today: u8) -> (usize, usize) {
    let Streak { current, best } = history(games, &[]).streak(june(today));
    (current, best)
}

fn wins_on(days: &[u8]) -> Vec<Finished> {
    days.iter().map(|&day| won(daily(day), day)).collect()
}

#[test]
fn a_streak_is_days_in_a_row_and_lasts_while_todays_daily_is_open() {
    assert_eq!(streak(&wins_on(&[1, 3]), 3), (1, 1));
    assert_eq!(
        [3, 4, 5].map(|today| streak(&wins_on(&[1, 2, 3]), today)),
        [(3, 3), (3, 3), (0, 3)]
    );
}

#[test]
fn a_streak_stands_after_a_flight_west_and_while_yesterdays_daily_is_unfinished() {
    assert_eq!(streak(&wins_on(&[1, 2, 3]), 2), (3, 3));
    assert_eq!(history(&wins_on(&[1, 2]), &[daily(3)]).streak(june(4)).current, 2);
    assert_eq!(
        history(&wins_on(&[1, 2]), &[GameRecord { helped_from: Some(0), ..daily(3) }])
            .streak(june(4))
            .current,
        0
    );
}

#[test]
fn a_streak_does_not_jump_over_an_open_day_until_that_is_won() {
    let open = history(&wins_on(&[1, 3]), &[daily(2)]);
    assert_eq!(open.streak(june(3)), Streak { current: 1, best: 1 });
    assert_eq!(streak(&[wins_on(&[1, 3]), vec![won(daily(2), 3)]].concat(), 3), (3, 3));
    assert_eq!(history(&wins_on(&[1]), &[daily(2), daily(3)]).streak(june(4)).current, 0);
}

#[test]
fn a_late_lost_or_assisted_daily_extends_no_streak() {
    let late = won(GameRecord::daily(june(2), june(3), RecordKey(0)), 3);
    assert_eq!(streak(&[wins_on(&[1, 3]), vec![late]].concat(), 3), (1, 1));
    assert_eq!(streak(&[won(daily(1), 1), played(daily(2), 1, false, 2)], 2), (0, 1));
    assert_eq!(streak(&[won(GameRecord { helped_from: Some(0), ..daily(1) }, 1)], 1), (0, 0));
}

#[test]
fn a_daily_that_crosses_midnight_counts_for_the_day_it_was_set() {
    assert_eq!(streak(&[won(daily(1), 2), won(daily(2), 2)], 2), (2, 2));
}

#[test]
fn every_game_is_in_the_totals_but_only_first_unassisted_ones_in_the_averages() {
    let game = |seed, origin, key| {
        GameRecord::new(GameId::from_seed(Rules::default(), seed), origin, RecordKey(key))
    };
    let games = [
        played(game(1, GameKind::Ordinary, 1), 1, false, 1),
        won(game(1, GameKind::Challenge { is_a_replay: false }, 2), 1),
        won(game(2, GameKind::Challenge { is_a_replay: false }, 3), 1),
        won(game(3, GameKind::Chosen(ChosenFor::ThePlayer), 4), 1),
        won(GameRecord { helped_from: Some(0), ..game(4, GameKind::Ordinary, 5) }, 1),
        played(
            GameRecord {
                helped_from: Some(0),
                ..game(5, GameKind::Challenge { is_a_replay: false }, 6)
            },
            0,
            false,
            1,
        ),
        won(game(5, GameKind::Challenge { is_a_replay: false }, 7), 1),
    ];
    let tally = Tally::of(&history(&games, &[]).games);
    assert_eq!((tally.games, tally.games_won, tally.games_assisted), (6, 5, 1));
    assert_eq!((tally.played, tally.won(), tally.apart()), (2, 1, 4));
}

#[test]
fn each_set_of_rules_has_its_own_figures_and_a_last_attempt_win_is_a_win() {
    let sudden = rules(3, 10, false).with_attempts(1).unwrap();
    let last_attempt =
        won(GameRecord::new(GameId::from_seed(sudden, 1), GameKind::Ordinary, RecordKey(1)), 1);
    let history = history(&[played(daily(1), 1, false, 1), last_attempt], &[]);
    let wins = |rules| (rules, history.tally(rules).won());
    let figures = history.rule_sets().map(wins).collect_vec();
    assert_eq!(figures, [(sudden, 1), (Rules::default(), 0)]);
}

/// Games of a few ids and keys, so that many are replays or differing copies of one another.
fn any_games() -> impl Strategy<Value = Vec<Finished>> {
    let key = prop::sample::select(&[1, 2, 3, u64::MAX, u64::MAX - 1][..]);
    let game = (0..3u8, 1..6u8, key, 0..4usize, any::<[bool; 2]>()).prop_map(
        |(kind, day, key, misses, [wins, assisted])| {
            let id = GameId::from_seed(rules(3 + day % 2, 10, false), key % 2);
            let game = [
                daily(day),
                GameRecord::new(id, GameKind::Ordinary, RecordKey(0)),
                GameRecord::new(id, GameKind::Challenge { is_a_replay: false }, RecordKey(0)),
            ];
            played(
                GameRecord {
                    key: RecordKey(key),
                    helped_from: assisted.then_some(0),
                    ..game[usize::from(kind)].clone()
                },
                misses,
                wins,
                day,
            )
        },
    );
    prop::collection::vec(game, 0..24)
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn the_streak_is_what_a_player_counts_off_the_days(days in "[wwwlhLoO.]{7}") {
        // Won, lost, helped, late, open, open with help, and missed.
        let (mut finished, mut open) = (Vec::new(), Vec::new());
        for (day, letter) in (1..).zip(days.chars()) {
            let helped = GameRecord { helped_from: Some(0), ..daily(day) };
            match letter {
                'w' => finished.push(won(daily(day), day)),
                'l' => finished.push(played(daily(day), 1, false, day)),
                'h' => finished.push(won(helped, day)),
                'L' => finished.push(won(GameRecord::daily(june(day), june(8), RecordKey(0)), 8)),
                'o' => open.push(daily(day)),
                'O' => open.push(helped),
                _ => {}
            }
        }
        let dailies = history(&finished, &open).dailies(june(7));
        let letter = |result| match result {
            DailyResult::Found { counts: true, .. } => 'w',
            DailyResult::Found { counts: false, .. } => 'h',
            DailyResult::NotFound => 'l',
            DailyResult::Open { counts: true } => 'o',
            DailyResult::Open { counts: false } => 'O',
            DailyResult::Unplayed => '.',
        };
        prop_assert_eq!(dailies.week().into_iter().map(letter).join(""), days.replace('L', "h"));

        let settled = match days.strip_suffix(['o', 'O', '.']) {
            Some(before_today) => before_today.strip_suffix('o').unwrap_or(before_today),
            None => &days,
        };
        let current = settled.len() - settled.trim_end_matches('w').len();
        let best = days.split(|letter| letter != 'w').map(str::len).max().unwrap();
        prop_assert_eq!(dailies.streak(), Streak { current, best });
    }

    #[test]
    fn neither_order_nor_repeats_change_a_figure(
        (games, joined) in any_games().prop_flat_map(|games| (Just(games.clone()), Just([&games[..], &games[games.len() / 2..]].concat()).prop_shuffle()))
    ) {
        prop_assert_eq!(history(&games, &[]), history(&joined, &[]));
    }

    #[test]
    fn taking_games_in_one_by_one_gives_what_reading_them_all_does(games in any_games()) {
        let mut applied = History::default();
        let mut stored = Vec::new();
        for (second, (game, date)) in (1..).zip(games) {
            let end = Moment { time: jiff::Timestamp::from_second(second).unwrap(), date };
            // A game that made its id is read as the first of that id, wherever it stands.
            let kind = if game.kind == GameKind::Ordinary { GameKind::Challenge { is_a_replay: false } } else { game.kind };
            let game = GameRecord { key: RecordKey(second.cast_unsigned()), recorded_at: Some(end), kind, ..game };
            applied.apply(GameRecord { game: game.id.start(), recorded_at: None, ..game.clone() });
            applied.apply(game.clone());
            stored.push(game);
        }
        prop_assert_eq!(applied, History::new(stored, Vec::new()));
    }
}

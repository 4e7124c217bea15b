use jiff::civil::date;

use super::*;
use crate::engine::testing::code;
use crate::records::Moment;

const TODAY: Date = date(2026, 12, 25);

fn ask(wanted: Wanted, records: &[GameRecord], taken: &[RecordKey]) -> Result<Arrival, NotOpened> {
    let logbook = Logbook::new(records.iter().cloned().map(Record::from).collect());
    let deal =
        Deal { seed: records.len() as u64, key: RecordKey(records.len() as u64), today: TODAY };
    resolve(&Request { wanted, is_hard: false }, &logbook, taken, deal)
}

/// The game that `wanted` begins, after a guess.
fn begun(wanted: Wanted, records: &[GameRecord]) -> GameRecord {
    let Ok(Arrival::Begin(Record::Game(mut game), _)) = ask(wanted, records, &[]) else {
        panic!("no game was begun")
    };
    game.game.guess(code("0123")).unwrap();
    game
}

fn given_up(mut game: GameRecord) -> GameRecord {
    game.game.give_up();
    GameRecord { recorded_at: Some(Moment::start_of(TODAY)), ..game }
}

fn duel(opponent: Option<Opponent>) -> Wanted {
    Wanted::Duel(DuelWish { rules: Rules::default(), opponent, mine: None, secret: None })
}

fn friends_id() -> GameId {
    "5TXV1AW2GV".parse().unwrap()
}

#[test]
fn each_kind_of_game_resumes_its_own_open_one_and_no_other() {
    let rules = Rules::default();
    let kinds = [
        Wanted::Game(rules),
        Wanted::Game(rules.with_duplicates(true)),
        Wanted::Guided(rules),
        Wanted::Daily(TODAY),
        Wanted::Challenge(friends_id()),
        duel(Some(Opponent::Novice)),
        duel(Some(Opponent::Coach)),
    ];
    let mut open = Vec::new();
    for wanted in &kinds {
        open.push(begun(wanted.clone(), &open));
    }
    for (wanted, game) in kinds.into_iter().zip(&open) {
        assert!(
            matches!(ask(wanted, &open, &[]), Ok(Arrival::Resume(record, Some(_))) if record.key() == game.key)
        );
    }
    for always_new in [Wanted::Revealed(rules), Wanted::Chosen(friends_id(), ChosenFor::ThePlayer)]
    {
        assert!(matches!(ask(always_new, &open, &[]), Ok(Arrival::Begin(..))));
    }
}

#[test]
fn only_an_ordinary_game_starts_afresh_while_another_window_has_the_open_one() {
    let is_begun = |wanted: Wanted| {
        let open = begun(wanted.clone(), &[]);
        ask(wanted, std::slice::from_ref(&open), &[open.key]).is_ok()
    };
    assert_eq!(
        [Wanted::Game(Rules::default()), Wanted::Daily(TODAY), duel(None)].map(is_begun),
        [true, false, false]
    );
}

#[test]
fn a_duel_with_nobody_named_goes_on_with_the_match_and_is_otherwise_with_the_adept() {
    let opponent = |records: &[GameRecord]| begun(duel(None), records).duel().unwrap().opponent;
    let lost = given_up(begun(duel(Some(Opponent::Novice)), &[]));
    assert_eq!([opponent(&[]), opponent(&[lost])], [Opponent::Adept, Opponent::Novice]);
}

#[test]
fn a_new_match_is_announced_to_a_player_who_has_another() {
    let lost = [given_up(begun(duel(Some(Opponent::Novice)), &[]))];
    let greeting = |opponent| ask(duel(Some(opponent)), &lost, &[]).unwrap().greeting();
    assert_eq!(
        [Opponent::Novice, Opponent::Coach].map(greeting),
        [None, Some(Greeting::NewMatch(Opponent::Coach))]
    );
}

#[test]
fn a_finished_daily_is_over_by_its_day_its_id_and_its_key() {
    let daily = given_up(begun(Wanted::Daily(TODAY), &[]));
    for wanted in [Wanted::Daily(TODAY), Wanted::Challenge(daily.id), Wanted::Saved(daily.key)] {
        assert_eq!(
            ask(wanted, std::slice::from_ref(&daily), &[]),
            Ok(Arrival::Over(daily.clone()))
        );
    }
}

#[test]
fn an_id_that_was_played_is_a_replay_and_one_that_was_sent_is_the_players_own() {
    let kind_after =
        |first| begun(Wanted::Challenge(friends_id()), &[given_up(begun(first, &[]))]).kind;
    assert_eq!(
        kind_after(Wanted::Challenge(friends_id())),
        GameKind::Challenge { is_a_replay: true }
    );
    assert_eq!(
        kind_after(Wanted::Chosen(friends_id(), ChosenFor::AFriendElsewhere)),
        GameKind::Chosen(ChosenFor::ThePlayer)
    );
}

use jiff::civil::date;
use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::engine::testing::{any_deal, seeded};
use crate::engine::{Game, GameId};
use crate::records::{ChosenFor, GameKind, GameRecord, Moment};
use crate::tutor::Fact;

fn any_game() -> impl Strategy<Value = Record> {
    let day = date(2026, 12, 25);
    let origins = vec![
        GameKind::Ordinary,
        GameKind::Guided,
        GameKind::Chosen(ChosenFor::ThePlayer),
        GameKind::Chosen(ChosenFor::AFriendAtTheKeyboard),
        GameKind::Chosen(ChosenFor::AFriendElsewhere),
        GameKind::Challenge { is_a_replay: false },
        GameKind::Challenge { is_a_replay: true },
        GameKind::Daily { date: day, late: true },
    ];
    let marks = prop::collection::vec((0..10u8, prop::option::of(0..5usize), any::<bool>()), 0..8);
    (any_deal(8), prop::sample::select(origins), marks, any::<(u64, bool, bool)>()).prop_map(
        move |((rules, secret, guesses), origin, marks, (key, assisted, gives_up))| {
            let id = GameId::of(&Game::new(rules, secret).unwrap(), key);
            let mut game_record = GameRecord {
                helped_from: assisted.then_some(marks.len()),
                ..GameRecord::new(id, origin, RecordKey(key))
            };
            game_record.game = game_record.game.in_hard_mode(key % 4 == 0);
            for guess in guesses {
                let _ = game_record.game.guess(guess);
            }
            for (digit, slot, holds) in marks {
                game_record.notes.mark(Fact { digit, slot, holds }, rules);
            }
            if gives_up {
                game_record.game.give_up();
            }
            game_record.recorded_at = game_record.game.is_over().then_some(Moment::start_of(day));
            game_record.into()
        },
    )
}

#[test]
fn a_newer_version_is_told_from_damage_whatever_else_it_holds() {
    for &kind in RecordKind::VARIANTS {
        assert_eq!(parse(kind, r#"{"version":7,"id":[]}"#), Err(Unreadable::Newer));
        assert_eq!(parse(kind, r#"{"version":6,"id":[]}"#), Err(Unreadable::Damaged));
    }
}

#[test]
fn a_record_with_json_escapes_is_read() {
    let plain = include_str!("../../../tests/fixtures/v4/history.jsonl").lines().next().unwrap();
    let escaped = plain.replace("\"7145", "\"\\u0037145").replace("\"2026", "\"\\u0032026");
    assert_eq!(parse(RecordKind::Game, &escaped).unwrap(), parse(RecordKind::Game, plain).unwrap());
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_game_reads_back_as_it_was_written(entry in any_game()) {
        let line = to_line(&entry);
        prop_assert_eq!(parse(RecordKind::Game, &format!("\u{feff}{}\r\n", line.trim())), Ok(entry.clone()));
        prop_assert_eq!(parse(RecordKind::Game, &line), Ok(entry));
    }

    #[test]
    fn text_spliced_with_anything_is_refused_or_is_a_legal_game(entry in any_game(), at: prop::sample::Index, junk in ".{0,6}|[0-9]") {
        let mut line = to_line(&entry);
        let at = at.index(line.len());
        line.replace_range(at..=at, &junk);
        prop_assert!(parse(RecordKind::Game, &junk).is_err());
        if let Ok(entry @ Record::Game(GameRecord { recorded_at, .. })) = parse(RecordKind::Game, &line) {
            prop_assert_eq!(entry.is_finished(), recorded_at.is_some());
        }
    }
}

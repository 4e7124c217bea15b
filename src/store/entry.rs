//! The stored form of a game: one line of JSON, alike in a save and in the history.

use itertools::{Itertools, iproduct};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::lines::Unreadable;
use crate::engine::{Code, GameId};
use crate::journal::{Notes, Origin, Playthrough, RecordKey, calendar};
use crate::tutor::{Fact, Facts};

/// The latest format version. A game is written in the earliest that holds it whole.
const VERSION: u64 = 2;

/// A game, and the day that it ended if it has.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub playthrough: Playthrough,
    pub finished: Option<Date>,
}

#[derive(Serialize, Deserialize)]
struct Json<Text> {
    version: u64,
    key: Text,
    id: Text,
    origin: Origin,
    assisted: bool,
    /// The guesses before the first help. Earlier releases pass over it, so it needs no new version.
    #[serde(skip_serializing_if = "Option::is_none")]
    unaided: Option<usize>,
    /// Since version 2.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hard: bool,
    guesses: Vec<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    finished: Option<Text>,
}

impl Entry {
    pub fn to_line(&self) -> serde_json::Result<String> {
        let Self { playthrough, finished } = self;
        let json = Json {
            version: if playthrough.game.is_hard() { 2 } else { 1 },
            hard: playthrough.game.is_hard(),
            key: playthrough.key.to_string(),
            id: playthrough.id.to_string(),
            origin: playthrough.origin,
            assisted: playthrough.is_assisted(),
            unaided: playthrough.helped_from.filter(|&count| count > 0),
            guesses: playthrough.game.clues().iter().map(|clue| clue.guess().to_string()).collect(),
            notes: (playthrough.notes != Notes::default()).then(|| write_notes(playthrough.notes)),
            finished: finished.map(|date| date.to_string()),
        };
        Ok(serde_json::to_string(&json)? + "\n")
    }

    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        let text = text.trim_start_matches('\u{feff}');
        let json = serde_json::from_str(text)
            .ok()
            .filter(|json: &Json<&str>| (1..=VERSION).contains(&json.version));
        json.as_ref().and_then(Self::replay).ok_or_else(|| Unreadable::of(text, VERSION))
    }

    /// Plays the guesses again, so that only a legal game comes out.
    fn replay(json: &Json<&str>) -> Option<Self> {
        let id: GameId = json.id.parse().ok()?;
        let guesses: Vec<Code> =
            json.guesses.iter().map(|guess| guess.parse().ok()).collect::<Option<_>>()?;
        let mut game = id.start().in_hard_mode(json.hard).replayed(guesses.into_iter())?;
        let finished = match json.finished {
            Some(text) => Some(calendar::parse(text)?),
            None => None,
        };
        if finished.is_some() {
            game.give_up();
        }
        let key = RecordKey(u64::from_str_radix(json.key, 16).ok()?);
        let notes = json.notes.map_or(Some(Notes::default()), read_notes)?;
        let helped_from = json.assisted.then_some(json.unaided.unwrap_or(0));
        let playthrough = Playthrough { key, id, origin: json.origin, game, notes, helped_from };
        (playthrough.game.is_over() == finished.is_some()).then_some(Self { playthrough, finished })
    }
}

/// The cells of the notes in their stored order, each as the fact that it holds.
fn cells() -> impl Iterator<Item = Fact> {
    let slots = [None].into_iter().chain((0..Code::MAX_LENGTH).map(Some));
    iproduct!(0..10, slots).map(|(digit, slot)| Fact { digit, slot, holds: true })
}

pub fn write_notes(Notes { marked }: Notes) -> String {
    let letter = |cell| match (marked.contains(cell), marked.contains(!cell)) {
        (true, _) => 'y',
        (_, true) => 'x',
        _ => '.',
    };
    cells().map(letter).chunks(1 + Code::MAX_LENGTH).into_iter().map(String::from_iter).join(" ")
}

pub fn read_notes(text: &str) -> Option<Notes> {
    let mut marked = Facts::default();
    let letters = text.bytes().filter(|&letter| letter != b' ');
    for cell in cells().zip_longest(letters) {
        match cell.both()? {
            (cell, b'y') => marked |= cell.into(),
            (cell, b'x') => marked |= (!cell).into(),
            (_, b'.') => {}
            _ => return None,
        }
    }
    Some(Notes { marked })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::Game;
    use crate::engine::testing::{any_deal, seeded};
    use jiff::civil::date;

    fn any_entry() -> impl Strategy<Value = Entry> {
        let day = date(2026, 12, 25);
        let origins = vec![
            Origin::Random,
            Origin::Chosen,
            Origin::Shared,
            Origin::Daily { date: day, late: true },
        ];
        let marks =
            prop::collection::vec((0..10u8, prop::option::of(0..5usize), any::<bool>()), 0..8);
        (any_deal(8), prop::sample::select(origins), marks, any::<(u64, bool, bool)>()).prop_map(
            move |((rules, secret, guesses), origin, marks, (key, assisted, gives_up))| {
                let id = GameId::of(&Game::new(rules, secret).unwrap(), key);
                let mut playthrough = Playthrough {
                    helped_from: assisted.then_some(marks.len()),
                    ..Playthrough::new(id, origin, RecordKey(key))
                };
                playthrough.game = playthrough.game.in_hard_mode(key % 4 == 0);
                for guess in guesses {
                    let _ = playthrough.game.guess(guess);
                }
                for (digit, slot, holds) in marks {
                    playthrough.notes.mark(Fact { digit, slot, holds }, rules);
                }
                if gives_up {
                    playthrough.game.give_up();
                }
                Entry { finished: playthrough.game.is_over().then_some(day), playthrough }
            },
        )
    }

    #[test]
    fn a_newer_version_is_told_from_damage_whatever_else_it_holds() {
        assert_eq!(Entry::parse(r#"{"version":3,"id":[]}"#), Err(Unreadable::Newer));
        assert_eq!(Entry::parse(r#"{"version":1,"id":[]}"#), Err(Unreadable::Damaged));
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn any_game_reads_back_as_it_was_written(entry in any_entry()) {
            let line = entry.to_line().unwrap();
            prop_assert_eq!(Entry::parse(&format!("\u{feff}{}\r\n", line.trim())), Ok(entry.clone()));
            prop_assert_eq!(Entry::parse(&line), Ok(entry));
        }

        #[test]
        fn text_spliced_with_anything_is_refused_or_is_a_legal_game(entry in any_entry(), at: prop::sample::Index, junk in ".{0,6}|[0-9]") {
            let mut line = entry.to_line().unwrap();
            let at = at.index(line.len());
            line.replace_range(at..=at, &junk);
            prop_assert!(Entry::parse(&junk).is_err());
            if let Ok(Entry { playthrough, finished }) = Entry::parse(&line) {
                prop_assert_eq!(playthrough.game.is_over(), finished.is_some());
            }
        }
    }
}

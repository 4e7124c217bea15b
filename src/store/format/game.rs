use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{VERSION, notes, read_key};
use crate::engine::{Code, GameId};
use crate::journal::{Origin, Playthrough, calendar};

/// `Text` is borrowed in reading, as a history may hold a million games.
#[derive(Serialize, Deserialize)]
pub struct GameJson<Text> {
    version: u64,
    key: Text,
    id: Text,
    origin: Origin,
    #[serde(default, skip_serializing_if = "Not::not")]
    hard: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    guided: bool,
    guesses: Vec<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unaided: Option<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hinted: Vec<usize>,
    /// Versions 1 and 2 have this for any help, and `unaided` only if that is not 0.
    #[serde(default, skip_serializing)]
    assisted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    finished: Option<Text>,
}

impl GameJson<String> {
    pub fn of(playthrough: &Playthrough) -> Self {
        Self {
            version: VERSION,
            key: playthrough.key.to_string(),
            id: playthrough.id.to_string(),
            origin: playthrough.origin,
            hard: playthrough.game.is_hard(),
            guided: playthrough.is_guided,
            guesses: playthrough.game.clues().iter().map(|clue| clue.guess().to_string()).collect(),
            unaided: playthrough.helped_from,
            hinted: playthrough.hinted.clone(),
            assisted: false,
            notes: notes::write(playthrough.notes),
            finished: playthrough.finished.map(|date| date.to_string()),
        }
    }
}

impl GameJson<&str> {
    /// Plays the guesses again, so that only a legal game comes out.
    pub fn replay(self) -> Option<Playthrough> {
        let id: GameId = self.id.parse().ok()?;
        let mut game = id.start().in_hard_mode(self.hard).replayed(&codes(&self.guesses)?)?;
        let mut finished = None;
        if let Some(date) = self.finished {
            finished = Some(calendar::parse(date)?);
            game.give_up();
        }
        let is_sound =
            (1..=VERSION).contains(&self.version) && game.is_over() == finished.is_some();
        is_sound.then_some(Playthrough {
            key: read_key(self.key)?,
            id,
            origin: self.origin,
            game,
            notes: notes::read(self.notes)?,
            helped_from: self.unaided.or(self.assisted.then_some(0)),
            hinted: self.hinted,
            is_guided: self.guided,
            finished,
        })
    }
}

fn codes(texts: &[&str]) -> Option<Vec<Code>> {
    texts.iter().map(|text| text.parse().ok()).collect()
}

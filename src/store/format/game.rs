use std::ops::Not;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{VERSION, notes, read_key};
use crate::engine::{Code, Game, GameId};
use crate::records::{Duel, GameRecord, Moment, Opponent, Origin, calendar};

#[derive(Serialize, Deserialize)]
pub struct GameJson {
    version: u64,
    key: String,
    id: String,
    origin: Origin,
    #[serde(default, skip_serializing_if = "Not::not")]
    hard: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    guided: bool,
    guesses: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    duel: Option<DuelJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unaided: Option<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hinted: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    finished: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ended: Option<Timestamp>,
}

#[derive(Serialize, Deserialize)]
struct DuelJson {
    opponent: Opponent,
    mine: String,
    guesses: Vec<String>,
}

impl GameJson {
    pub fn of(game_record: &GameRecord) -> Self {
        Self {
            version: VERSION,
            key: game_record.key.to_string(),
            id: game_record.id.to_string(),
            origin: game_record.origin,
            hard: game_record.game.is_hard(),
            guided: game_record.is_guided,
            guesses: guesses_of(&game_record.game),
            duel: game_record.duel.as_ref().map(|Duel { opponent, game }| DuelJson {
                opponent: *opponent,
                mine: game.secret().to_string(),
                guesses: guesses_of(game),
            }),
            unaided: game_record.helped_from,
            hinted: game_record.hinted.clone(),
            notes: notes::write(game_record.notes),
            finished: game_record.finished.map(|end| end.date.to_string()),
            ended: game_record.finished.map(|end| end.time),
        }
    }

    /// Plays the guesses again, so that only a legal game comes out.
    pub fn replay(self) -> Option<GameRecord> {
        let id: GameId = self.id.parse().ok()?;
        let mut game = id.start().in_hard_mode(self.hard).replayed(&codes(&self.guesses)?)?;
        let mut finished = None;
        if let Some(date) = self.finished {
            finished = Some(Moment { time: self.ended?, date: calendar::parse(&date)? });
            game.give_up();
        }
        let duel = match self.duel {
            Some(duel) => Some(duel.replay(&game)?),
            None => None,
        };
        let game_record = GameRecord {
            key: read_key(&self.key)?,
            id,
            origin: self.origin,
            game,
            duel,
            notes: notes::read(self.notes.as_deref())?,
            helped_from: self.unaided,
            hinted: self.hinted,
            is_guided: self.guided,
            finished,
        };
        (game_record.is_finished() == finished.is_some()).then_some(game_record)
    }
}

impl DuelJson {
    /// The opponent's side of the player's `own` game.
    fn replay(self, own: &Game) -> Option<Duel> {
        let start =
            Game::new(own.rules(), self.mine.parse().ok()?).ok()?.in_hard_mode(own.is_hard());
        let game = start.replayed(&codes(&self.guesses)?)?;
        (game.clues().len() <= own.clues().len()).then_some(Duel { opponent: self.opponent, game })
    }
}

fn guesses_of(game: &Game) -> Vec<String> {
    game.clues().iter().map(|clue| clue.guess().to_string()).collect()
}

fn codes(texts: &[String]) -> Option<Vec<Code>> {
    texts.iter().map(|text| text.parse().ok()).collect()
}

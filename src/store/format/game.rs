use std::ops::Not;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{VERSION, notes, read_key};
use crate::engine::{Code, Game, GameId};
use crate::records::{
    ChosenFor, Duel, DuelTerms, GameKind, GameRecord, GameStage, Moment, Opponent,
};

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
    finished: Option<Date>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ended: Option<Timestamp>,
}

/// Where a game's secret came from.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Origin {
    Random,
    Chosen,
    Friend,
    Sent,
    Shared,
    Replay,
    Daily { date: Date, late: bool },
}

#[derive(Serialize, Deserialize)]
struct DuelJson {
    opponent: Opponent,
    mine: String,
    guesses: Vec<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    helped: bool,
}

impl Origin {
    fn of(kind: &GameKind) -> Self {
        match *kind {
            GameKind::Ordinary
            | GameKind::Guided
            | GameKind::Duel(Duel { terms: DuelTerms::Fair | DuelTerms::Helped, .. }) => {
                Self::Random
            }
            GameKind::Chosen(ChosenFor::ThePlayer)
            | GameKind::Duel(Duel { terms: DuelTerms::ChosenSecret, .. }) => Self::Chosen,
            GameKind::Chosen(ChosenFor::AFriendAtTheKeyboard) => Self::Friend,
            GameKind::Chosen(ChosenFor::AFriendElsewhere) => Self::Sent,
            GameKind::Challenge { is_a_replay: false } => Self::Shared,
            GameKind::Challenge { is_a_replay: true } => Self::Replay,
            GameKind::Daily { date, late } => Self::Daily { date, late },
        }
    }

    /// The kind of a game that is no duel.
    fn kind(self, is_guided: bool) -> GameKind {
        match self {
            Self::Random if is_guided => GameKind::Guided,
            Self::Random => GameKind::Ordinary,
            Self::Chosen => GameKind::Chosen(ChosenFor::ThePlayer),
            Self::Friend => GameKind::Chosen(ChosenFor::AFriendAtTheKeyboard),
            Self::Sent => GameKind::Chosen(ChosenFor::AFriendElsewhere),
            Self::Shared => GameKind::Challenge { is_a_replay: false },
            Self::Replay => GameKind::Challenge { is_a_replay: true },
            Self::Daily { date, late } => GameKind::Daily { date, late },
        }
    }
}

impl GameJson {
    pub fn of(game_record: &GameRecord) -> Self {
        Self {
            version: VERSION,
            key: game_record.key.to_string(),
            id: game_record.id.to_string(),
            origin: Origin::of(&game_record.kind),
            hard: game_record.game.is_hard(),
            guided: game_record.kind == GameKind::Guided,
            guesses: guesses_of(&game_record.game),
            duel: game_record.duel().map(|Duel { opponent, game, terms }| DuelJson {
                helped: *terms == DuelTerms::Helped,
                opponent: *opponent,
                mine: game.secret().to_string(),
                guesses: guesses_of(game),
            }),
            unaided: game_record.helped_from,
            hinted: game_record.hinted.clone(),
            notes: notes::write(game_record.notes),
            finished: game_record.recorded_at.map(|end| end.date),
            ended: game_record.recorded_at.map(|end| end.time),
        }
    }

    /// Plays the guesses again, so that only a legal game comes out.
    pub fn replay(self) -> Option<GameRecord> {
        let id: GameId = self.id.parse().ok()?;
        let mut game = id.start().in_hard_mode(self.hard).replayed(&codes(&self.guesses)?)?;
        let mut recorded_at = None;
        if let Some(date) = self.finished {
            recorded_at = Some(Moment { time: self.ended?, date });
            game.give_up();
        }
        let kind = match self.duel {
            Some(duel) => GameKind::Duel(duel.replay(&game, self.origin)?),
            None => self.origin.kind(self.guided),
        };
        let record = GameRecord {
            key: read_key(&self.key)?,
            id,
            kind,
            game,
            notes: notes::read(self.notes.as_deref())?,
            helped_from: self.unaided,
            hinted: self.hinted,
            recorded_at: None,
        };
        let is_over = record.stage() == GameStage::Over;
        (is_over == recorded_at.is_some()).then_some(GameRecord { recorded_at, ..record })
    }
}

impl DuelJson {
    /// The opponent's side of the player's `own` game.
    fn replay(self, own: &Game, origin: Origin) -> Option<Duel> {
        let terms = match origin {
            Origin::Chosen => DuelTerms::ChosenSecret,
            _ if self.helped => DuelTerms::Helped,
            _ => DuelTerms::Fair,
        };
        let start =
            Game::new(own.rules(), self.mine.parse().ok()?).ok()?.in_hard_mode(own.is_hard());
        let game = start.replayed(&codes(&self.guesses)?)?;
        (game.clues().len() <= own.clues().len()).then_some(Duel {
            opponent: self.opponent,
            game,
            terms,
        })
    }
}

fn guesses_of(game: &Game) -> Vec<String> {
    game.clues().iter().map(|clue| clue.guess().to_string()).collect()
}

fn codes(texts: &[String]) -> Option<Vec<Code>> {
    texts.iter().map(|text| text.parse().ok()).collect()
}

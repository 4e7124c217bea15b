//! The finished games as a set: neither their order nor a repeat makes any difference.

use std::cmp::Reverse;

use itertools::Itertools;
use jiff::civil::Date;

use super::daily::DailyIndex;
use super::{Opponent, Origin, Outcome, Playthrough, RecordKey};
use crate::engine::{Code, GameId, Status};

/// A finished game in brief, so that a million fit in memory.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GameSummary {
    pub key: RecordKey,
    pub id: GameId,
    pub origin: Origin,
    pub finished: Date,
    pub status: Status,
    pub assisted: bool,
    pub is_hard: bool,
    pub standing: Standing,
    pub duel: Option<(Opponent, Outcome)>,
    pub counts_as_a_duel: bool,
    /// If it is assisted: the guesses before the first help.
    unaided: u16,
    /// Where its guesses are among those of the history, and how many.
    first_guess: u32,
    guesses: u32,
}

/// Whether a game counts in the figures of unassisted play, or why not.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Counted,
    Assisted,
    Chosen,
    /// Its secret was known from an earlier game of the same id.
    Replay,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct History {
    records: Vec<GameSummary>,
    /// Those of all the games, each with whether a hint typed it.
    guesses: Vec<(Code, bool)>,
    dailies: DailyIndex,
}

impl GameSummary {
    pub fn guesses(&self) -> usize {
        self.guesses as usize
    }

    pub fn is_won(&self) -> bool {
        self.status == Status::Won
    }

    /// Orders the games of one id. Where nothing tells which came first, the worst is taken to.
    fn precedence(&self) -> impl Ord + use<> {
        let result = (!self.assisted, self.is_won(), Reverse(self.guesses));
        (self.finished, self.origin != Origin::Random, self.key.time(), result, self.key)
    }
}

impl History {
    /// Takes in a game that is recorded, and so has its last day.
    pub fn add(&mut self, playthrough: &Playthrough) {
        let Playthrough { key, id, origin, game, helped_from, hinted, finished, .. } = playthrough;
        let finished = finished.unwrap_or_default();
        let (Ok(first_guess), Ok(guesses)) =
            (self.guesses.len().try_into(), game.clues().len().try_into())
        else {
            return;
        };
        let rows = game.clues().iter().enumerate();
        self.guesses.extend(rows.map(|(row, clue)| (clue.guess(), hinted.contains(&row))));
        self.records.push(GameSummary {
            key: *key,
            id: *id,
            origin: if *origin == Origin::Shared {
                self.dailies.origin_of(*id, finished)
            } else {
                *origin
            },
            finished,
            status: game.status(),
            assisted: helped_from.is_some(),
            unaided: helped_from.and_then(|count| count.try_into().ok()).unwrap_or(0),
            is_hard: game.is_hard(),
            standing: Standing::Counted,
            duel: playthrough.duel_outcome(),
            counts_as_a_duel: playthrough.counts_as_a_duel(),
            first_guess,
            guesses,
        });
    }

    /// Drops the repeats, settles each game's standing and puts the games in order of time.
    pub(super) fn settled(mut self) -> Self {
        let Self { records, guesses, .. } = &mut self;
        let content = |record: &GameSummary| {
            (
                record.precedence(),
                record.origin,
                record.is_hard,
                record.duel,
                record.unaided,
                &guesses[record.first_guess as usize..][..record.guesses()],
            )
        };
        records.sort_unstable_by(|a, b| {
            (a.id, a.key).cmp(&(b.id, b.key)).then_with(|| content(a).cmp(&content(b)))
        });
        records.dedup_by_key(|record| (record.id, record.key));
        for games in records.chunk_by_mut(|a, b| a.id == b.id) {
            let first =
                games.iter().min_by_key(|record| record.precedence()).map(|record| record.key);
            for record in games {
                record.standing = match record.origin {
                    Origin::Chosen => Standing::Chosen,
                    // Two random games may have one id by chance.
                    origin if origin != Origin::Random && Some(record.key) != first => {
                        Standing::Replay
                    }
                    _ if record.assisted => Standing::Assisted,
                    _ => Standing::Counted,
                };
            }
        }
        // A game without a guess only tells that its secret was seen.
        records.retain(|record| record.guesses > 0 || record.origin.daily_date().is_some());
        records.sort_unstable_by_key(|record| {
            (record.finished, record.key.time(), record.key, record.id)
        });
        self
    }

    pub fn records(&self) -> &[GameSummary] {
        &self.records
    }

    /// The games that the player's mistakes are drawn from, the latest first.
    pub fn recent_games(&self) -> impl Iterator<Item = Playthrough> {
        const RECENT: usize = 10;
        let played = self
            .records
            .iter()
            .rev()
            .filter(|record| record.guesses > 0 && record.standing != Standing::Replay);
        played.take(RECENT).map(|record| self.playthrough(record))
    }

    /// The game of `record`, without its notes and its opponent.
    pub fn playthrough(&self, record: &GameSummary) -> Playthrough {
        let rows = &self.guesses[record.first_guess as usize..][..record.guesses()];
        let guesses: Vec<Code> = rows.iter().map(|&(guess, _)| guess).collect();
        let mut game = record
            .id
            .start()
            .in_hard_mode(record.is_hard)
            .replayed(&guesses)
            .expect("the game was legal when it was added");
        game.give_up();
        Playthrough {
            game,
            helped_from: record.assisted.then_some(record.unaided.into()),
            hinted: rows.iter().positions(|&(_, is_hinted)| is_hinted).collect(),
            finished: Some(record.finished),
            ..Playthrough::new(record.id, record.origin, record.key)
        }
    }

    /// The game that counts, if they are all of one id.
    pub fn first(self) -> Option<Playthrough> {
        self.records
            .iter()
            .min_by_key(|record| record.precedence())
            .map(|record| self.playthrough(record))
    }
}

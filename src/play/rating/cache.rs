//! The ratings of the games that have been judged.

use std::sync::atomic::AtomicBool;

use foldhash::HashMap;
use itertools::Itertools;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{HelpTaken, JudgedGame, Rating};
use crate::engine::mix;
use crate::play::Task;
use crate::play::course::{Weakness, saving_for};
use crate::records::{GameRecord, Skill};
use crate::solver::{Depth, GuessCost, NEVER, Situation};

/// Raise this whenever a game would be judged differently, so that no cached rating is used again.
const JUDGE_VERSION: u64 = 2;

/// Judging a game is slow, so each is judged only once.
#[derive(Debug, Clone, Default)]
pub struct RatingCache {
    by_game: HashMap<Fingerprint, GameRating>,
    /// Those that are not in the cache file yet.
    unsaved: Vec<GameRating>,
}

/// Stands for all that a game's rating depends on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Fingerprint(u64);

/// What is kept of a [`JudgedGame`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameRating {
    fingerprint: Fingerprint,
    /// The rating of the guesses that were made before any help.
    pub rating: Rating,
    /// The row that cost most, if any cost anything.
    pub costliest: Option<usize>,
    /// The skill that would have avoided each weak guess, and what that would have saved.
    mistakes: Vec<(Skill, GuessCost)>,
}

impl Fingerprint {
    /// It is the same on every machine, which a derived hash is not.
    fn of(GameRecord { game, hinted, helped_from, .. }: &GameRecord) -> Self {
        let rules = game.rules();
        let setting = [
            rules.length(),
            rules.symbols().into(),
            rules.duplicates().into(),
            rules.attempts().unwrap_or(0),
            game.is_hard().into(),
            helped_from.map_or(0, |guesses| guesses.saturating_add(1)),
            hinted.len(),
        ];
        let clues = game.clues().iter().flat_map(|clue| {
            let pegs = clue.feedback();
            [clue.guess().number(), pegs.exact().into(), pegs.misplaced().into()]
        });
        let counts = setting.into_iter().chain(hinted.iter().copied()).map(|count| count as u64);
        Self(counts.chain(clues).fold(mix(JUDGE_VERSION), |hash, number| mix(hash ^ number)))
    }
}

impl GameRating {
    /// It looks as closely as the review does, so that the two give the same rating.
    fn of(record: &GameRecord, cancelled: &AtomicBool) -> Self {
        let judged_game = JudgedGame::new(
            Situation::of(&record.game),
            &HelpTaken::of(record),
            Depth::Full,
            cancelled,
        );
        // An estimate near the threshold for a weak guess may be wrong, so advice ignores it.
        let sure =
            judged_game.mistakes().into_iter().filter(|mistake| !mistake.judged.is_borderline());
        Self {
            fingerprint: Fingerprint::of(record),
            rating: judged_game.breakdown().rating(),
            costliest: judged_game.costliest(),
            mistakes: sure.filter_map(|mistake| saving_for(&mistake)).collect(),
        }
    }
}

impl RatingCache {
    /// Takes in games that were judged in an earlier run.
    pub fn restore(&mut self, cached: Vec<GameRating>) {
        self.by_game.extend(cached.into_iter().map(|judged| (judged.fingerprint, judged)));
    }

    /// The games that have been judged since the last call.
    pub fn take_unsaved(&mut self) -> Vec<GameRating> {
        std::mem::take(&mut self.unsaved)
    }

    /// Judges the first of the `games` that is not judged yet.
    pub fn task_for<'a>(
        &self,
        games: impl IntoIterator<Item = &'a GameRecord>,
    ) -> Option<Task<Self>> {
        let missing = games.into_iter().find(|game| self.get(game).is_none())?;
        Some(Task::new(missing.clone(), GameRating::of, Self::add))
    }

    /// Judges the `games` before it returns, on all cores.
    pub fn settle<'a>(&mut self, games: impl IntoIterator<Item = &'a GameRecord>) {
        let missing = games.into_iter().filter(|game| self.get(game).is_none());
        let missing = missing.unique_by(|game| Fingerprint::of(game)).collect_vec();
        let judged: Vec<GameRating> =
            missing.par_iter().map(|game| GameRating::of(game, &NEVER)).collect();
        for game in judged {
            self.add(game);
        }
    }

    pub fn get(&self, record: &GameRecord) -> Option<&GameRating> {
        self.by_game.get(&Fingerprint::of(record))
    }

    /// The skill that would have saved most in those of the `games` that are judged.
    pub fn weakness<'a>(
        &self,
        games: impl IntoIterator<Item = &'a GameRecord>,
    ) -> Option<Weakness> {
        let judged: Vec<&GameRating> =
            games.into_iter().filter_map(|game| self.get(game)).collect();
        Weakness::of(judged.iter().flat_map(|game| game.mistakes.iter().copied()), judged.len())
    }

    fn add(&mut self, judged: GameRating) {
        self.unsaved.push(judged.clone());
        self.by_game.insert(judged.fingerprint, judged);
    }
}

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

/// A digest of the books and of how some games are judged. It is part of every fingerprint, so no
/// rating by another judge is used. A test works it out again, and fails until it is right here.
const JUDGE: u64 = 0xa715_97ce_fbc7_3e1d;

/// Judging a game is slow, so each is judged only once.
#[derive(Debug, Clone, Default)]
pub struct RatingCache {
    by_game: HashMap<Fingerprint, GameRating>,
    /// Those that are not in the cache file yet.
    unsaved: Vec<GameRating>,
}

/// How much of a game has to be judged.
#[derive(Debug, Clone, Copy)]
pub enum Need<'a> {
    /// The costs of the guesses before any help.
    Rating(&'a GameRecord),
    /// Every guess, with what would have been better. That takes several times as long.
    Advice(&'a GameRecord),
}

/// Stands for all that a game's rating depends on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fingerprint(u64);

/// What is kept of a [`JudgedGame`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameRating {
    pub fingerprint: Fingerprint,
    /// The rating of the guesses that were made before any help.
    pub rating: Rating,
    /// None if only [`Need::Rating`] was met.
    pub faults: Option<Faults>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Faults {
    /// The guess that cost most, if any cost anything.
    pub costliest: Option<CostlyGuess>,
    /// The skill that would have avoided each weak guess, and what that would have saved.
    mistakes: Vec<(Skill, GuessCost)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct CostlyGuess {
    pub row: usize,
    pub cost: GuessCost,
}

impl<'a> Need<'a> {
    pub fn game(self) -> &'a GameRecord {
        let (Self::Rating(game) | Self::Advice(game)) = self;
        game
    }

    fn work(self) -> fn(&GameRecord, &AtomicBool) -> GameRating {
        match self {
            Self::Rating(_) => GameRating::alone,
            Self::Advice(_) => GameRating::with_faults,
        }
    }
}

impl Fingerprint {
    /// It is the same on every machine, which a derived hash is not.
    pub fn of(GameRecord { game, hinted, helped_from, .. }: &GameRecord) -> Self {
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
        Self(counts.chain(clues).fold(mix(JUDGE), |hash, number| mix(hash ^ number)))
    }
}

impl GameRating {
    fn alone(record: &GameRecord, cancelled: &AtomicBool) -> Self {
        let rating = HelpTaken::of(record).rating_of(&Situation::of(&record.game), cancelled);
        Self { fingerprint: Fingerprint::of(record), rating, faults: None }
    }

    /// It looks as closely as the review does, so that the two agree.
    fn with_faults(record: &GameRecord, cancelled: &AtomicBool) -> Self {
        let judged_game = JudgedGame::new(
            Situation::of(&record.game),
            &HelpTaken::of(record),
            Depth::Full,
            cancelled,
        );
        let mistakes = judged_game.mistakes().iter().filter_map(saving_for).collect();
        let costliest = judged_game
            .costliest()
            .map(|row| CostlyGuess { row, cost: judged_game.guesses[row].cost });
        Self {
            fingerprint: Fingerprint::of(record),
            rating: judged_game.breakdown().rating(),
            faults: Some(Faults { costliest, mistakes }),
        }
    }
}

impl RatingCache {
    /// Takes in games that were judged in an earlier run.
    pub fn restore(&mut self, cached: Vec<GameRating>) {
        for judged in cached {
            self.keep(judged);
        }
    }

    /// The games that have been judged since the last call.
    pub fn take_unsaved(&mut self) -> Vec<GameRating> {
        std::mem::take(&mut self.unsaved)
    }

    /// Meets the first of the `needs` that is not met yet.
    pub fn task_for<'a>(&self, needs: impl IntoIterator<Item = Need<'a>>) -> Option<Task<Self>> {
        Some(match needs.into_iter().find(|&need| !self.meets(need))? {
            Need::Rating(game) => Task::new(game.clone(), GameRating::alone, Self::add),
            Need::Advice(game) => Task::new(game.clone(), GameRating::with_faults, Self::add),
        })
    }

    /// Those of the `needs` that take work. Of two for one game, the first stands.
    pub fn unmet<'a>(&self, needs: impl IntoIterator<Item = Need<'a>>) -> Vec<Need<'a>> {
        let unmet = needs.into_iter().filter(|&need| !self.meets(need));
        unmet.unique_by(|need| Fingerprint::of(need.game())).collect()
    }

    /// Meets the `needs` before it returns, on all cores. It calls `on_game` after each.
    pub fn settle(&mut self, needs: &[Need], on_game: &(impl Fn() + Sync)) {
        let judge = |need: &Need| need.work()(need.game(), &NEVER);
        let judged: Vec<GameRating> = needs.par_iter().map(judge).inspect(|_| on_game()).collect();
        for game in judged {
            self.add(game);
        }
    }

    pub fn get(&self, record: &GameRecord) -> Option<&GameRating> {
        self.by_game.get(&Fingerprint::of(record))
    }

    pub fn faults(&self, record: &GameRecord) -> Option<&Faults> {
        self.get(record)?.faults.as_ref()
    }

    /// The skill that would have saved most in those of the `games` that are judged.
    pub fn weakness<'a>(
        &self,
        games: impl IntoIterator<Item = &'a GameRecord>,
    ) -> Option<Weakness> {
        let judged: Vec<&Faults> = games.into_iter().filter_map(|game| self.faults(game)).collect();
        Weakness::of(judged.iter().flat_map(|game| game.mistakes.iter().copied()), judged.len())
    }

    fn meets(&self, need: Need) -> bool {
        match need {
            Need::Rating(game) => self.get(game).is_some(),
            Need::Advice(game) => self.faults(game).is_some(),
        }
    }

    fn add(&mut self, judged: GameRating) {
        self.unsaved.push(judged.clone());
        self.keep(judged);
    }

    fn keep(&mut self, judged: GameRating) {
        if judged.faults.is_some() || !self.by_game.contains_key(&judged.fingerprint) {
            self.by_game.insert(judged.fingerprint, judged);
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;
    use crate::engine::testing::{forgetful_game, rules};
    use crate::engine::{Game, GameId, Rules};
    use crate::records::{GameKind, RecordKey};

    /// Games by good and by careless players, under rules that are judged in different ways.
    fn sample() -> Vec<GameRecord> {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(7582);
        let near_the_limit = rules(3, 10, false).with_attempts(5).unwrap();
        let all = [
            Rules::default(),
            rules(4, 6, true),
            rules(4, 8, false),
            rules(5, 6, false),
            near_the_limit,
        ];
        let game = |(rules, memory): (Rules, usize)| {
            let clues = forgetful_game(rules.with_unlimited_attempts(), memory, rng);
            let id = GameId::of(&Game::new(rules, clues.last().unwrap().guess()).unwrap(), 0);
            let mut record =
                GameRecord::new(id, GameKind::Ordinary, RecordKey(1)).in_hard_mode(memory == 50);
            for clue in clues {
                let _ = record.game.guess(clue.guess());
            }
            record.helped_from = (memory == 3).then_some(2);
            record
        };
        itertools::iproduct!(all, [2, 3, 50, 99]).map(game).collect()
    }

    #[test]
    fn a_change_to_the_books_or_to_the_judge_changes_every_fingerprint() {
        let books =
            std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/books")).unwrap();
        let books = books
            .map(|book| book.unwrap().path())
            .sorted()
            .map(|path| std::fs::read_to_string(path).unwrap());
        let verdicts = sample().into_iter().map(|game| {
            let GameRating { rating, faults, .. } = GameRating::with_faults(&game, &NEVER);
            serde_json::to_string(&(rating, faults)).unwrap()
        });
        let text: String = books.chain(verdicts).collect();
        let digest =
            text.lines().flat_map(str::bytes).fold(0, |hash, byte| mix(hash ^ u64::from(byte)));
        assert!(JUDGE == digest, "games are now judged differently: set JUDGE to {digest:#x}");
    }

    #[test]
    fn a_game_has_one_rating_however_much_of_it_is_judged() {
        for game in
            sample().iter().step_by(2).chain(sample().iter().filter(|game| game.is_assisted()))
        {
            assert_eq!(
                GameRating::alone(game, &NEVER).rating,
                GameRating::with_faults(game, &NEVER).rating
            );
        }
    }
}

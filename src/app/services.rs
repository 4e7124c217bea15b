use std::sync::Arc;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::screens::{Board, LessonScreen, PuzzleScreen};
use super::{Effect, Preferences, Screen, State};
use crate::engine::{GameId, Rules};
use crate::play::{
    ActiveGame, ActivePuzzle, Career, GameRating, Need, Rating, RatingCache, Setup, Task,
};
use crate::records::{
    GameRecord, History, Logbook, Moment, Opponent, Origin, Record, RecordKey, RecordKeys, Skill,
};
use crate::tutor::Grade;

/// What every screen may use besides its own data.
#[derive(Debug, Clone)]
pub struct Services {
    pub preferences: Preferences,
    /// None until they have been read for the first time.
    pub records: Option<Arc<Logbook>>,
    pub ratings: RatingCache,
    pub now: Moment,
    pub(super) effects: Vec<Effect>,
    pub(super) rng: SmallRng,
    keys: RecordKeys,
}

impl Services {
    pub fn new(preferences: Preferences, seed: u64, keys: RecordKeys, now: Moment) -> Self {
        let rng = SmallRng::seed_from_u64(seed);
        Self {
            preferences,
            records: None,
            ratings: RatingCache::default(),
            now,
            effects: Vec::new(),
            rng,
            keys,
        }
    }

    pub(super) fn receive(&mut self, records: Logbook, ratings: Vec<GameRating>) {
        self.keys.follow(records.latest_key);
        self.records = Some(Arc::new(records));
        self.ratings.restore(ratings);
    }

    /// Keeps the records in step with what this window has stored.
    pub(super) fn apply(&mut self, stored: Record) {
        if let Some(records) = &mut self.records {
            Arc::make_mut(records).apply(stored);
        }
    }

    pub fn history(&self) -> Option<&History> {
        Some(&self.records.as_ref()?.history)
    }

    /// None until the records are read and the games are judged.
    pub fn career(&self, rules: Rules) -> Option<Career> {
        Career::of(self.history()?, rules, &self.ratings)
    }

    /// The player's rating, once there is one.
    pub fn rating(&self, rules: Rules) -> Option<Rating> {
        self.career(rules)?.player().get()
    }

    /// Judges the next game that the figures under these `rules` still need.
    pub fn rate(&self, rules: Rules) -> Option<Task<State>> {
        self.judge(Career::games_needed(self.history()?, rules))
    }

    /// How many games [`Self::rate`] has yet to judge.
    pub fn games_to_judge(&self, rules: Rules) -> usize {
        self.history()
            .map_or(0, |history| self.ratings.unmet(Career::games_needed(history, rules)).len())
    }

    /// Meets the first of the `needs` that is not met yet.
    pub fn judge<'a>(&self, needs: impl IntoIterator<Item = Need<'a>>) -> Option<Task<State>> {
        let task = self.ratings.task_for(needs)?;
        Some(task.within(|state: &mut State| Some(&mut state.services.ratings)))
    }

    pub fn new_key(&mut self) -> RecordKey {
        self.keys.draw(self.now.time)
    }

    pub fn random_game(&mut self, rules: Rules) -> GameRecord {
        GameRecord::new(GameId::from_seed(rules, self.rng.random()), Origin::Random, self.new_key())
    }

    pub fn random_duel(&mut self, rules: Rules, opponent: Opponent) -> GameRecord {
        self.random_game(rules).against_a_random_code(opponent, self.rng.random())
    }

    /// The board of any game, under the player's settings.
    pub fn board(&mut self, game_record: GameRecord) -> Board {
        Board::new(ActiveGame::open(game_record, Setup::of(&self.preferences.config)))
    }

    /// The screen on which a stored game or puzzle is resumed.
    pub fn screen_of(&mut self, record: Record) -> Option<Screen> {
        match record {
            Record::Game(game_record) => Some(self.board(game_record).into()),
            Record::Puzzle(work) => Some(PuzzleScreen::from(ActivePuzzle::resumed(&work)?).into()),
            Record::Answer(_) => None,
        }
    }

    pub fn new_puzzle(&mut self, rules: Rules, grade: Grade) -> PuzzleScreen {
        PuzzleScreen::Making { rules, grade, seed: self.rng.random(), key: self.new_key() }
    }

    pub fn lesson(&mut self, skill: Skill) -> LessonScreen {
        LessonScreen::Preparing {
            skill,
            rules: self.preferences.config.rules,
            seed: self.rng.random(),
        }
    }
}

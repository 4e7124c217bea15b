use std::sync::Arc;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::screens::{Board, LessonScreen, PuzzleScreen};
use super::{Effect, Next, Screen, State};
use crate::config::Preferences;
use crate::engine::Rules;
use crate::play::arrival::{Arrival, Deal, Request, Wanted};
use crate::play::{ActiveGame, Career, GameRating, Need, Rating, RatingCache, Task};
use crate::records::{History, Logbook, Moment, Record, RecordKey, RecordKeys, Topic};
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

    /// Asks for a game under the player's settings.
    pub fn play(&self, wanted: Wanted) -> Next {
        Next::Play(Request { wanted, is_hard: self.preferences.config().hard })
    }

    pub(super) fn deal(&mut self) -> Deal {
        Deal { seed: self.rng.random(), key: self.new_key(), today: self.now.date }
    }

    pub(super) fn screen_for(&mut self, arrival: Arrival) -> Option<Screen> {
        let record = match arrival {
            Arrival::Resume(record, _) | Arrival::Begin(record, _) => record,
            Arrival::Over(game) => game.into(),
            Arrival::MakePuzzle(rules, grade) => return Some(self.new_puzzle(rules, grade).into()),
        };
        match record {
            Record::Game(game) => {
                Some(Board::new(ActiveGame::open_under(game, self.preferences.config())).into())
            }
            Record::Puzzle(puzzle) => Some(PuzzleScreen::Proving(puzzle.into()).into()),
            Record::Answer(_) => None,
        }
    }

    pub fn new_puzzle(&mut self, rules: Rules, grade: Grade) -> PuzzleScreen {
        PuzzleScreen::Making { rules, grade, seed: self.rng.random(), key: self.new_key() }
    }

    pub fn learn(&mut self, topic: Topic) -> LessonScreen {
        LessonScreen::Preparing { topic, rules: self.preferences.config().rules, deal: self.deal() }
    }
}

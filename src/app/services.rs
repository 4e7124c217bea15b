use rand::RngExt;
use rand::rngs::SmallRng;

use super::screens::{Board, LessonScreen, PuzzleScreen};
use super::{Effect, Next, Preferences, Screen};
use crate::engine::{GameId, Rules};
use crate::journal::{
    Entry, Moment, Opponent, Origin, Playthrough, Query, RecordKey, RecordKeys, Skill,
};
use crate::play::{ActiveGame, ActivePuzzle, Setup};
use crate::tutor::Grade;

/// What a screen may use besides its own data.
pub struct Services<'a> {
    pub preferences: &'a mut Preferences,
    pub effects: &'a mut Vec<Effect>,
    pub rng: &'a mut SmallRng,
    pub keys: &'a mut RecordKeys,
    pub now: Moment,
}

impl Services<'_> {
    pub fn new_key(&mut self) -> RecordKey {
        self.keys.draw(self.now.time)
    }

    pub fn random_game(&mut self, rules: Rules) -> Playthrough {
        Playthrough::new(
            GameId::from_seed(rules, self.rng.random()),
            Origin::Random,
            self.new_key(),
        )
    }

    pub fn duel(&mut self, own: Playthrough, opponent: Opponent) -> Board {
        let duel = own.against_a_random_code(opponent, self.rng.random());
        self.board(duel)
    }

    pub fn random_board(&mut self, rules: Rules) -> Board {
        let game = self.random_game(rules);
        self.board(game)
    }

    /// The board of any game, under the player's settings.
    pub fn board(&mut self, playthrough: Playthrough) -> Board {
        let config = &self.preferences.config;
        let setup = Setup { is_hard: config.hard, reveals_new_games: config.reveal_secret };
        Board::new(ActiveGame::open(playthrough, setup))
    }

    /// The screen that goes on with a stored `entry`, if it has one.
    pub fn screen_of(&mut self, entry: Entry) -> Option<Screen> {
        match entry {
            Entry::Game(playthrough) => Some(self.board(playthrough).into()),
            Entry::Puzzle(work) => Some(PuzzleScreen::from(ActivePuzzle::resumed(&work)?).into()),
            Entry::Answer(_) => None,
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

    /// Asks the archive for an entry. The reducer opens it when it comes.
    pub fn load(&mut self, query: Query) -> Next {
        self.effects.push(Effect::Load(query));
        Next::Stay
    }
}

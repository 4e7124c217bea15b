use rand::RngExt;
use rand::rngs::SmallRng;

use super::screens::{Board, ExerciseScreen};
use super::warnings::Warnings;
use super::{Effect, Next, Preferences};
use crate::engine::{GameId, Rules};
use crate::journal::{Origin, Playthrough, Query, RecordKey, Skill};
use crate::play::{ActiveGame, Setup};
use crate::tutor::Grade;

/// What a screen may use besides its own data.
pub struct Services<'a> {
    pub preferences: &'a mut Preferences,
    pub effects: &'a mut Vec<Effect>,
    pub warnings: &'a mut Warnings,
    pub rng: &'a mut SmallRng,
    /// The key of the latest game.
    pub key: &'a mut RecordKey,
}

impl Services<'_> {
    pub fn random_game(&mut self, rules: Rules) -> Board {
        let id = GameId::from_seed(rules, self.rng.random());
        self.new_game(id, Origin::Random)
    }

    pub fn new_game(&mut self, id: GameId, origin: Origin) -> Board {
        *self.key = self.key.next();
        self.board(Playthrough::new(id, origin, *self.key), false)
    }

    /// The board of any game, under the player's settings.
    pub fn board(&mut self, playthrough: Playthrough, reveals_this_game: bool) -> Board {
        *self.key = self.key.caught_up_with(playthrough.key);
        let config = &self.preferences.config;
        let setup = Setup {
            is_hard: config.hard,
            reveals_new_games: config.reveal_secret,
            reveals_this_game,
        };
        Board::new(ActiveGame::open(playthrough, setup))
    }

    pub fn new_puzzle(&mut self, rules: Rules, grade: Grade) -> ExerciseScreen {
        ExerciseScreen::Making(rules, grade, self.rng.random())
    }

    pub fn lesson(&mut self, skill: Skill) -> ExerciseScreen {
        ExerciseScreen::Preparing(skill, self.preferences.config.rules, self.rng.random())
    }

    /// Asks the archive for a game. The reducer opens it when it comes.
    pub fn load(&mut self, query: Query) -> Next {
        self.effects.push(Effect::Load(query));
        Next::Stay
    }
}

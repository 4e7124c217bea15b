use crate::app::Question;
use crate::engine::Game;
use crate::solver::Turn;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    pub game: Game,
    pub turns: Option<Vec<Turn>>,
}

impl Review {
    pub(super) fn of(game: &Game) -> Self {
        Self { game: game.clone(), turns: None }
    }

    pub(super) fn question(&self) -> Option<Question> {
        self.turns
            .is_none()
            .then(|| Question::Review(self.game.rules(), self.game.clues().to_vec()))
    }
}

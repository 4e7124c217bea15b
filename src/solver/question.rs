use super::advice::{Advice, ClueError, advise};
use super::position::Position;
use super::review::{Turn, review};
use crate::engine::{Clue, Rules};

/// All that the solver is told of a game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Question {
    pub topic: Topic,
    pub rules: Rules,
    pub clues: Vec<Clue>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    CodesLeft,
    Advice,
    Review,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answer {
    /// After each clue.
    CodesLeft(Vec<usize>),
    Advice(Box<Result<Advice, ClueError>>),
    Review(Vec<Turn>),
}

impl Question {
    pub fn answer(&self) -> Answer {
        match self.topic {
            Topic::CodesLeft => {
                let mut position = Position::at_start(self.rules);
                let count = |&clue| {
                    position.learn(clue);
                    position.candidates.len()
                };
                Answer::CodesLeft(self.clues.iter().map(count).collect())
            }
            Topic::Advice => Answer::Advice(Box::new(advise(self.rules, &self.clues))),
            Topic::Review => Answer::Review(review(self.rules, &self.clues)),
        }
    }
}

use itertools::Itertools;

use crate::play::Exercise;
use crate::records::{AnswerRecord, AnswerStatus, CourseProgress, RecordKey, Subject};
use crate::solver::Situation;

/// An exercise, with the details needed to record its answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Turn {
    pub exercise: Exercise,
    pub own_position: Option<String>,
    /// The key of its save, if a hint was taken in it before.
    saved_as: Option<RecordKey>,
}

impl From<Exercise> for Turn {
    fn from(exercise: Exercise) -> Self {
        Self { exercise, own_position: None, saved_as: None }
    }
}

impl Turn {
    /// An exercise in a position from one of the player's games. A hint in it is not forgotten.
    pub fn in_own_position(mut exercise: Exercise, course: &CourseProgress) -> Self {
        let position = position_of(exercise.situation());
        let saved_as = course.hinted_in(&position);
        exercise.is_assisted = saved_as.is_some();
        Self { exercise, own_position: Some(position), saved_as }
    }

    /// Its record as it now stands. It gets the `key` unless it has a save.
    pub fn answer(&self, key: RecordKey, subject: Subject) -> AnswerRecord {
        AnswerRecord {
            key: self.saved_as.unwrap_or(key),
            subject,
            status: match self.exercise.is_right() {
                Some(true) => AnswerStatus::Right,
                Some(false) => AnswerStatus::Wrong,
                None => AnswerStatus::Open,
            },
            is_assisted: self.exercise.is_assisted,
            own_position: self.own_position.clone(),
        }
    }
}

/// The name under which a position is stored.
pub fn position_of(situation: &Situation) -> String {
    let clues = situation.clues.iter().map(|clue| clue.notation());
    [situation.rules.short_name()].into_iter().chain(clues).join(" ")
}

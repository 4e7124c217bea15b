use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{NO_KEY, VERSION, read_key};
use crate::journal::{AnswerStatus, LessonAnswer, Skill};

#[derive(Serialize, Deserialize)]
pub struct AnswerJson {
    version: u64,
    key: Option<String>,
    status: Option<AnswerStatus>,
    /// Version 3 has this in place of a status.
    #[serde(skip_serializing)]
    right: Option<bool>,
    skill: Skill,
    #[serde(default, skip_serializing_if = "Not::not")]
    assisted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
}

impl AnswerJson {
    pub fn of(answer: &LessonAnswer) -> Self {
        Self {
            version: VERSION,
            key: Some(answer.key.to_string()),
            status: Some(answer.status),
            right: None,
            skill: answer.skill,
            assisted: answer.is_assisted,
            position: answer.own_position.clone(),
        }
    }

    pub fn check(self) -> Option<LessonAnswer> {
        let (key, status) = match self.version {
            3 => (NO_KEY, if self.right? { AnswerStatus::Right } else { AnswerStatus::Wrong }),
            4..=VERSION => (read_key(&self.key?)?, self.status?),
            _ => return None,
        };
        Some(LessonAnswer {
            key,
            skill: self.skill,
            status,
            is_assisted: self.assisted,
            own_position: self.position,
        })
    }
}

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{VERSION, read_key};
use crate::records::{AnswerRecord, AnswerStatus, GuessKind, Skill, Subject};

#[derive(Serialize, Deserialize)]
pub struct AnswerJson {
    version: u64,
    key: String,
    status: AnswerStatus,
    /// An answer has either a `skill`, or else `practice` and `day`.
    #[serde(skip_serializing_if = "Option::is_none")]
    skill: Option<Skill>,
    #[serde(skip_serializing_if = "Option::is_none")]
    practice: Option<GuessKind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    day: Option<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    assisted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
}

impl AnswerJson {
    pub fn of(answer: &AnswerRecord) -> Self {
        let (skill, practice, day) = match answer.subject {
            Subject::Lesson(skill) => (Some(skill), None, None),
            Subject::Practice { kind, day } => (None, Some(kind), Some(day.to_string())),
        };
        Self {
            version: VERSION,
            key: answer.key.to_string(),
            status: answer.status,
            skill,
            practice,
            day,
            assisted: answer.is_assisted,
            position: answer.own_position.clone(),
        }
    }

    pub fn check(self) -> Option<AnswerRecord> {
        Some(AnswerRecord {
            key: read_key(&self.key)?,
            subject: match (self.skill, self.practice) {
                (Some(skill), None) => Subject::Lesson(skill),
                (None, Some(kind)) => Subject::Practice { kind, day: self.day?.parse().ok()? },
                _ => return None,
            },
            status: self.status,
            is_assisted: self.assisted,
            own_position: self.position,
        })
    }
}

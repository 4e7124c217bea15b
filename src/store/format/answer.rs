use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{VERSION, read_key};
use crate::records::{AnswerRecord, AnswerStatus, Skill};

#[derive(Serialize, Deserialize)]
pub struct AnswerJson {
    version: u64,
    key: String,
    status: AnswerStatus,
    skill: Skill,
    #[serde(default, skip_serializing_if = "Not::not")]
    assisted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
}

impl AnswerJson {
    pub fn of(answer: &AnswerRecord) -> Self {
        Self {
            version: VERSION,
            key: answer.key.to_string(),
            status: answer.status,
            skill: answer.skill,
            assisted: answer.is_assisted,
            position: answer.own_position.clone(),
        }
    }

    pub fn check(self) -> Option<AnswerRecord> {
        Some(AnswerRecord {
            key: read_key(&self.key)?,
            skill: self.skill,
            status: self.status,
            is_assisted: self.assisted,
            own_position: self.position,
        })
    }
}

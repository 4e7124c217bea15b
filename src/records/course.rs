//! The skills of the course, and how far the player has come in each.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::RecordKey;

/// The skills, in the order in which they are taught. Their serde names are in stored files.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    VariantArray,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Skill {
    Pegs,
    OneClue,
    Counting,
    Fitting,
    Opening,
    Splitting,
    Supposing,
}

/// An answer to an exercise of a lesson.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct AnswerRecord {
    pub key: RecordKey,
    pub skill: Skill,
    pub status: AnswerStatus,
    /// An answer after a hint neither counts nor ends a streak.
    pub is_assisted: bool,
    /// If the exercise was a position from one of the player's games: its rules and clues.
    pub own_position: Option<String>,
}

/// Its serde names are in stored files, so they must not change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AnswerStatus {
    /// A hint was taken in a position that will come back, and no answer is given yet.
    Open,
    Wrong,
    Right,
}

/// What the player's answers add up to.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct CourseProgress {
    /// The current run of right answers, for each skill that the player has begun.
    streaks: BTreeMap<Skill, usize>,
    learnt: BTreeSet<Skill>,
    mended_positions: BTreeSet<String>,
    /// The positions in which a hint was taken and no answer given, with the keys of their saves.
    hinted_positions: BTreeMap<String, RecordKey>,
}

impl Skill {
    /// A lesson is complete after this many right answers in a row.
    pub const IN_A_ROW: usize = 3;

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|&skill| skill > self)
    }
}

impl AnswerRecord {
    /// The run of right answers after this answer, given the run `before` it.
    pub fn streak_after(&self, before: usize) -> usize {
        match self.status {
            _ if self.is_assisted => before,
            AnswerStatus::Open => before,
            AnswerStatus::Wrong => 0,
            AnswerStatus::Right => before + 1,
        }
    }
}

impl CourseProgress {
    pub(super) fn of(answers: &[AnswerRecord]) -> Self {
        let mut progress = Self::default();
        for answer in answers.iter().sorted().dedup_by(|one, other| one.key == other.key) {
            progress.add(answer);
        }
        progress
    }

    fn add(&mut self, answer: &AnswerRecord) {
        match (answer.status, answer.own_position.clone()) {
            (AnswerStatus::Open, Some(position)) => {
                _ = self.hinted_positions.insert(position, answer.key);
            }
            (AnswerStatus::Right, Some(position)) => _ = self.mended_positions.insert(position),
            _ => {}
        }
        let streak = self.streaks.entry(answer.skill).or_default();
        *streak = answer.streak_after(*streak);
        if *streak == Skill::IN_A_ROW {
            *streak = 0;
            self.learnt.insert(answer.skill);
        }
    }

    /// The key of the open answer, if a hint was taken in this position.
    pub fn hinted_in(&self, position: &str) -> Option<RecordKey> {
        self.hinted_positions.get(position).copied()
    }

    pub fn streak(&self, skill: Skill) -> usize {
        self.streaks.get(&skill).copied().unwrap_or(0)
    }

    pub fn is_learnt(&self, skill: Skill) -> bool {
        self.learnt.contains(&skill)
    }

    pub fn learnt(&self) -> usize {
        self.learnt.len()
    }

    pub fn is_mended(&self, position: &str) -> bool {
        self.mended_positions.contains(position)
    }

    /// The first skill that is not learnt, or else the first of all.
    pub fn next_skill(&self) -> Skill {
        Skill::VARIANTS.iter().copied().find(|&skill| !self.is_learnt(skill)).unwrap_or(Skill::Pegs)
    }
}

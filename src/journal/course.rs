//! The skills of the course, and how far the player has come in each.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// In the order in which they are taught. Their serde form is stored.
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
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LessonAnswer {
    pub skill: Skill,
    pub is_right: bool,
    /// If the exercise was a position from one of the player's games: its rules and clues.
    pub own_position: Option<String>,
}

/// What the player's answers add up to.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct CourseProgress {
    /// For each skill that was begun, the right answers in a row.
    streaks: BTreeMap<Skill, usize>,
    learnt: BTreeSet<Skill>,
    mended_positions: BTreeSet<String>,
}

impl Skill {
    /// So many right answers in a row complete a lesson.
    pub const IN_A_ROW: usize = 3;

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|&skill| skill > self)
    }
}

impl CourseProgress {
    pub fn add(&mut self, answer: &LessonAnswer) {
        let streak = self.streaks.entry(answer.skill).or_default();
        *streak = if answer.is_right { *streak + 1 } else { 0 };
        if *streak == Skill::IN_A_ROW {
            *streak = 0;
            self.learnt.insert(answer.skill);
        }
        if answer.is_right {
            self.mended_positions.extend(answer.own_position.clone());
        }
    }

    pub fn is_begun(&self) -> bool {
        !self.streaks.is_empty()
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

//! The skills of the course, and how far the player has come in each.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::RecordKey;
use super::practice::{GuessKind, PracticeProgress, Revisited};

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

/// A row of the course.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Topic {
    Lesson(Skill),
    Practice,
}

/// What an answer was given to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Lesson(Skill),
    Practice { kind: GuessKind, day: Date },
}

/// An answer to an exercise of a lesson, or to a position of Practice.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct AnswerRecord {
    pub key: RecordKey,
    pub subject: Subject,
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
    pub practice: PracticeProgress,
}

impl Skill {
    /// A lesson is complete after this many right answers in a row.
    pub const IN_A_ROW: usize = 3;

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Topic {
    /// The rows of the course, in their order.
    pub fn all() -> Vec<Self> {
        Skill::VARIANTS.iter().copied().map(Self::Lesson).chain([Self::Practice]).collect()
    }

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lesson(skill) => skill.name(),
            Self::Practice => "practice",
        }
    }

    /// What follows the lesson on a `skill`.
    pub fn after(skill: Skill) -> Self {
        Skill::VARIANTS
            .iter()
            .copied()
            .find(|&next| next > skill)
            .map_or(Self::Practice, Self::Lesson)
    }
}

impl AnswerRecord {
    /// Whether the answer was right, if it counts.
    pub fn is_right_unaided(&self) -> Option<bool> {
        (!self.is_assisted && self.status != AnswerStatus::Open)
            .then_some(self.status == AnswerStatus::Right)
    }
    /// The run of right answers after this answer, given the run `before` it.
    pub fn streak_after(&self, before: usize) -> usize {
        match self.is_right_unaided() {
            None => before,
            Some(false) => 0,
            Some(true) => before + 1,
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
        if let (AnswerStatus::Open, Some(position)) = (answer.status, &answer.own_position) {
            self.hinted_positions.insert(position.clone(), answer.key);
            return;
        }
        match answer.subject {
            Subject::Lesson(skill) => self.add_to_a_lesson(skill, answer),
            Subject::Practice { kind, day } => self.add_to_practice(kind, day, answer),
        }
    }

    fn add_to_a_lesson(&mut self, skill: Skill, answer: &AnswerRecord) {
        if answer.status == AnswerStatus::Right {
            self.mended_positions.extend(answer.own_position.clone());
        }
        let streak = self.streaks.entry(skill).or_default();
        *streak = answer.streak_after(*streak);
        if *streak == Skill::IN_A_ROW {
            *streak = 0;
            self.learnt.insert(skill);
        }
    }

    fn add_to_practice(&mut self, kind: GuessKind, day: Date, answer: &AnswerRecord) {
        let is_good = answer.is_right_unaided();
        if let Some(is_good) = is_good {
            self.practice.score.add(kind, is_good);
        }
        if let Some(position) = answer.own_position.clone() {
            let outcome =
                if is_good == Some(true) { Revisited::Mended } else { Revisited::MissedOn(day) };
            self.practice.revisit(position, outcome);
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

    /// The first lesson that is not learnt, or else Practice.
    pub fn next_topic(&self) -> Topic {
        Skill::VARIANTS
            .iter()
            .copied()
            .find(|&skill| !self.is_learnt(skill))
            .map_or(Topic::Practice, Topic::Lesson)
    }
}

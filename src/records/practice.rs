//! What the answers in Practice add up to.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use itertools::Itertools;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// Which guess of a game a position asks for. Its serde names are in stored files.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum GuessKind {
    Second,
    Third,
    Later,
}

/// The latest answers that were given without a hint, the oldest first.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct PracticeScore(VecDeque<(GuessKind, bool)>);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GoodAnswers {
    pub good: usize,
    pub all: usize,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct PracticeProgress {
    pub score: PracticeScore,
    /// The positions from the player's own games that have been answered.
    own_positions: BTreeMap<String, Revisited>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Revisited {
    Mended,
    MissedOn(Date),
}

impl GuessKind {
    /// The kind of the guess after so many `clues`. A first guess is not practised.
    pub fn after(clues: usize) -> Option<Self> {
        match clues {
            0 => None,
            1 => Some(Self::Second),
            2 => Some(Self::Third),
            _ => Some(Self::Later),
        }
    }
}

impl PracticeScore {
    pub const KEPT: usize = 20;

    pub fn add(&mut self, kind: GuessKind, is_good: bool) {
        self.0.push_back((kind, is_good));
        if self.0.len() > Self::KEPT {
            self.0.pop_front();
        }
    }

    pub fn total(&self) -> GoodAnswers {
        GoodAnswers::among(self.0.iter())
    }

    pub fn of(&self, kind: GuessKind) -> GoodAnswers {
        GoodAnswers::among(self.0.iter().filter(|&&(other, _)| other == kind))
    }

    /// The kind with the lowest share of good answers, if one is worse than all the others.
    pub fn worst(&self) -> Option<GuessKind> {
        let percent_missed = |&kind: &GuessKind| {
            let GoodAnswers { good, all } = self.of(kind);
            100 * (all - good) / all.max(1)
        };
        GuessKind::VARIANTS
            .iter()
            .copied()
            .max_set_by_key(percent_missed)
            .into_iter()
            .exactly_one()
            .ok()
    }
}

impl GoodAnswers {
    fn among<'a>(answers: impl Iterator<Item = &'a (GuessKind, bool)> + Clone) -> Self {
        Self { good: answers.clone().filter(|(_, is_good)| *is_good).count(), all: answers.count() }
    }
}

impl PracticeProgress {
    pub(super) fn revisit(&mut self, position: String, outcome: Revisited) {
        self.own_positions.insert(position, outcome);
    }

    /// The positions that were missed on an earlier day.
    pub fn missed_before(&self, today: Date) -> BTreeSet<&str> {
        self.own_positions
            .keys()
            .map(String::as_str)
            .filter(|position| self.is_due(position, today))
            .collect()
    }

    /// Whether one of the player's own positions is to be dealt. One that was missed waits for a
    /// later day.
    pub fn is_due(&self, position: &str, today: Date) -> bool {
        match self.own_positions.get(position) {
            None => true,
            Some(Revisited::Mended) => false,
            Some(&Revisited::MissedOn(day)) => day < today,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::GuessKind::{Later, Second, Third};
    use super::*;

    #[test]
    fn the_score_is_over_the_last_twenty_answers_and_names_the_kind_that_goes_worst() {
        let mut score = PracticeScore::default();
        score.add(Second, true);
        assert_eq!(score.worst(), None);
        score.add(Later, false);
        for is_good in [true, true, false].repeat(6) {
            score.add(Third, is_good);
        }
        assert_eq!(
            (score.total(), score.worst()),
            (GoodAnswers { good: 13, all: 20 }, Some(Later))
        );
        score.add(Second, true);
        score.add(Second, true);
        assert_eq!((score.of(Later).all, score.worst()), (0, Some(Third)));
    }
}

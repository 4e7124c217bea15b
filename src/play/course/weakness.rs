//! Finds the skill that would have avoided a player's mistakes.

use itertools::Itertools;

use crate::play::Mistake;
use crate::records::{GuessKind, Skill, Topic};
use crate::solver::{AnswerTable, Cause, GuessCost, OpeningVerdict};
use crate::tutor::{Fact, Grade, Tutor};

/// The skill that would save most guesses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Weakness {
    pub skill: Skill,
    /// What its mistakes have cost together.
    pub cost: GuessCost,
    /// How many games those mistakes were looked for in.
    pub games: usize,
}

/// The skill that would have avoided a costly guess, if the course has one.
pub fn skill_for(mistake @ Mistake { judged, .. }: &Mistake) -> Option<Skill> {
    match judged.opening {
        Some(OpeningVerdict::Broken { .. }) => Some(Skill::Opening),
        // An estimate near the threshold for a weak guess may be wrong, so advice ignores it.
        None if judged.flaw.is_some() && !judged.is_borderline() => {
            skill_against_the_cause(mistake)
        }
        // A player who kept the rule did as the course says.
        Some(OpeningVerdict::Kept(_)) | None => None,
    }
}

/// The row of the course that helps with a guess: that lesson, or else Practice if it was not good.
pub fn topic_for(mistake: &Mistake) -> Option<Topic> {
    let is_practised =
        mistake.judged.cost.is_notable() && GuessKind::after(mistake.before.clues.len()).is_some();
    skill_for(mistake).map(Topic::Lesson).or(is_practised.then_some(Topic::Practice))
}

/// The skill that would have avoided a costly guess, and what it would have saved.
pub fn saving_for(mistake: &Mistake) -> Option<(Skill, GuessCost)> {
    let saving = match mistake.judged.opening {
        Some(OpeningVerdict::Broken { saving, .. }) => saving,
        _ => mistake.judged.cost,
    };
    Some((skill_for(mistake)?, saving))
}

fn skill_against_the_cause(Mistake { before, judged }: &Mistake) -> Option<Skill> {
    Some(match judged.cause() {
        Some(Cause::DeadDigit(digits)) => {
            let tutor = Tutor::new(before.rules, &before.clues);
            let is_found_by = |grade| {
                let found =
                    tutor.as_ref().map(|tutor| tutor.digits_by(grade).0).unwrap_or_default();
                digits.iter().any(|&digit| found.contains(!Fact::present(digit)))
            };
            if is_found_by(Grade::Easy) {
                Skill::OneClue
            } else if is_found_by(Grade::Medium) {
                Skill::Counting
            } else {
                Skill::Fitting
            }
        }
        Some(Cause::ToldNothing | Cause::MissedWin | Cause::DeadPlace(_) | Cause::BrokeClue(_)) => {
            Skill::Fitting
        }
        _ if before.clues.len() <= 1 => return None,
        _ if judged.own.could_win() || judged.own.codes() <= AnswerTable::MOST_CODES => {
            Skill::Splitting
        }
        _ => Skill::Fitting,
    })
}

impl Weakness {
    /// What the skill would have saved in each game, on average.
    pub fn per_game(self) -> GuessCost {
        self.cost.shared_by(self.games)
    }
    pub fn of(costs: impl Iterator<Item = (Skill, GuessCost)>, games: usize) -> Option<Self> {
        let by_skill = costs.into_grouping_map().sum().into_iter();
        let (skill, cost) = by_skill.max_by_key(|&(skill, cost)| (cost, skill))?;
        Some(Self { skill, cost, games })
    }
}

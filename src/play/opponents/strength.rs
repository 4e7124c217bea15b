//! The guesses that each player takes on average, as the `opponents` benchmark has measured them.

use strum::VariantArray;

use super::Pupil;
use crate::engine::Rules;
use crate::play::Rating;
use crate::records::{Opponent, Skill};
use crate::solver::best_play;

/// A heading, and a row for each set of rules.
const TABLE: &str = include_str!("../../../assets/strengths.txt");

impl Pupil {
    /// The pupil's average guesses, if measured under these rules. In hard mode every pupil's guess
    /// fits every clue, so they share one figure.
    pub fn strength(self, rules: Rules, is_hard: bool) -> Option<Rating> {
        let column = if is_hard { "hard" } else { self.learnt.name() };
        let mut rows = TABLE.lines().map(str::split_whitespace);
        let place = rows.next()?.position(|heading| heading == column)?;
        let mut row = rows.find(|row| row.clone().next() == Some(&rules.short_name()))?;
        row.nth(place)?.parse::<f64>().ok().map(Rating::from)
    }

    /// The pupil's strength before and after its last lesson, if both are measured.
    pub fn gain(self, rules: Rules) -> Option<(Rating, Rating)> {
        let strength = |learnt| Self { learnt }.strength(rules, false);
        let &earlier = Skill::VARIANTS.iter().rfind(|&&skill| skill < self.learnt)?;
        Some((strength(earlier)?, strength(self.learnt)?))
    }
}

impl Opponent {
    pub fn strength(self, rules: Rules, is_hard: bool) -> Rating {
        match self.pupil() {
            Some(pupil) => {
                pupil.strength(rules, is_hard).expect("every opponent is measured under all rules")
            }
            None => best_play(rules, is_hard).into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;
    use crate::solver::Opening;

    #[test]
    fn the_opening_is_advised_under_just_those_rules_where_it_is_measured_to_help() {
        // The figures have two decimals, and a gain of 0.01 may be an error of sampling.
        const LEAST_GAIN: f64 = 0.015;
        for rules in Rules::all() {
            let (without, with) = Pupil { learnt: Skill::Opening }.gain(rules).unwrap();
            let helps = without.guesses() - with.guesses() > LEAST_GAIN;
            assert_eq!(Opening::helps_under(rules), helps, "{rules}");
        }
    }

    #[test]
    fn under_all_rules_each_opponent_is_as_strong_as_the_one_before_within_the_sampling_error() {
        for (rules, is_hard) in iproduct!(Rules::all(), [false, true]) {
            let guesses = Opponent::VARIANTS
                .iter()
                .map(|opponent| opponent.strength(rules, is_hard).guesses());
            assert!(guesses.is_sorted_by(|weaker, stronger| *stronger < weaker + 0.03), "{rules}");
        }
    }
}

//! An argument by cases: it lists every way in which a few rows can get their pegs, and finds what
//! holds in all of them. One such step does the work of many suppositions.

use std::cmp::Reverse;

use itertools::{Itertools, iproduct};

use super::step::{Argument, Stage, Step};
use super::ways::Limits;
use super::{Fact, Facts, Tutor};
use crate::engine::Pattern;

/// The most cases that a reader can check at once, and the most rows.
const MOST_CASES: usize = 4;
const MOST_ROWS: usize = 4;

impl Tutor<'_> {
    /// The arguments by cases that prove new facts, sorted by most facts and then by least text.
    pub(super) fn by_cases(&self, known: Facts) -> impl Iterator<Item = Step> {
        self.arguments(known)
            .into_iter()
            .map(move |stages| (self.common_facts(&stages, known) - known, stages))
            .filter(|(finds, _)| !finds.is_empty())
            .sorted_by_key(|(finds, stages)| (Reverse(finds.len()), reading_length(stages)))
            .map(move |(finds, stages)| self.step_of(stages, known, finds))
    }

    /// The shortest argument by cases that ends a supposition in a contradiction. It uses as few
    /// `derived` facts as it can, because each takes a sentence to explain.
    pub(super) fn no_case_left(&self, known: Facts, derived: Facts) -> Option<Step> {
        let nothing = Facts::default();
        let mut stages = self
            .arguments(known | derived)
            .into_iter()
            .filter(|stages| self.shows(stages, known | derived, nothing))
            .min_by_key(|stages| reading_length(stages))?;
        let mut used = derived.essentials(self.rules);
        for fact in used.iter() {
            let fewer = known | (used - fact.into()).with_consequences(self.rules);
            if let Some(again) = self.argue(rows(&stages), fewer, nothing) {
                stages = again;
                used = used - fact.into();
            }
        }
        Some(self.step_of(stages, known | used.with_consequences(self.rules), nothing))
    }

    /// Lists the candidate arguments. One may start at any row and stop after any stage, and each
    /// next stage takes the row that leaves the fewest cases.
    fn arguments(&self, known: Facts) -> Vec<Vec<Stage>> {
        let mut arguments = Vec::new();
        for &first in &self.chosen {
            let mut stages = Vec::new();
            let mut next = self.next_stage(&stages, first, known);
            while let Some(stage) = next {
                let is_last = stage.cases.is_empty() || stages.len() + 1 == MOST_ROWS;
                stages.push(stage);
                arguments.push(stages.clone());
                if is_last {
                    break;
                }
                let unused =
                    self.chosen.iter().filter(|&&row| stages.iter().all(|stage| stage.row != row));
                let onward = unused.filter_map(|&row| self.next_stage(&stages, row, known));
                next = onward.min_by_key(|stage| stage.cases.len());
            }
        }
        arguments
    }

    /// Builds a step from the `stages`, dropping any row that it does not need.
    fn step_of(&self, mut stages: Vec<Stage>, known: Facts, finds: Facts) -> Step {
        for spare in rows(&stages).collect_vec() {
            let others = rows(&stages).filter(|&row| row != spare);
            if let Some(fewer) = self.argue(others, known, finds) {
                stages = fewer;
            }
        }
        Step {
            clues: rows(&stages).sorted().collect(),
            given: self.facts_used(&stages, known, finds),
            finds: finds.essentials(self.rules),
            argument: Argument::Cases(stages),
        }
    }

    /// Builds a stage for each of the `rows` in turn. `None` unless they prove the `finds`.
    fn argue(
        &self,
        rows: impl Iterator<Item = usize>,
        known: Facts,
        finds: Facts,
    ) -> Option<Vec<Stage>> {
        let mut stages = Vec::new();
        for row in rows {
            stages.push(self.next_stage(&stages, row, known)?);
        }
        self.shows(&stages, known, finds).then_some(stages)
    }

    /// Whether the `stages` lead to the `finds` or, if there are none, to a contradiction.
    fn shows(&self, stages: &[Stage], known: Facts, finds: Facts) -> bool {
        if finds.is_empty() {
            stages.last().is_some_and(|stage| stage.cases.is_empty())
        } else {
            (finds - self.common_facts(stages, known)).is_empty()
        }
    }

    /// Extends the last stage's cases so that `row` gets its pegs. `None` if that gives too many.
    fn next_stage(&self, stages: &[Stage], row: usize, known: Facts) -> Option<Stage> {
        let start = [known.placed_in(Pattern::empty(self.rules))];
        let earlier = stages.last().map_or(&start[..], |stage| &stage.cases);
        let settled = rows(stages).chain([row]).map(|row| self.clues[row]).collect_vec();
        let after = Limits { rules: self.rules, known, settled: &settled };
        let before = Limits { settled: &settled[..stages.len()], ..after };
        let ways = earlier.iter().flat_map(|&case| before.ways(case, self.clues[row]));
        let cases =
            ways.filter(|&case| after.leave_room(case)).unique().take(MOST_CASES + 1).collect_vec();
        (cases.len() <= MOST_CASES).then_some(Stage { row, cases })
    }

    /// The facts true in all the last stage's cases, given that no gap may add a peg to these rows.
    fn common_facts(&self, stages: &[Stage], known: Facts) -> Facts {
        let settled = rows(stages).map(|row| self.clues[row]).collect_vec();
        let limits = Limits { rules: self.rules, known, settled: &settled };
        let facts_of = |&case: &Pattern| {
            let mut facts: Facts =
                case.fills().map(|(slot, digit)| Fact::at(digit, slot)).collect();
            for (slot, digit) in iproduct!(case.gaps().collect_vec(), self.rules.digits()) {
                if !limits.allow(case, slot, digit) {
                    facts |= (!Fact::at(digit, slot)).into();
                }
            }
            facts = facts.with_consequences(self.rules);
            for digit in self.rules.digits() {
                if (0..self.rules.length()).all(|slot| facts.contains(!Fact::at(digit, slot))) {
                    facts |= (!Fact::present(digit)).into();
                }
            }
            facts
        };
        let cases = stages.last().into_iter().flat_map(|stage| &stage.cases);
        cases.map(facts_of).reduce(|common, facts| common & facts).unwrap_or_default()
    }

    /// The `known` facts that the argument needs, to get the same cases and prove the `finds`.
    fn facts_used(&self, stages: &[Stage], known: Facts, finds: Facts) -> Facts {
        let mut used = known.essentials(self.rules);
        for fact in used.iter() {
            let fewer = (used - fact.into()).with_consequences(self.rules);
            if self.argue(rows(stages), fewer, finds).is_some_and(|again| again == stages) {
                used = used - fact.into();
            }
        }
        used
    }
}

fn rows(stages: &[Stage]) -> impl Iterator<Item = usize> {
    stages.iter().map(|stage| stage.row)
}

/// How much there is to read.
fn reading_length(stages: &[Stage]) -> usize {
    stages.iter().map(|stage| stage.cases.len() + 1).sum()
}

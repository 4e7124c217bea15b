//! An argument by cases: it lists every way in which a few rows can get their pegs, and finds what
//! holds in all of them. One such step does the work of many suppositions.

use std::cmp::Reverse;

use itertools::{Itertools, iproduct};

use super::step::{Argument, Stage, Step};
use super::ways::Limits;
use super::{Fact, Facts, Tutor};
use crate::engine::{Clue, Pattern};

/// A reader can check no more cases than this at once, and over no more rows.
const MOST_CASES: usize = 12;
const MOST_ROWS: usize = 4;

impl Tutor<'_> {
    /// The argument by cases that finds most, and of those the shortest.
    pub(super) fn by_cases(&self, known: Facts) -> Option<Step> {
        let arguments = self.arguments(known).into_iter();
        let (finds, stages) = arguments
            .map(|stages| (self.common_facts(&stages, known) - known, stages))
            .filter(|(finds, _)| !finds.is_empty())
            .min_by_key(|(finds, stages)| (Reverse(finds.len()), length(stages)))?;
        Some(self.step_of(stages, known, finds))
    }

    /// Where the cases are too many to list, a supposition cuts them down. Of those that leave no
    /// case at all, this is the one that finds most, and of those the shortest.
    pub(super) fn by_supposed_cases(&self, known: Facts) -> Option<Step> {
        let mut refutations = Vec::new();
        for fact in (self.provable - known).iter() {
            let start = known | (!fact).consequences(self.rules);
            let gain = (fact.consequences(self.rules) - known).len();
            for stages in self.arguments(start) {
                if stages.last().is_some_and(|stage| stage.cases.is_empty()) {
                    refutations.push((gain, stages, !fact, start));
                }
            }
        }
        let (_, stages, supposed, start) = refutations
            .into_iter()
            .min_by_key(|(gain, stages, ..)| (Reverse(*gain), length(stages)))?;
        let contradiction = self.step_of(stages, start, Facts::default());
        Some(Step::supposition(supposed, vec![contradiction], known))
    }

    /// An argument may start at any row and stop at any stage. It always goes on with the row that
    /// leaves the fewest cases.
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

    fn step_of(&self, stages: Vec<Stage>, known: Facts, finds: Facts) -> Step {
        Step {
            clues: stages.iter().map(|stage| stage.row).sorted().collect(),
            given: self.facts_used(&stages, known, finds),
            finds: finds.essentials(self.rules),
            argument: Argument::Cases(stages),
        }
    }

    /// The stage that takes `row` in, unless it has too many cases.
    fn next_stage(&self, stages: &[Stage], row: usize, known: Facts) -> Option<Stage> {
        let start = [known.placed_in(Pattern::empty(self.rules))];
        let earlier = stages.last().map_or(&start[..], |stage| &stage.cases);
        let settled = self.rows_of(stages);
        let limits = Limits { rules: self.rules, known, settled: &settled };
        let ways = earlier.iter().flat_map(|&case| limits.ways(case, self.clues[row]));
        let cases =
            ways.filter(|&case| has_room(case, known)).unique().take(MOST_CASES + 1).collect_vec();
        (cases.len() <= MOST_CASES).then_some(Stage { row, cases })
    }

    /// What holds in each of the last stage's cases, whose gaps must add no peg to these rows.
    fn common_facts(&self, stages: &[Stage], known: Facts) -> Facts {
        let settled = self.rows_of(stages);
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

    /// The `known` facts without which the cases would be others, or would not show the `finds`.
    fn facts_used(&self, stages: &[Stage], known: Facts, finds: Facts) -> Facts {
        let suffices = |facts: Facts| {
            let facts = facts.with_consequences(self.rules);
            let comes_again = |(index, stage): (usize, &Stage)| {
                self.next_stage(&stages[..index], stage.row, facts).as_ref() == Some(stage)
            };
            stages.iter().enumerate().all(comes_again)
                && (finds - self.common_facts(stages, facts)).is_empty()
        };
        let mut used = known.essentials(self.rules);
        for fact in known.essentials(self.rules).iter() {
            if suffices(used - fact.into()) {
                used = used - fact.into();
            }
        }
        used
    }

    fn rows_of(&self, stages: &[Stage]) -> Vec<Clue> {
        stages.iter().map(|stage| self.clues[stage.row]).collect()
    }
}

/// How much there is to read.
fn length(stages: &[Stage]) -> usize {
    stages.iter().map(|stage| stage.cases.len() + 1).sum()
}

/// Whether the gaps can take the digits that are known to be in.
fn has_room(case: Pattern, known: Facts) -> bool {
    let is_missing =
        |&digit: &u8| known.contains(Fact::present(digit)) && !case.slots().contains(&Some(digit));
    (0..10).filter(is_missing).count() <= case.gaps().count()
}

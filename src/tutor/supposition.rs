//! Proof by contradiction: supposes a fact, and follows it until it conflicts with the clues.

use itertools::Itertools;

use super::effort::SENTENCE_EFFORT;
use super::step::{Argument, Step, steps_needed};
use super::tier::Tier;
use super::{Fact, Facts, Tutor};

/// A supposition with more effort or more rounds than this is too hard to follow.
const MOST_EFFORT: usize = 36;
const MOST_ROUNDS: usize = 5;
/// The tiers that the steps inside a supposition may use. `NotesAlone` comes first, so that a digit
/// with no slot left is found to be out before a clue can find it to be in.
const SIMPLE: &[Tier] = &[Tier::NotesAlone, Tier::OneClue, Tier::OneClueIndirectly];
const WITH_PAIRS: &[Tier] =
    &[Tier::NotesAlone, Tier::OneClue, Tier::OneClueIndirectly, Tier::Group, Tier::TwoClues];

impl Tutor<'_> {
    /// The step that finds the opposite of `supposed`, if a short chain leads there.
    pub(super) fn refute(&self, supposed: Fact, known: Facts) -> Option<Step> {
        let simple = self.refute_row_by_row(supposed, known);
        if simple.as_ref().is_some_and(|step| step.effort() <= 2 * SENTENCE_EFFORT) {
            return simple;
        }
        simple.into_iter().chain(self.follow(supposed, known, WITH_PAIRS)).min_by_key(Step::effort)
    }

    /// Like [`Self::refute`], but no step in the chain compares two rows.
    pub(super) fn refute_row_by_row(&self, supposed: Fact, known: Facts) -> Option<Step> {
        self.follow(supposed, known, SIMPLE)
    }

    /// Applies all available steps in rounds until a contradiction, then drops the unused ones.
    fn follow(&self, supposed: Fact, known: Facts, tiers: &[Tier]) -> Option<Step> {
        let start = known | supposed.consequences(self.rules);
        // With duplicates each step takes more words, so the limit is lower.
        let most = if self.rules.duplicates() {
            MOST_EFFORT - SENTENCE_EFFORT * 3 / 4
        } else {
            MOST_EFFORT
        };
        let mut reached = start;
        let mut taken = Vec::new();
        for _ in 0..MOST_ROUNDS {
            let steps = tiers.iter().flat_map(|&tier| self.direct_steps(reached, tier));
            let (contradictions, onward): (Vec<_>, Vec<_>) =
                steps.partition(Step::is_contradiction);
            let concluded = contradictions.into_iter().map(|last| {
                let mut chain = steps_needed(&taken, last.given - start, start, self.rules);
                chain.push(last);
                Step::supposition(supposed, chain, known)
            });
            if let Some(step) = concluded.min_by_key(Step::effort) {
                return Some(step).filter(|step| step.effort() <= most);
            }
            if !self.take_all(onward, &mut reached, &mut taken) {
                break;
            }
        }
        None
    }

    /// Refutes `supposed` by taking this many `rounds` of simple steps, and then listing the cases
    /// until none is left.
    pub(super) fn refute_by_cases(
        &self,
        supposed: Fact,
        known: Facts,
        rounds: usize,
    ) -> Option<Step> {
        let start = known | supposed.consequences(self.rules);
        let mut reached = start;
        let mut taken = Vec::new();
        for _ in 0..rounds {
            let steps = SIMPLE.iter().flat_map(|&tier| self.direct_steps(reached, tier)).collect();
            if !self.take_all(steps, &mut reached, &mut taken) {
                return None;
            }
        }
        let last = self.no_case_left(start, reached - start)?;
        let mut chain = steps_needed(&taken, last.given - start, start, self.rules);
        chain.push(last);
        Some(Step::supposition(supposed, chain, known))
    }

    /// Takes each of the `steps` that adds to what was `reached`, and says whether any did.
    fn take_all(&self, steps: Vec<Step>, reached: &mut Facts, taken: &mut Vec<Step>) -> bool {
        let before = *reached;
        for step in steps {
            // If two steps conflict, skip the second. The next round finds it as a contradiction.
            let with_it = *reached | step.finds.with_consequences(self.rules);
            if with_it != *reached && with_it.is_consistent() {
                *reached = with_it;
                taken.push(step);
            }
        }
        *reached != before
    }
}

impl Step {
    /// The step that refutes `supposed` by a `chain` that ends in a contradiction.
    fn supposition(supposed: Fact, chain: Vec<Self>, known: Facts) -> Self {
        let used = chain.iter().fold(Facts::default(), |used, link| used | link.given);
        let clues = chain.iter().flat_map(|link| link.clues.iter().copied()).sorted().dedup();
        Self {
            clues: clues.collect(),
            argument: Argument::Suppose(supposed, chain),
            given: used & known,
            finds: (!supposed).into(),
        }
    }
}

//! The last resort: trying every code.

use std::cmp::Reverse;

use super::fitting::fitting;
use super::step::{Argument, Step};
use super::{Fact, Facts, Tutor};

impl Tutor<'_> {
    /// Proves one of the `open` facts from as few clues as it can. The step also includes the other
    /// facts of the same kind that those clues prove.
    pub(super) fn search(&self, open: Facts) -> Option<Step> {
        let weight = |fact: Fact| {
            Reverse((fact.slot.is_none() || fact.holds, fact.consequences(self.rules).len()))
        };
        let proofs = open.iter().map(|fact| (self.fewest_clues(fact), fact));
        let (clues, first) =
            proofs.min_by_key(|(clues, fact)| (clues.len().max(3), weight(*fact), clues.len()))?;
        let is_alike =
            |fact: &Fact| (fact.slot.is_none(), fact.holds) == (first.slot.is_none(), first.holds);
        let finds =
            open.iter().filter(is_alike).filter(|&fact| self.proves(&clues, fact)).collect();
        Some(Step { argument: Argument::Search, clues, given: Facts::default(), finds })
    }

    /// Clues that prove `fact`, of which none can be spared.
    fn fewest_clues(&self, fact: Fact) -> Vec<usize> {
        let mut kept = self.chosen.clone();
        for spare in &self.chosen {
            let without: Vec<usize> = kept.iter().copied().filter(|index| index != spare).collect();
            if self.proves(&without, fact) {
                kept = without;
            }
        }
        kept
    }

    fn proves(&self, indices: &[usize], fact: Fact) -> bool {
        let clues: Vec<_> = indices.iter().map(|&index| self.clues[index]).collect();
        fitting(self.rules, &clues, (!fact).into(), 1).is_empty()
    }
}

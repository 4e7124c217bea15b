//! The greedy search: weighs every guess by how it splits the candidates.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashMap;
use itertools::Itertools;

use super::estimate::{Estimate, expected_losses};
use super::kernel::{Kernel, WORD};
use super::position::Position;
use super::split::Split;
use crate::engine::{Code, Rules};

/// Orders guesses: the cheapest first, then one that could win, then the lowest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    cost: usize,
    is_probe: bool,
    guess: Code,
}

/// The quantity that a chosen guess minimises. Each is lowest for an even split.
///
/// They are not closures, because the kernel would be compiled once more for each closure.
#[derive(Debug, Clone, Copy)]
pub enum Measure {
    /// The work that is left, by the estimate.
    Work,
    LargestPart,
    /// The answers that no candidate gives.
    EmptyParts,
    /// The work that is left and the codes that will be lost, if `capacity` codes of a part are safe.
    Losses {
        capacity: usize,
    },
}

pub struct Search {
    length: usize,
    /// Every legal guess, grouped by the digits that it is made of, in ascending order.
    pub anagrams: Vec<Vec<Code>>,
    pub estimate: Estimate,
}

impl Search {
    pub fn new(rules: Rules) -> Self {
        let mut groups: HashMap<u32, Vec<Code>> = HashMap::default();
        // The codes are a flattened iterator, which a `for` loop steps through more slowly.
        rules.codes().for_each(|code| {
            let counts = code.digits().iter().map(|digit| 1 << (3 * digit)).sum();
            groups.entry(counts).or_default().push(code);
        });
        Self {
            length: rules.length(),
            anagrams: groups.into_values().sorted_by_key(|group| group[0]).collect(),
            estimate: Estimate::new(rules),
        }
    }

    /// The guess that leaves the least work by the estimate.
    pub fn greedy(&self, position: &Position) -> Code {
        self.best(position, Measure::Work)
    }

    /// The guess whose largest part is smallest.
    pub fn knuth(&self, position: &Position) -> Code {
        self.best(position, Measure::LargestPart)
    }

    pub fn best(&self, position: &Position, measure: Measure) -> Code {
        unbeatable_candidate(&position.candidates, |split| self.cost(split, measure))
            .unwrap_or_else(|| self.shortlist(position, measure, 1, usize::MAX).0[0])
    }

    #[inline]
    fn cost(&self, split: &Split, measure: Measure) -> usize {
        match measure {
            Measure::Work => self.estimate.after(split),
            Measure::Losses { capacity } => {
                let lost = split.sizes.iter().map(|&size| expected_losses(size, capacity));
                lost.sum::<usize>() + self.estimate.after(split)
            }
            Measure::LargestPart => split.largest(),
            Measure::EmptyParts => split.sizes.iter().filter(|&&size| size == 0).count(),
        }
    }

    /// The `count` best guesses, best first and no two equivalent, and the work that it took. They
    /// come from the most promising groups of anagrams, of which about `most_groups` are scored.
    pub fn shortlist(
        &self,
        position: &Position,
        measure: Measure,
        count: usize,
        most_groups: usize,
    ) -> (Vec<Code>, u64) {
        let kernel = Kernel::new(self.length, &position.candidates);
        let symmetry = position.symmetry.among(&position.candidates);
        let rank = |guess, split: &Split| Rank {
            cost: self.cost(split, measure),
            is_probe: !split.could_win,
            guess,
        };

        let groups = self.anagrams.iter().filter(|group| symmetry.keeps_digits(group[0]));
        let mut promising: BinaryHeap<_> = groups
            .map(|group| Reverse((rank(group[0], &kernel.ideal_split(group[0])), group)))
            .filter(|Reverse((ideal, _))| !(position.is_hard && ideal.is_probe))
            .collect();
        let size = position.candidates.len();
        let mut work = self.anagrams.len() * (120 + size / 16);
        let mut groups_scored = 0;

        // With up to 64 candidates, scoring a guess is quicker than testing it for symmetry.
        let scores_are_cheap = size <= WORD;
        let mut best: Vec<Rank> = Vec::with_capacity(count + 1);
        let qualifies = |best: &[Rank], rank| best.get(count - 1).is_none_or(|&last| rank < last);
        while let Some(Reverse((ideal, group))) = promising.pop()
            && qualifies(&best, ideal)
            && (groups_scored < most_groups || best.is_empty())
        {
            groups_scored += 1;
            work += group.len() * (100 + size / 6 + 5 * symmetry.size());
            let guesses =
                group.iter().copied().filter(|&guess| scores_are_cheap || symmetry.keeps(guess));
            kernel.split_each(guesses, |guess, split| {
                let rank = rank(guess, &split);
                if qualifies(&best, rank)
                    && !(position.is_hard && rank.is_probe)
                    && symmetry.keeps(guess)
                {
                    best.insert(best.partition_point(|&other| other < rank), rank);
                    best.truncate(count);
                }
            });
        }
        (best.iter().map(|rank| rank.guess).collect(), work as u64)
    }
}

/// The best candidate, if not even a probe that told all the candidates apart could beat it.
fn unbeatable_candidate(candidates: &[Code], cost: impl Fn(&Split) -> usize) -> Option<Code> {
    let perfect_probe = cost(&Split::separating(candidates.len())?);
    let costs = candidates.iter().map(|&guess| (cost(&Split::plain(candidates, guess)), guess));
    costs.min().filter(|&(cost, _)| cost <= perfect_probe).map(|(_, guess)| guess)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::testing::{any_deal, seeded};

    /// Weighs every legal guess with the plain scorer.
    fn unpruned(rules: Rules, position: &Position, cost: impl Fn(&Split) -> usize) -> Code {
        let rank = |guess| {
            let split = Split::plain(&position.candidates, guess);
            Rank { cost: cost(&split), is_probe: !split.could_win, guess }
        };
        rules.codes().map(rank).min().unwrap().guess
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn pruning_never_changes_the_guess((rules, secret, guesses) in any_deal(5)) {
            let position = Position::played(rules, secret, &guesses);
            prop_assume!(position.candidates.len() * rules.code_count() as usize <= 2_000_000);
            let search = Search::new(rules);
            let estimate = |split: &Split| search.estimate.after(split);
            prop_assert_eq!(search.greedy(&position), unpruned(rules, &position, estimate));
            prop_assert_eq!(search.knuth(&position), unpruned(rules, &position, Split::largest));
        }
    }
}

use std::cell::OnceCell;
use std::cmp::Reverse;

use strum::VariantArray;

use super::balance::{Balance, Items, balances};
use super::effort::SENTENCE_EFFORT;
use super::fitting::provable;
use super::group::groups;
use super::step::Argument;
use super::tier::Tier;
use super::{Facts, Group, Step, placing};
use crate::engine::{Clue, Rules};

/// With more clues than this, the tutor ignores those that rule nothing out.
const MANY_CLUES: usize = 12;

/// Proves what some clues allow, a step at a time.
pub struct Tutor<'a> {
    pub rules: Rules,
    pub clues: &'a [Clue],
    /// The indices of the clues in use.
    pub(super) chosen: Vec<usize>,
    /// The facts that are true of every code that fits the clues.
    pub provable: Facts,
    balances: Vec<Balance>,
    groups: OnceCell<Vec<Group>>,
}

impl<'a> Tutor<'a> {
    /// Returns `None` if no code fits the clues. Every guess must be legal.
    pub fn new(rules: Rules, clues: &'a [Clue]) -> Option<Self> {
        let chosen = if clues.len() > MANY_CLUES {
            rules.telling_clues(clues)
        } else {
            (0..clues.len()).collect()
        };
        Some(Self {
            provable: provable(rules, clues)?,
            balances: balances(rules, clues, &chosen),
            groups: OnceCell::new(),
            rules,
            clues,
            chosen,
        })
    }

    /// The groups are computed on first use, because the simplest steps need none.
    pub fn groups(&self) -> &[Group] {
        self.groups.get_or_init(|| groups(self.rules, self.clues, &self.chosen))
    }

    /// Every step that the clues allow, in order.
    pub fn proof(&self) -> Vec<Step> {
        let mut known = Facts::default();
        let mut steps = Vec::new();
        while let Some(step) = self.next_step(known) {
            known |= step.finds.with_consequences(self.rules);
            steps.push(step);
        }
        steps
    }

    /// The next step of the full proof. `known` must already include its immediate consequences.
    pub fn next_step(&self, known: Facts) -> Option<Step> {
        let direct = self.simplest_step(known, Tier::ThreeClues);
        direct
            .map(|step| self.merged_with_its_row(step, known))
            .or_else(|| self.indirect_step(known))
    }

    /// The steps from the `known` facts on, for as long as none harder than `hardest` is needed.
    pub(super) fn steps_from(&self, known: Facts, hardest: Tier) -> impl Iterator<Item = Step> {
        let mut known = known.with_consequences(self.rules);
        std::iter::from_fn(move || {
            let step = self.simplest_step(known, hardest)?;
            known |= step.finds.with_consequences(self.rules);
            Some(step)
        })
    }

    /// Merges an `OnlyExact` step with the others about the same row, if the result is short. Told
    /// one by one, they would repeat the same words.
    pub(super) fn merged_with_its_row(&self, step: Step, known: Facts) -> Step {
        let (Argument::OnlyExact, &[row]) = (&step.argument, &step.clues[..]) else { return step };
        let mut all = step.clone();
        for other in placing::only_exact(row, self.clues[row], known, self.rules) {
            all.given |= other.given;
            all.finds |= other.finds;
        }
        if self.is_short(&all) { all } else { step }
    }

    /// The simplest step there is, and of those the one that finds most.
    fn simplest_step(&self, known: Facts, hardest: Tier) -> Option<Step> {
        if (self.provable - known).is_empty() {
            return None;
        }
        let mut tiers = Tier::VARIANTS.iter().copied().filter(|&tier| tier <= hardest);
        tiers.find_map(|tier| self.best_step(known, tier))
    }

    fn best_step(&self, known: Facts, tier: Tier) -> Option<Step> {
        let open = self.provable - known;
        let gain = |step: &Step| Reverse((step.finds.with_consequences(self.rules) - known).len());
        match tier {
            Tier::Supposition => {
                let steps = open.iter().filter_map(|fact| self.refute(!fact, known));
                steps
                    .min_by_key(|step| (step.effort() / SENTENCE_EFFORT, gain(step), step.effort()))
            }
            Tier::Search => self.search(open),
            _ => {
                let steps = self.direct_steps(known, tier).into_iter();
                steps.min_by_key(|step| (!step.given.is_empty(), gain(step), step.given.len()))
            }
        }
    }

    /// All the steps of one `tier` that need no supposition or search.
    pub(super) fn direct_steps(&self, known: Facts, tier: Tier) -> Vec<Step> {
        let rules = self.rules;
        let items = Items::new(known, rules);
        // The balances are in order of their tiers.
        let first = self.balances.partition_point(|balance| balance.tier() < tier);
        let balances = self.balances[first..].iter().take_while(|balance| balance.tier() == tier);
        let mut steps: Vec<Step> =
            balances.filter_map(|balance| balance.step(known, items, rules)).collect();
        match tier {
            Tier::OneClue => {
                for &index in &self.chosen {
                    steps.extend(placing::only_exact(index, self.clues[index], known, rules));
                }
            }
            Tier::OneClueIndirectly => {
                for &index in &self.chosen {
                    steps.extend(placing::no_swap(index, self.clues[index], known, rules));
                }
            }
            Tier::NotesAlone => {
                for digit in rules.digits() {
                    steps.extend(placing::one_place(digit, known, rules));
                }
                for slot in 0..rules.length() {
                    steps.extend(placing::one_digit(slot, known, rules));
                }
            }
            Tier::Group if !rules.duplicates() => {
                let leftovers =
                    self.groups().iter().filter(|group| group.is_leftover(rules, self.clues));
                steps.extend(leftovers.filter_map(|group| group.step(known)));
            }
            Tier::Group | Tier::TwoClues | Tier::ThreeClues | Tier::Supposition | Tier::Search => {}
        }
        steps
    }
}

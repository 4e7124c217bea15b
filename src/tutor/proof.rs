use std::cmp::Reverse;

use strum::VariantArray;

use super::counting::{Balance, Items, balances};
use super::fitting::provable;
use super::step::Tier;
use super::supposition::SENTENCE;
use super::{Facts, Step, placing};
use crate::engine::{Clue, Rules};

/// Of more clues than this, the tutor uses only those that it needs.
const MANY_CLUES: usize = 12;

/// Proves what some clues allow, a step at a time.
pub struct Tutor<'a> {
    pub(super) rules: Rules,
    pub(super) clues: &'a [Clue],
    /// The indices of the clues in use.
    pub(super) chosen: Vec<usize>,
    pub(super) provable: Facts,
    balances: Vec<Balance>,
}

impl<'a> Tutor<'a> {
    /// None if no code fits the clues, whose guesses must be legal.
    pub fn new(rules: Rules, clues: &'a [Clue]) -> Option<Self> {
        let chosen = if clues.len() > MANY_CLUES {
            rules.telling_clues(clues)
        } else {
            (0..clues.len()).collect()
        };
        Some(Self {
            provable: provable(rules, clues)?,
            balances: balances(rules, clues, &chosen),
            rules,
            clues,
            chosen,
        })
    }

    /// Every step that the clues allow, in order.
    pub fn proof(&self) -> Vec<Step> {
        self.steps_from(Facts::default(), Tier::Search).collect()
    }

    /// The steps from the `known` facts on, for as long as none harder than `hardest` is needed.
    pub(super) fn steps_from(&self, known: Facts, hardest: Tier) -> impl Iterator<Item = Step> {
        let mut known = known.with_consequences(self.rules);
        std::iter::from_fn(move || {
            let step = self.next_step(known, hardest)?;
            known |= step.finds.with_consequences(self.rules);
            Some(step)
        })
    }

    /// The simplest step there is, and of those the one that finds most.
    fn next_step(&self, known: Facts, hardest: Tier) -> Option<Step> {
        let open = self.provable - known;
        let gain = |step: &Step| Reverse((step.finds.with_consequences(self.rules) - known).len());
        let direct = |tier| {
            self.direct_steps(known, tier)
                .min_by_key(|step| (!step.given.is_empty(), gain(step), step.given.len()))
        };
        let in_tier = |tier| match tier {
            Tier::Supposition => {
                let steps = open.iter().filter_map(|fact| self.refute(!fact, known));
                steps.min_by_key(|step| (step.effort() / SENTENCE, gain(step), step.effort()))
            }
            Tier::Search => self.search(open),
            _ => direct(tier),
        };
        Tier::VARIANTS
            .iter()
            .copied()
            .take_while(|&tier| tier <= hardest && !open.is_empty())
            .find_map(in_tier)
    }

    /// All the steps of one of the tiers below suppositions.
    pub(super) fn direct_steps(&self, known: Facts, tier: Tier) -> impl Iterator<Item = Step> {
        let rules = self.rules;
        let items = Items::new(known, self.rules);
        let first = self.balances.partition_point(|balance| balance.tier() < tier);
        let balances =
            self.balances[first..].iter().take_while(move |balance| balance.tier() == tier);
        let clues = self.chosen.iter().map(|&index| (index, self.clues[index]));
        let placing: Vec<Step> = match tier {
            Tier::OneClue => clues
                .flat_map(|(index, clue)| placing::only_exact(index, clue, known, rules))
                .collect(),
            Tier::OneClueIndirectly => clues
                .filter_map(|(index, clue)| placing::no_swap(index, clue, known, rules))
                .collect(),
            Tier::NotesAlone => {
                let digits = (0..rules.symbols())
                    .filter_map(|digit| placing::one_place(digit, known, rules));
                digits
                    .chain(
                        (0..rules.length())
                            .filter_map(|slot| placing::one_digit(slot, known, rules)),
                    )
                    .collect()
            }
            _ => Vec::new(),
        };
        balances.filter_map(move |balance| balance.step(known, items, rules)).chain(placing)
    }
}

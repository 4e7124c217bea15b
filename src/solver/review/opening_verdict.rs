//! What the rules of the opening have to do with a costly guess.

use super::GuessCost;
use crate::solver::opening::{Breach, OpeningRule};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OpeningVerdict {
    /// The guess kept the rule, and was costly all the same.
    Kept(OpeningRule),
    /// The guesses that keep the rule cost `saving` less, on average.
    Broken { rule: OpeningRule, breach: Breach, saving: GuessCost },
}

impl OpeningVerdict {
    /// None unless the rule would have saved most of the `cost`.
    pub(super) fn broken(
        rule: OpeningRule,
        breach: Breach,
        cost: GuessCost,
        cost_of_the_rule: GuessCost,
    ) -> Option<Self> {
        let saving = cost.beyond(cost_of_the_rule);
        let is_worth_advising = saving.is_notable() && saving >= cost_of_the_rule;
        is_worth_advising.then_some(Self::Broken { rule, breach, saving })
    }
}

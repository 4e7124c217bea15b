use itertools::Itertools;

use super::balance::{Balance, Counted};
use super::tier::Tier;
use super::{Fact, Facts, Group};
use crate::engine::{Pattern, Rules};

/// New facts that follow from a few clues and a few known facts.
///
/// Inside a supposition, a step with empty `finds` is a contradiction.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Step {
    pub(super) argument: Argument,
    /// The indices of the clues, in ascending order.
    pub clues: Vec<usize>,
    /// The known facts that the step relies on.
    pub given: Facts,
    /// The new facts that it proves.
    pub finds: Facts,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum Argument {
    Count(Balance),
    /// The ○ pegs of a guess are accounted for, so each other digit is in its place or out.
    OnlyExact,
    /// Exactly one of the digits that could be exact is not, so none is in another's slot.
    NoSwap,
    /// The digit has one slot left, or none.
    OnePlace(u8),
    /// The slot has one digit left, or none.
    OneDigit(usize),
    /// Enough of a group's digits are known to settle the others.
    Group(Group),
    Cases(Vec<Stage>),
    /// The supposed fact leads through these steps to a contradiction, which is the last.
    Suppose(Fact, Vec<Step>),
    Search,
    /// A step that is explained in full, after the `groundwork` steps that prove its given facts.
    SpeltOut {
        groundwork: Vec<Step>,
        main: Box<Step>,
    },
}

/// One stage of an argument by cases: the patterns that fit this row and the earlier stages' rows.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Stage {
    pub row: usize,
    pub cases: Vec<Pattern>,
}

/// What sort of argument a step makes. This is finer than [`Argument`], as counts come in several.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum StepKind {
    DigitsLeft,
    PegsAddUp,
    NoPegs,
    NoExact,
    UsedUp,
    JustEnough,
    Overlap,
    OnlyExact,
    NoSwap,
    OnePlace,
    OneDigit,
    Suppose,
    Search,
    Group,
    Cases,
}

impl Step {
    /// The argument's name in `--json`.
    pub fn name(&self) -> &'static str {
        self.kind().into()
    }

    pub fn kind(&self) -> StepKind {
        match &self.argument {
            Argument::Count(balance) => {
                match (balance.more.len(), balance.less.len(), balance.counted) {
                    (0, 0, _) => StepKind::DigitsLeft,
                    _ if balance.whole_code != 0 => StepKind::PegsAddUp,
                    (0, _, Counted::Pegs) if balance.difference == 0 => StepKind::NoPegs,
                    (0, _, Counted::Exact) if balance.difference == 0 => StepKind::NoExact,
                    (0, ..) => StepKind::UsedUp,
                    (_, 0, _) => StepKind::JustEnough,
                    _ => StepKind::Overlap,
                }
            }
            Argument::OnlyExact => StepKind::OnlyExact,
            Argument::NoSwap => StepKind::NoSwap,
            Argument::OnePlace(_) => StepKind::OnePlace,
            Argument::OneDigit(_) => StepKind::OneDigit,
            Argument::Suppose(..) => StepKind::Suppose,
            Argument::Search => StepKind::Search,
            Argument::Group(_) => StepKind::Group,
            Argument::Cases(_) => StepKind::Cases,
            Argument::SpeltOut { main, .. } => main.kind(),
        }
    }

    /// Whether it says only that a row earned no exact peg.
    pub(super) fn is_about_no_exact_peg(&self) -> bool {
        self.kind() == StepKind::NoExact
    }

    /// Whether it only counts pegs of both kinds together, and so ignores positions.
    pub fn counts_pegs(&self) -> bool {
        matches!(&self.argument, Argument::Count(balance) if balance.counted == Counted::Pegs)
    }

    /// What the step supposes, if it is a supposition.
    pub fn supposed(&self) -> Option<Fact> {
        match &self.argument {
            Argument::Suppose(fact, _) => Some(*fact),
            Argument::SpeltOut { main, .. } => main.supposed(),
            _ => None,
        }
    }

    pub(super) fn tier(&self) -> Tier {
        match &self.argument {
            Argument::Count(balance) => balance.tier(),
            Argument::OnlyExact => Tier::OneClue,
            Argument::OnePlace(_) | Argument::OneDigit(_) => Tier::NotesAlone,
            Argument::NoSwap => Tier::OneClueIndirectly,
            Argument::Group(_) => Tier::Group,
            Argument::Suppose(..) | Argument::Cases(_) => Tier::Supposition,
            Argument::Search => Tier::Search,
            Argument::SpeltOut { main, .. } => main.tier(),
        }
    }

    /// Puts the `groundwork` steps before this one. The result cites the clues of them all.
    pub(super) fn spelt_out(self, groundwork: Vec<Self>) -> Self {
        let clues = groundwork.iter().chain([&self]).flat_map(|step| step.clues.clone());
        Self {
            clues: clues.sorted().dedup().collect(),
            given: self.given,
            finds: self.finds,
            argument: Argument::SpeltOut { groundwork, main: Box::new(self) },
        }
    }

    pub(super) fn is_contradiction(&self) -> bool {
        self.finds.is_empty()
    }
}

/// Keeps only the `steps` needed to get from `start` to the `wanted` facts, and trims the `finds`
/// of each to what is needed.
pub fn steps_needed(steps: &[Step], mut wanted: Facts, start: Facts, rules: Rules) -> Vec<Step> {
    let mut known = start;
    let mut known_before = Vec::new();
    for step in steps {
        known_before.push(known);
        known |= step.finds.with_consequences(rules);
    }
    let mut kept = Vec::new();
    for (step, before) in steps.iter().zip(known_before).rev() {
        let supplies = |fact: &Fact| !(fact.consequences(rules) & (wanted - before)).is_empty();
        let finds: Facts = step.finds.iter().filter(supplies).collect();
        if !finds.is_empty() {
            wanted |= step.given;
            kept.insert(0, Step { finds, ..step.clone() });
        }
    }
    kept
}

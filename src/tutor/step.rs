use super::cases::Stage;
use super::counting::{Balance, Counted};
use super::{Fact, Facts, Group};

/// New facts that follow from a few clues and a few known facts.
///
/// Under a supposition, a step that finds nothing shows that those can't all be true.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    pub(super) argument: Argument,
    /// The indices of the clues, in ascending order.
    pub clues: Vec<usize>,
    pub given: Facts,
    pub finds: Facts,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Argument {
    Count(Balance),
    /// The ○ pegs of a guess are accounted for, so each other digit is in its place or out.
    OnlyExact,
    /// All but one of the digits that may be in their places are, so no two of them swap.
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
}

/// How hard an argument is to see, the simplest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub(super) enum Tier {
    OneClue,
    NotesAlone,
    /// One clue, by what it says of the rest of the code or of two digits at once.
    OneClueIndirectly,
    Group,
    TwoClues,
    ThreeClues,
    Supposition,
    Search,
}

impl Step {
    /// The argument's name in `--json`.
    pub fn name(&self) -> &'static str {
        match &self.argument {
            Argument::Count(balance) => {
                match (balance.more.len(), balance.less.len(), balance.counted) {
                    (0, 0, _) => "digits-left",
                    _ if balance.whole_code != 0 => "pegs-add-up",
                    (0, _, Counted::Pegs) if balance.difference == 0 => "no-pegs",
                    (0, _, Counted::Exact) if balance.difference == 0 => "no-exact",
                    (0, ..) => "used-up",
                    (_, 0, _) => "just-enough",
                    _ => "overlap",
                }
            }
            Argument::OnlyExact => "only-exact",
            Argument::NoSwap => "no-swap",
            Argument::OnePlace(_) => "one-place",
            Argument::OneDigit(_) => "one-digit",
            Argument::Suppose(..) => "suppose",
            Argument::Search => "search",
            Argument::Group(_) => "group",
            Argument::Cases(_) => "cases",
        }
    }

    /// Whether it only counts the pegs of both kinds, and so takes no thought of places.
    pub fn counts_pegs(&self) -> bool {
        matches!(&self.argument, Argument::Count(balance) if balance.counted == Counted::Pegs)
    }

    /// What the step supposes, if it is a supposition.
    pub fn supposed(&self) -> Option<Fact> {
        if let Argument::Suppose(fact, _) = self.argument { Some(fact) } else { None }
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
        }
    }

    pub(super) fn is_contradiction(&self) -> bool {
        self.finds.is_empty()
    }
}

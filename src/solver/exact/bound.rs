//! The cost of solving a set of candidates, and lower bounds for it.

/// Guesses, added up over the secrets. A secret that is not found in time adds [`AttemptsLeft::LOSS`].
pub type Cost = u64;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct AttemptsLeft(u8);

impl AttemptsLeft {
    pub const UNLIMITED: Self = Self(u8::MAX);
    /// More than all the guesses of any position, so that winning in time comes first.
    pub const LOSS: Cost = 1 << 24;

    pub fn new(count: usize) -> Self {
        Self(count.try_into().unwrap_or(u8::MAX))
    }

    /// The secrets that a play of this cost does not find in time.
    pub fn losses(cost: Cost) -> usize {
        (cost / Self::LOSS).try_into().unwrap_or(usize::MAX)
    }

    /// How many more guesses a play takes than a `better` one. Each extra loss counts as one guess.
    pub fn excess(cost: Cost, better: Cost) -> usize {
        let guesses = |cost: Cost| usize::try_from(cost % Self::LOSS).unwrap_or(usize::MAX);
        guesses(cost).saturating_sub(guesses(better))
            + Self::losses(cost).saturating_sub(Self::losses(better))
    }

    pub(super) fn count(self) -> u8 {
        self.0
    }

    pub(super) fn next(self) -> Self {
        if self == Self::UNLIMITED { self } else { Self(self.0.saturating_sub(1)) }
    }

    /// Each sensible guess rules a code out, so a limit of `size` attempts or more is no limit.
    pub(super) fn for_size(self, size: usize) -> Self {
        if usize::from(self.0) >= size { Self::UNLIMITED } else { self }
    }
}

/// The cost of `size` codes if the first guess finds `wins` of them and leaves `parts` parts, and
/// every later guess finds one and leaves `branching` parts.
pub fn least_cost(
    size: usize,
    wins: usize,
    parts: usize,
    branching: usize,
    attempts: AttemptsLeft,
) -> Cost {
    let mut left = size;
    let mut found = wins;
    let mut cost = 0;
    for turn in 0..attempts.0 {
        if left == 0 {
            break;
        }
        cost += left as Cost;
        left = left.saturating_sub(found);
        found = if turn == 0 { parts.max(1) } else { found * branching.max(1) };
    }
    cost + left as Cost * AttemptsLeft::LOSS
}

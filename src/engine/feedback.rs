/// The pegs that a guess earns. They say how many digits are right, never which.
///
/// ```
/// let pegs = mastermind::Feedback::new(1, 2);
/// assert_eq!(pegs.correct(), 3);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Feedback {
    exact: u8,
    misplaced: u8,
}

impl Feedback {
    /// Feedback with these numbers of pegs.
    #[must_use]
    pub const fn new(exact: u8, misplaced: u8) -> Self {
        Self { exact, misplaced }
    }

    /// Right digits in the right place.
    #[must_use]
    pub const fn exact(self) -> u8 {
        self.exact
    }

    /// Right digits in the wrong place.
    #[must_use]
    pub const fn misplaced(self) -> u8 {
        self.misplaced
    }

    /// Right digits in any place: exact and misplaced together.
    #[must_use]
    pub const fn correct(self) -> u8 {
        self.exact.saturating_add(self.misplaced)
    }
}

use super::{Code, Feedback};

/// A guess with the feedback that it earned.
///
/// ```
/// use mastermind::{Clue, Feedback};
///
/// let clue = Clue::new("4567".parse()?, Feedback::new(0, 0));
/// assert!(clue.allows("0123".parse()?));
/// assert!(!clue.allows("0124".parse()?));
/// # Ok::<(), mastermind::CodeError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Clue {
    guess: Code,
    feedback: Feedback,
}

impl Clue {
    /// The clue that `guess` earned `feedback`.
    #[must_use]
    pub const fn new(guess: Code, feedback: Feedback) -> Self {
        Self { guess, feedback }
    }

    /// The code that was played.
    #[must_use]
    pub const fn guess(self) -> Code {
        self.guess
    }

    /// The pegs that it earned.
    #[must_use]
    pub const fn feedback(self) -> Feedback {
        self.feedback
    }

    /// Whether `code` could still be the secret, as far as this clue tells.
    #[must_use]
    #[inline]
    pub fn allows(self, code: Code) -> bool {
        code.score(self.guess) == self.feedback
    }

    pub(crate) fn is_win(self) -> bool {
        usize::from(self.feedback.exact()) == self.guess.digits().len()
    }
}

//! How hard a step is to follow. Of two suppositions, the tutor takes the easier.

use super::step::{Argument, Step};

/// About the effort of a short sentence.
pub const SENTENCE_EFFORT: usize = 8;

impl Step {
    /// How much there is to follow in the step, in units of about two words.
    pub(super) fn effort(&self) -> usize {
        match &self.argument {
            Argument::Suppose(_, chain) => return chain.iter().map(Self::effort).sum(),
            Argument::OnePlace(_) | Argument::OneDigit(_) => return 5,
            _ => {}
        }
        let mut effort =
            3 + 2 * self.clues.len() + self.given.len().min(3) + self.finds.len().min(2);
        // These need a further sentence to lead from the clues to what they find.
        if self.clues.len() > 1 || self.argument == Argument::NoSwap {
            effort += if self.is_contradiction() { SENTENCE_EFFORT / 2 } else { SENTENCE_EFFORT };
        }
        effort
    }
}

use thiserror::Error;

use super::book::BestMove;
use super::conflict::Conflict;
use super::exact::AttemptsLeft;
use super::last_attempts::Chance;
use super::position::Position;
use super::purpose::Purpose;
use super::split::{Split, average_left};
use crate::average::average;
use crate::engine::{Code, CodeError};

/// Up to this many remaining codes are listed.
const FEW: usize = 6;

/// The coach's next guess, and what it promises. [`advise`](crate::advise) has an example.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Advice {
    guess: Code,
    pub(crate) split: Split,
    total: Option<u64>,
    /// The remaining codes. It is empty if there are more than [`FEW`].
    pub(crate) few: Vec<Code>,
    pub(crate) purpose: Purpose,
    pub(crate) chance: Option<Chance>,
}

/// Why clues lead to no advice. A clue is named by its index.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ClueError {
    /// The rules forbid this clue's guess.
    #[error("{1}")]
    Illegal(usize, CodeError),
    /// No secret gives this clue's pegs to its guess.
    #[error("no secret gives those pegs")]
    Impossible(usize),
    /// Each clue could be true, but not all of them.
    #[error("the clues contradict each other")]
    Contradiction(Conflict),
}

impl Advice {
    pub(super) fn new(
        Position { candidates, .. }: &Position,
        BestMove { guess, total }: BestMove,
        chance: Option<Chance>,
    ) -> Self {
        Self {
            guess,
            split: Split::plain(candidates, guess),
            total,
            few: if candidates.len() <= FEW { candidates.clone() } else { Vec::new() },
            purpose: Purpose::of(guess, candidates),
            chance,
        }
    }

    /// If the guess is proven best and no secret is lost to the limit: the guesses that the game
    /// takes on average, this one included.
    pub(crate) fn guesses_to_go(&self) -> Option<f64> {
        let total = self.total.filter(|&total| AttemptsLeft::losses(total) == 0)?;
        Some(average(total.try_into().ok()?, self.codes_left()))
    }

    /// Whether it is proven that no other guess finds the secret in fewer guesses on average.
    /// With many codes left in the larger games, the guess is good but not proven.
    #[must_use]
    pub const fn is_proven(&self) -> bool {
        self.total.is_some()
    }

    /// The guess to play.
    #[must_use]
    pub const fn guess(&self) -> Code {
        self.guess
    }

    /// How many codes fit the clues.
    #[must_use]
    pub fn codes_left(&self) -> usize {
        self.split.sizes.iter().sum()
    }

    /// Whether the guess is one of those codes, rather than a probe.
    #[must_use]
    pub const fn could_win(&self) -> bool {
        self.split.could_win
    }

    /// How many codes the guess leaves on average, counting none for a win.
    #[must_use]
    pub fn average_left(&self) -> f64 {
        average_left(self.split.sizes, self.could_win())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::{clues, code, rules};
    use crate::engine::{Clue, Feedback, Rules};
    use crate::solver::advise;

    #[test]
    fn digits_that_score_nothing_are_in_no_candidate() {
        let advice = advise(Rules::default(), &clues("4567=0,0")).unwrap();
        assert_eq!(advice.codes_left(), 6 * 5 * 4 * 3);
    }

    #[test]
    fn the_last_codes_are_listed_and_one_of_them_is_played() {
        let advice = advise(rules(3, 10, false), &clues("012=0,3")).unwrap();
        assert_eq!(advice.few, ["120", "201"].map(code));
        assert_eq!((advice.guess(), advice.could_win()), (code("120"), true));
        assert!((advice.average_left() - 0.5).abs() < f64::EPSILON);
    }

    #[test]
    fn a_clue_that_can_never_be_true_is_named() {
        let error = |rules, text| advise(rules, &clues(text)).unwrap_err();
        assert_eq!(error(Rules::default(), "0123=0,1 4567=3,1"), ClueError::Impossible(1));
        let absurd = Clue::new(code("0123"), Feedback::new(200, 200));
        assert_eq!(advise(Rules::default(), &[absurd]), Err(ClueError::Impossible(0)));
        assert_eq!(error(rules(4, 6, true), "0000=0,1"), ClueError::Impossible(0));
        assert_eq!(
            error(Rules::default(), "012=0,1"),
            ClueError::Illegal(0, CodeError::WrongLength(4))
        );
    }
}

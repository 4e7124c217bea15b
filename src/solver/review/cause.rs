//! Why a guess was weak. A cause is a test that is true of it and false of the better guess.

use super::Outcomes;
use crate::engine::{Clue, Code};
use crate::solver::census::Census;

/// The first of these that holds is the cause.
#[derive(Debug, Clone, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    /// Every code that fitted gives it the same answer.
    ToldNothing,
    /// It can't be the secret, with two codes or fewer left or on the last attempt.
    MissedWin,
    /// It has more digits that no fitting code holds. These are the ones.
    DeadDigit(Vec<u8>),
    /// It has more digits that may be in, at places where they can't be: each slot and its digit.
    DeadPlace(Vec<(usize, u8)>),
    /// It does not fit the clue in this row.
    BrokeClue(usize),
    /// As the second guess it keeps this many digits of the first, which is more than two and more
    /// than the better guess does.
    KeptTooMuch(u8),
    /// Its worst answer leaves more codes.
    Lumped,
    /// It can get fewer different answers.
    FewAnswers,
}

/// What was known when the guess was made.
pub struct Evidence<'a> {
    pub clues: &'a [Clue],
    pub census: &'a Census,
    /// Whether a guess that can't win throws something away.
    pub must_try_to_win: bool,
}

impl Cause {
    /// Its name in `--json`.
    pub fn name(&self) -> &'static str {
        self.into()
    }

    pub(super) fn find(own: &Outcomes, better: &Outcomes, evidence: &Evidence) -> Option<Self> {
        let only_better_fits = better.could_win() && !own.could_win();
        if own.parts.len() == 1 && better.parts.len() > 1 {
            return Some(Self::ToldNothing);
        }
        if only_better_fits && evidence.must_try_to_win {
            return Some(Self::MissedWin);
        }
        let dead_digits = evidence.dead_digits(own.guess);
        if dead_digits.len() > evidence.dead_digits(better.guess).len() {
            return Some(Self::DeadDigit(dead_digits));
        }
        let dead_places = evidence.dead_places(own.guess);
        if dead_places.len() > evidence.dead_places(better.guess).len() {
            return Some(Self::DeadPlace(dead_places));
        }
        if only_better_fits {
            return own.guess.broken_clues(evidence.clues).next().map(Self::BrokeClue);
        }
        if let [first] = evidence.clues {
            let kept = |guess: Code| guess.score(first.guess()).correct();
            if kept(own.guess) > kept(better.guess).max(2) {
                return Some(Self::KeptTooMuch(kept(own.guess)));
            }
        }
        if own.worst().count > better.worst().count {
            return Some(Self::Lumped);
        }
        (own.parts.len() < better.parts.len()).then_some(Self::FewAnswers)
    }
}

impl Evidence<'_> {
    fn dead_digits(&self, guess: Code) -> Vec<u8> {
        guess.digits().iter().copied().filter(|&digit| self.census.is_out(digit)).collect()
    }

    fn dead_places(&self, guess: Code) -> Vec<(usize, u8)> {
        let places = guess.digits().iter().copied().enumerate();
        places
            .filter(|&(slot, digit)| {
                !self.census.is_out(digit) && !self.census.may_stand(digit, slot)
            })
            .collect()
    }
}

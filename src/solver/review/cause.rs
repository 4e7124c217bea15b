//! Why a guess was weak. A cause is a fault that the guess has and the better guess does not.

use super::Outcomes;
use crate::engine::{Clue, Code};
use crate::solver::census::Census;

/// The variants are tested in order, and the first that applies is reported.
#[derive(Debug, Clone, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    /// Every code that still fits gives the guess the same pegs.
    ToldNothing,
    /// It can't be the secret, with two codes or fewer left or on the last attempt.
    MissedWin,
    /// It has more digits that are known to be out than the better guess has. These are the digits.
    DeadDigit(Vec<u8>),
    /// It puts more digits in slots that are ruled out for them. Each pair is a slot and its digit.
    DeadPlace(Vec<(usize, u8)>),
    /// It does not fit the clue in this row.
    BrokeClue(usize),
    /// It is the second guess and repeats this many digits of the first: three or more, and more
    /// than the better guess repeats.
    KeptTooMuch(u8),
    /// In the worst case, it leaves more codes than the better guess does.
    Lumped,
    /// It splits the codes into fewer groups than the better guess does.
    FewAnswers,
}

/// What was known when the guess was made.
pub struct Evidence<'a> {
    pub clues: &'a [Clue],
    pub census: &'a Census,
    /// Whether only a code that fits is a good guess: on the last attempt, or with two codes left.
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

//! Compares the draft with each clue: would that guess have earned the same pegs if the draft were
//! the secret?

use crate::engine::{Clue, Feedback, Pattern, Rules};

/// The result of comparing the draft with one clue.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RowCheck {
    /// The pegs that the row's guess would earn from the digits typed so far.
    pub would_earn: Feedback,
    pub fit: Fit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    Fits,
    /// The draft has gaps, and filling them could make it fit.
    Open,
    Broken,
}

impl RowCheck {
    /// A check for each row. There is none while the `draft` is empty or against the rules.
    pub fn each(draft: Pattern, clues: &[Clue], rules: Rules) -> Vec<Self> {
        if draft.is_empty() || !draft.is_legal(rules) {
            return Vec::new();
        }
        let if_possible = if draft.code().is_some() { Fit::Fits } else { Fit::Open };
        let checks = clues.iter().map(|&clue| Self {
            would_earn: draft.score(clue.guess()),
            fit: if draft.can_fit(clue, rules) { if_possible } else { Fit::Broken },
        });
        checks.collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Fit::{Broken, Fits, Open};
    use super::*;
    use crate::engine::testing::{clues, pattern};

    fn fits(draft: &str) -> Vec<Fit> {
        let checks = RowCheck::each(pattern(draft), &clues("0123=0,1 4567=1,1"), Rules::default());
        checks.iter().map(|check| check.fit).collect()
    }

    #[test]
    fn a_row_is_marked_only_once_the_rest_cannot_mend_it() {
        assert_eq!(
            ["5___", "57__", "0___"].map(fits),
            [[Open, Open], [Open, Broken], [Broken, Open]]
        );
        assert_eq!(["5782", "7582"].map(fits), [[Fits, Broken], [Fits, Fits]]);
        assert_eq!(["____", "55__"].map(fits), [[]; 2]);
    }
}

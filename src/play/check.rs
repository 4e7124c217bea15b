//! The test that good players run all the time: would each row have earned the same pegs, if the
//! draft were the secret?

use super::Workbench;
use crate::engine::Feedback;

/// What one row says of the draft.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RowCheck {
    /// From the digits typed so far.
    pub would_earn: Feedback,
    pub fit: Fit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    Fits,
    /// The draft is not whole, and the rest could make it fit.
    Open,
    Broken,
}

impl Workbench {
    /// A check for each row. There is none while the draft is empty or against the rules.
    pub fn check_draft(&self) -> Vec<RowCheck> {
        let draft = self.draft.pattern();
        if draft.is_empty() || !draft.is_legal(self.rules()) {
            return Vec::new();
        }
        let if_possible = if draft.code().is_some() { Fit::Fits } else { Fit::Open };
        let checks = self.clues().iter().map(|&clue| RowCheck {
            would_earn: draft.score(clue.guess()),
            fit: if draft.can_fit(clue, self.rules()) { if_possible } else { Fit::Broken },
        });
        checks.collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Fit::{Broken, Fits, Open};
    use super::*;
    use crate::engine::Rules;
    use crate::engine::testing::{clues, pattern};
    use crate::solver::Situation;

    fn fits(draft: &str) -> Vec<Fit> {
        let mut bench = Workbench::new(Situation::unlimited(
            Rules::default(),
            false,
            &clues("0123=0,1 4567=1,1"),
        ));
        bench.draft.fill(pattern(draft));
        bench.check_draft().iter().map(|check| check.fit).collect()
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

use super::split::divide;
use crate::engine::{Clue, Code, Feedback};

/// Each answer that a guess could get, and the codes that it would leave.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Outcomes {
    pub guess: Code,
    /// Never empty. The fewest pegs come first.
    pub parts: Vec<Part>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Part {
    pub pegs: Feedback,
    pub count: usize,
    /// The first few of the codes.
    pub named: Vec<Code>,
}

impl Outcomes {
    const MOST_NAMED: usize = 4;

    /// There must be a candidate.
    pub(super) fn of(guess: Code, candidates: &[Code]) -> Self {
        let part = |codes: &Vec<Code>| {
            let named = codes.iter().copied().take(Self::MOST_NAMED).collect();
            Some(Part { pegs: codes.first()?.score(guess), count: codes.len(), named })
        };
        Self { guess, parts: divide(candidates, guess).iter().filter_map(part).collect() }
    }

    /// How many codes fitted before the guess.
    pub fn codes(&self) -> usize {
        self.parts.iter().map(|part| part.count).sum()
    }

    pub fn could_win(&self) -> bool {
        self.parts.iter().any(|part| Clue::new(self.guess, part.pegs).is_win())
    }

    pub fn worst(&self) -> &Part {
        self.parts
            .iter()
            .fold(&self.parts[0], |worst, part| if part.count > worst.count { part } else { worst })
    }
}

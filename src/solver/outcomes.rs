use super::split::{PARTS, Split, part_of};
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
        let mut parts: [Option<Part>; PARTS] = Default::default();
        for &code in candidates {
            let pegs = code.score(guess);
            let empty = || Part { pegs, count: 0, named: Vec::new() };
            let part = parts[part_of(pegs)].get_or_insert_with(empty);
            part.count += 1;
            if part.named.len() < Self::MOST_NAMED {
                part.named.push(code);
            }
        }
        Self { guess, parts: parts.into_iter().flatten().collect() }
    }

    pub(super) fn split(&self) -> Split {
        let mut sizes = [0; PARTS];
        for part in &self.parts {
            sizes[part_of(part.pegs)] = part.count;
        }
        Split { sizes, could_win: self.could_win() }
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

use std::cmp::Reverse;

use itertools::Itertools;

use super::answer_table::AnswerTable;
use super::split::{PARTS, average_left, part_of};
use crate::engine::{Clue, Code, Feedback};

/// Each answer that a guess could get, and the codes that it would leave.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Outcomes {
    pub guess: Code,
    /// Never empty. The fewest pegs come first.
    pub parts: Vec<Part>,
    /// All the codes that fitted, if they are few enough for a table. Otherwise it is empty.
    pub few: Vec<Code>,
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
        let few = if candidates.len() <= AnswerTable::MOST_CODES {
            candidates.to_vec()
        } else {
            Vec::new()
        };
        Self { guess, parts: parts.into_iter().flatten().collect(), few }
    }

    /// How many codes fitted before the guess.
    pub fn codes(&self) -> usize {
        self.parts.iter().map(|part| part.count).sum()
    }

    /// How many codes the guess leaves on average, counting none for a win.
    pub fn average_left(&self) -> f64 {
        average_left(self.parts.iter().map(|part| part.count), self.could_win())
    }

    /// The groups, the largest first.
    pub fn by_size(&self) -> impl Iterator<Item = &Part> {
        self.parts.iter().sorted_by_key(|part| Reverse(part.count))
    }

    /// How many codes would give the guess these `pegs`.
    pub fn count_of(&self, pegs: Feedback) -> usize {
        self.parts.iter().find(|part| part.pegs == pegs).map_or(0, |part| part.count)
    }

    /// Every answer that any of the `guesses` can get, the fewest pegs first.
    pub fn answers_to<'a>(guesses: impl IntoIterator<Item = &'a Self>) -> Vec<Feedback> {
        let answers = guesses.into_iter().flat_map(|guess| &guess.parts).map(|part| part.pegs);
        answers.sorted_by_key(|pegs| (pegs.correct(), pegs.exact())).dedup().collect()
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

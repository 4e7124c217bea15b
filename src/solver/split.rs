use std::array;

use crate::average::average;
use crate::engine::{Code, Feedback};

/// How many numbers of pegs there are: none up to the greatest length.
pub const PEG_COUNTS: usize = Code::MAX_LENGTH + 1;
pub const PARTS: usize = part(Code::MAX_LENGTH, Code::MAX_LENGTH) + 1;

/// How a guess divides the candidates: how many of them give each feedback.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Split {
    pub sizes: [usize; PARTS],
    /// Whether the guess is a candidate itself.
    pub could_win: bool,
}

/// The index in [`Split::sizes`] of the feedback with these pegs.
pub const fn part(correct: usize, exact: usize) -> usize {
    correct * (correct + 1) / 2 + exact
}

/// How many codes a guess with parts of these `sizes` leaves on average, counting none for a win.
pub fn average_left(sizes: impl IntoIterator<Item = usize>, could_win: bool) -> f64 {
    let (mut codes, mut left) = (0, 0);
    for size in sizes {
        codes += size;
        left += size * size;
    }
    average(left - usize::from(could_win), codes)
}

impl Split {
    /// Scores the candidates one by one: the slow way that the kernel must agree with.
    pub fn plain(candidates: &[Code], guess: Code) -> Self {
        let mut sizes = [0; PARTS];
        for code in candidates {
            sizes[part_of(code.score(guess))] += 1;
        }
        Self { sizes, could_win: candidates.contains(&guess) }
    }

    /// The best that any order of a guess's digits could do, given how many candidates
    /// share 0, 1, 2... digits with it: each of these groups is divided evenly.
    pub fn ideal(sharing: [usize; PEG_COUNTS], length: usize) -> Self {
        let mut sizes = [0; PARTS];
        let could_win = sharing[length] > 0;
        for (correct, &group) in sharing.iter().enumerate() {
            // With every digit correct, one code wins and none has a single digit astray.
            let (group, ways) = if correct == length {
                (group - usize::from(could_win), correct - 1)
            } else {
                (group, correct + 1)
            };
            let each = group / ways;
            let extra = group % ways;
            for (size, way) in sizes[part(correct, 0)..].iter_mut().zip(0..ways) {
                *size = each + usize::from(way < extra);
            }
        }
        sizes[part(length, length)] = could_win.into();
        Self { sizes, could_win }
    }

    /// A probe that leaves each of the candidates alone in its part, if there are parts enough.
    pub fn separating(candidates: usize) -> Option<Self> {
        let sizes = array::from_fn(|part| usize::from(part < candidates));
        (candidates <= PARTS).then_some(Self { sizes, could_win: false })
    }

    /// Each feedback that some candidates give, and how many do.
    pub fn parts(&self) -> impl Iterator<Item = (Feedback, usize)> {
        let all = (0..).take(PEG_COUNTS).flat_map(|correct| {
            (0..=correct).map(move |exact| Feedback::new(exact, correct - exact))
        });
        all.zip(self.sizes).filter(|&(_, size)| size > 0)
    }

    pub fn largest(&self) -> usize {
        self.sizes.into_iter().fold(0, usize::max)
    }
}

/// The candidates sorted by the feedback that they give to `guess`.
pub fn divide(candidates: &[Code], guess: Code) -> [Vec<Code>; PARTS] {
    let mut parts = array::from_fn(|_| Vec::new());
    for &code in candidates {
        parts[part_of(code.score(guess))].push(code);
    }
    parts
}

pub fn part_of(feedback: Feedback) -> usize {
    part(feedback.correct().into(), feedback.exact().into())
}

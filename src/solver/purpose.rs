use super::census::Census;
use super::split::divide;
use crate::engine::Code;

/// What a guess will settle, whatever pegs it earns.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Purpose {
    /// Whatever pegs it earns, they leave one code.
    pub finds_the_code: bool,
    /// The digits that will be known to be in or out, whatever pegs it earns.
    pub settles_whether: Vec<u8>,
    /// The digits that are in, and whose place will then be known.
    pub settles_where: Vec<u8>,
}

impl Purpose {
    pub(super) fn of(guess: Code, candidates: &[Code]) -> Self {
        let parts = divide(candidates, guess);
        let before = Census::of(candidates);
        let after: Vec<Census> =
            parts.iter().filter(|part| !part.is_empty()).map(|part| Census::of(part)).collect();

        let mut purpose =
            Self { finds_the_code: after.len() == candidates.len(), ..Self::default() };
        for digit in 0..10 {
            let is_loose = before.is_in(digit) && !before.is_placed(digit);
            if before.is_open(digit) && after.iter().all(|part| !part.is_open(digit)) {
                purpose.settles_whether.push(digit);
            } else if is_loose && after.iter().all(|part| part.is_placed(digit)) {
                purpose.settles_where.push(digit);
            }
        }
        purpose
    }
}

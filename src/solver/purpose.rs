use super::census::Census;
use super::split::divide;
use crate::engine::Code;

/// What a guess is for, in terms of digits. Each list is in the order of the guess or ascending.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Purpose {
    /// Whatever pegs it earns, they leave one code.
    pub finds_the_code: bool,
    /// Its digits that may or may not be in the code.
    pub tries: Vec<u8>,
    /// The digits that will be known to be in or out, whatever pegs it earns.
    pub settles_whether: Vec<u8>,
    /// The digits that are in, and whose place will then be known.
    pub settles_where: Vec<u8>,
    /// Its other digits that are in, each with the slot that it tests for it.
    pub tests: Vec<(u8, usize)>,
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
        for (slot, &digit) in guess.digits().iter().enumerate() {
            let named = [&purpose.tries, &purpose.settles_whether, &purpose.settles_where];
            if named.iter().any(|list| list.contains(&digit)) {
                continue;
            }
            if before.is_open(digit) {
                purpose.tries.push(digit);
            } else if before.may_stand(digit, slot) && !before.stands(digit, slot) {
                purpose.tests.push((digit, slot));
            }
        }
        purpose
    }
}

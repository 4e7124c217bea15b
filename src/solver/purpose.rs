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
        let after = |test: &dyn Fn(&[Code]) -> bool| {
            parts.iter().filter(|part| !part.is_empty()).all(|part| test(part))
        };
        let holds = |digit: u8| move |code: &Code| code.digits().contains(&digit);
        let stands = |digit: u8, slot: usize| move |code: &Code| code.digits()[slot] == digit;
        let is_open = |codes: &[Code], digit| {
            codes.iter().any(holds(digit)) && !codes.iter().all(holds(digit))
        };
        let is_placed = |codes: &[Code], digit| {
            (0..guess.digits().len()).any(|slot| codes.iter().all(stands(digit, slot)))
        };
        let is_loose = |digit| candidates.iter().all(holds(digit)) && !is_placed(candidates, digit);

        let mut purpose =
            Self { finds_the_code: after(&|part| part.len() == 1), ..Self::default() };
        for digit in 0..10 {
            if is_open(candidates, digit) && after(&|part| !is_open(part, digit)) {
                purpose.settles_whether.push(digit);
            } else if is_loose(digit) && after(&|part| is_placed(part, digit)) {
                purpose.settles_where.push(digit);
            }
        }
        for (slot, &digit) in guess.digits().iter().enumerate() {
            let is_named = [&purpose.tries, &purpose.settles_whether, &purpose.settles_where]
                .iter()
                .any(|list| list.contains(&digit));
            if !is_named && is_open(candidates, digit) {
                purpose.tries.push(digit);
            } else if !is_named
                && candidates.iter().any(stands(digit, slot))
                && !candidates.iter().all(stands(digit, slot))
            {
                purpose.tests.push((digit, slot));
            }
        }
        purpose
    }
}

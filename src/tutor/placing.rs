//! The arguments about where a digit can stand.

use std::cmp::Ordering;

use super::balance::Counted;
use super::fact::{Cells, cell, column, row, rows_and_digits};
use super::step::{Argument, Step};
use super::{Fact, Facts};
use crate::engine::{Clue, Rules};

/// If the digits known to be misplaced account for all of a guess's ○ pegs, each of its other
/// digits is in its place or out.
pub fn only_exact(index: usize, clue: Clue, known: Facts, rules: Rules) -> Vec<Step> {
    let guessed = Counted::Exact.items(clue.guess());
    let mut misplaced = Facts::default();
    let mut count = 0;
    let mut elsewhere = 0;
    let mut deductions = Vec::new();
    for digit in rules.digits() {
        let anywhere = column(digit, rules.length());
        let present = Fact::present(digit);
        let slots = guessed & anywhere;
        let open = slots & !known.no;
        let closed = Facts::denying(slots & known.no);
        match (known.contains(present), open.count_ones()) {
            _ if slots == 0 || known.contains(!present) || slots & known.yes != 0 => {}
            (true, 0) => {
                misplaced |= closed | present.into();
                count += 1;
            }
            (true, 1) => deductions.push((closed | present.into(), Facts::affirming(open))),
            (false, 0) => deductions.push((closed, (!present).into())),
            // With duplicates, a second copy could stand elsewhere and earn nothing.
            _ if rules.duplicates() => {}
            _ => elsewhere |= anywhere & !slots & !known.no,
        }
    }
    if elsewhere != 0 {
        deductions.push((Facts::default(), Facts::denying(elsewhere)));
    }
    let step = |(given, finds)| Step {
        argument: Argument::OnlyExact,
        clues: vec![index],
        given: misplaced | given,
        finds,
    };
    match count.cmp(&clue.feedback().misplaced()) {
        Ordering::Less => Vec::new(),
        Ordering::Equal => deductions.into_iter().map(step).collect(),
        Ordering::Greater => vec![step(Default::default())],
    }
}

/// If all but one of the digits that could earn a ● do earn it, then none of them can be in
/// another's slot, because two would then be out of place.
pub fn no_swap(index: usize, clue: Clue, known: Facts, rules: Rules) -> Option<Step> {
    let guessed = Counted::Exact.items(clue.guess());
    let possible = guessed & !known.no;
    if rules.duplicates() || possible.count_ones() != u32::from(clue.feedback().exact()) + 1 {
        return None;
    }
    let crossings = rows_and_digits(possible)
        .flat_map(|(slot, _)| rows_and_digits(possible).map(move |(_, digit)| cell(slot, digit)));
    let finds = Facts::denying(crossings.fold(0, |cells, cell| cells | cell) & !guessed) - known;
    let given = known.reasons_against(guessed & known.no);
    (!finds.is_empty()).then(|| Step {
        argument: Argument::NoSwap,
        clues: vec![index],
        given,
        finds,
    })
}

/// A digit that is in and has one slot left stands there. A digit that has none left is out.
pub fn one_place(digit: u8, known: Facts, rules: Rules) -> Option<Step> {
    let slots = column(digit, rules.length());
    let present = Fact::present(digit);
    let open = slots & !known.no;
    let closed = Facts::denying(slots & known.no);
    let (given, finds) = match (known.contains(present), open) {
        (true, _) if is_last(open, known) => (closed | present.into(), Facts::affirming(open)),
        (false, 0) if !known.contains(!present) => (closed, (!present).into()),
        _ => return None,
    };
    Some(Step { argument: Argument::OnePlace(digit), clues: Vec::new(), given, finds })
}

/// A slot that has one digit left holds it.
pub fn one_digit(slot: usize, known: Facts, rules: Rules) -> Option<Step> {
    let open = row(slot, rules) & !known.no;
    is_last(open, known).then(|| Step {
        argument: Argument::OneDigit(slot),
        clues: Vec::new(),
        given: known.reasons_against(row(slot, rules) & known.no),
        finds: rows_and_digits(open).map(|(slot, digit)| Fact::at(digit, slot)).collect(),
    })
}

/// Whether at most one of the cells is `open`, and that one is not yet known to hold.
/// With none open, the step that follows shows a contradiction.
fn is_last(open: Cells, known: Facts) -> bool {
    open.count_ones() <= 1 && open & known.yes == 0
}

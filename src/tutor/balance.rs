//! The arithmetic behind every argument that counts pegs.
//!
//! Treat a guess as a set of *items*: its pegs count the items that the secret also has. When all
//! pegs are counted, an item is a copy of a digit, such as a second 5. When only ● pegs are
//! counted, it is a digit in a slot. Subtract the pegs of some guesses from those of others, and
//! the shared items cancel out. If the first side needs all its remaining items to make up the
//! difference, then they are all in the code, and none of the other side's are.

use itertools::Itertools;

use super::Facts;
use super::fact::{Cells, cell, column, row, rows_and_digits};
use super::tier::Tier;
use crate::engine::{Clue, Code, Rules};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Counted {
    /// Items are copies of digits: row 0 holds the first copies, row 1 the second, and so on.
    Pegs,
    /// Items are digits in slots.
    Exact,
}

/// An equation: the pegs of the clues in `more`, minus those in `less`, equal `difference`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Balance {
    pub counted: Counted,
    pub more: Vec<usize>,
    pub less: Vec<usize>,
    /// Adds (1) or subtracts (-1) the whole code, as a clue that has every item. 0 if unused.
    pub whole_code: i32,
    pub difference: i32,
    /// The items that do not cancel out, on each side.
    pub plus: Cells,
    pub minus: Cells,
    /// The items of `plus` and `minus` that count more than once.
    pub repeated: Cells,
}

/// The items that the code is known to have, and known to lack.
#[derive(Clone, Copy)]
pub struct Items {
    pegs: Facts,
    exact: Facts,
}

impl Items {
    pub fn new(known: Facts, rules: Rules) -> Self {
        let mut pegs = known.of_whole_code();
        let length = rules.length();
        for digit in rules.digits().filter(|_| rules.duplicates()) {
            let count = |cells: Cells| (cells & column(digit, length)).count_ones() as usize;
            pegs.yes |= column(digit, count(known.yes));
            pegs.no |= column(digit, length) & !column(digit, (length - count(known.no)).max(1));
        }
        Self { pegs, exact: known }
    }

    pub fn of(self, counted: Counted) -> Facts {
        match counted {
            Counted::Pegs => self.pegs,
            Counted::Exact => self.exact,
        }
    }
}

impl Counted {
    pub fn items(self, guess: Code) -> Cells {
        let digits = guess.digits();
        let row = |slot: usize| match self {
            Self::Pegs => {
                digits[..slot].iter().map(|&digit| usize::from(digit == digits[slot])).sum()
            }
            Self::Exact => slot,
        };
        (0..digits.len()).fold(0, |items, slot| items | cell(row(slot), digits[slot]))
    }

    pub fn earned(self, clue: Clue) -> i32 {
        match self {
            Self::Pegs => clue.feedback().correct().into(),
            Self::Exact => clue.feedback().exact().into(),
        }
    }
}

/// Every useful balance of up to three of the `chosen` clues, the simplest first.
pub fn balances(rules: Rules, clues: &[Clue], chosen: &[usize]) -> Vec<Balance> {
    let mut all = Vec::new();
    for group in (0..=3).flat_map(|size| chosen.iter().copied().combinations(size)) {
        for more in group.iter().copied().powerset() {
            let less = group.iter().copied().filter(|index| !more.contains(index)).collect_vec();
            let mut add = |counted, whole_code| {
                all.push(Balance::new(
                    rules,
                    clues,
                    counted,
                    [more.clone(), less.clone()],
                    whole_code,
                ));
            };
            if group.len() == 1 || !more.is_empty() && !less.is_empty() {
                add(Counted::Pegs, 0);
                add(Counted::Exact, 0);
            }
            if less.is_empty() {
                add(Counted::Pegs, -1);
            }
            // With duplicates, a further copy of any digit could fill the code up.
            if more.is_empty() && !rules.duplicates() {
                add(Counted::Pegs, 1);
            }
        }
    }
    all.sort_by_key(Balance::tier);
    all
}

impl Balance {
    fn new(
        rules: Rules,
        clues: &[Clue],
        counted: Counted,
        [more, less]: [Vec<usize>; 2],
        whole_code: i32,
    ) -> Self {
        let copies = if rules.duplicates() { rules.length() } else { 1 };
        let everything = (0..copies).fold(0, |items, copy| items | row(copy, rules));
        let mut terms = Vec::new();
        for (sign, side) in [(1, &more), (-1, &less)] {
            for &index in side {
                terms.push((
                    sign,
                    counted.items(clues[index].guess()),
                    counted.earned(clues[index]),
                ));
            }
        }
        if whole_code != 0 {
            terms.push((whole_code, everything, rules.length().try_into().unwrap_or(i32::MAX)));
        }
        // How often each item counts: its uses on the first side, minus those on the second.
        let mut weights = [0; Cells::BITS as usize];
        let mut difference = 0;
        let mut touched = 0;
        for (sign, items, earned) in terms {
            difference += sign * earned;
            touched |= items;
            for (row, digit) in rows_and_digits(items) {
                weights[cell(row, digit).ilog2() as usize] += sign;
            }
        }
        let having = |test: fn(i32) -> bool| {
            let items = rows_and_digits(touched).map(|(row, digit)| cell(row, digit));
            items
                .filter(|item| test(weights[item.ilog2() as usize]))
                .fold(0, |all, item| all | item)
        };
        let plus = having(|weight| weight > 0);
        let minus = having(|weight| weight < 0);
        let repeated = having(|weight| weight.abs() > 1);
        Self { counted, more, less, whole_code, difference, plus, minus, repeated }
    }

    pub fn tier(&self) -> Tier {
        match self.more.len() + self.less.len() {
            0 => Tier::NotesAlone,
            1 if self.whole_code == 0 => Tier::OneClue,
            1 => Tier::OneClueIndirectly,
            2 => Tier::TwoClues,
            _ => Tier::ThreeClues,
        }
    }

    /// How many of its possible items the first side can spare. Below 0 is a contradiction.
    pub fn slack(&self, items: Facts) -> i32 {
        let count = |cells: Cells| cells.count_ones().cast_signed();
        count(self.plus & !items.no) - count(self.minus & items.yes) - self.difference
    }
}

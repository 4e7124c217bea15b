use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Sub};

use crate::engine::{Code, Pattern, Rules};

/// A grid of bits: a row for each slot and then one for the whole code, and a column per digit.
pub(super) type Cells = u64;

const WHOLE_CODE: usize = Code::MAX_LENGTH;

/// A cell of the notes: that `digit` is in `slot`, or in the code at all; or that it is not.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fact {
    pub digit: u8,
    pub slot: Option<usize>,
    pub holds: bool,
}

/// A set of facts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Facts {
    pub(super) yes: Cells,
    pub(super) no: Cells,
}

pub(super) fn cell(row: usize, digit: u8) -> Cells {
    1 << (row * Code::BASE + usize::from(digit))
}

/// The cells of `digit` in the first `rows` rows.
pub(super) fn column(digit: u8, rows: usize) -> Cells {
    (0..rows).fold(0, |cells, row| cells | cell(row, digit))
}

/// The cells of one row, for the digits that the rules allow.
pub(super) fn row(row: usize, rules: Rules) -> Cells {
    Cells::from(rules.digit_bits()) << (row * Code::BASE)
}

/// The row and the digit of each of the cells.
pub(super) fn rows_and_digits(mut cells: Cells) -> impl Iterator<Item = (usize, u8)> {
    std::iter::from_fn(move || {
        let index = u8::try_from(cells.trailing_zeros()).ok().filter(|_| cells != 0)?;
        cells &= cells - 1;
        Some((usize::from(index / 10), index % 10))
    })
}

impl Fact {
    pub const fn present(digit: u8) -> Self {
        Self { digit, slot: None, holds: true }
    }

    pub const fn at(digit: u8, slot: usize) -> Self {
        Self { digit, slot: Some(slot), holds: true }
    }

    /// This fact and its immediate consequences, which need no step. A digit that is out is in no
    /// slot. A digit in a slot is in the code, keeps other digits out of that slot and, without
    /// duplicates, is in no other slot.
    pub fn consequences(self, rules: Rules) -> Facts {
        let own = Facts::from(self);
        let everywhere = column(self.digit, rules.length());
        match (self.slot, self.holds) {
            (None, false) => own | Facts::denying(everywhere),
            (Some(slot), true) => {
                let rivals = row(slot, rules) | if rules.duplicates() { 0 } else { everywhere };
                own | Self::present(self.digit).into() | Facts::denying(rivals & !own.yes)
            }
            (None, true) | (Some(_), false) => own,
        }
    }
}

impl Not for Fact {
    type Output = Self;

    fn not(self) -> Self {
        Self { holds: !self.holds, ..self }
    }
}

impl Facts {
    pub(super) const fn affirming(yes: Cells) -> Self {
        Self { yes, no: 0 }
    }

    pub(super) const fn denying(no: Cells) -> Self {
        Self { yes: 0, no }
    }

    /// Everything that is true of `code`.
    pub fn of(code: Code, rules: Rules) -> Self {
        let cells = |(slot, &digit)| cell(slot, digit) | cell(WHOLE_CODE, digit);
        let yes = code.digits().iter().enumerate().map(cells).fold(0, BitOr::bitor);
        let all = (0..rules.length())
            .chain([WHOLE_CODE])
            .map(|index| row(index, rules))
            .fold(0, BitOr::bitor);
        Self { yes, no: all & !yes }
    }

    pub fn contains(self, fact: Fact) -> bool {
        !(self & fact.into()).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn len(self) -> usize {
        (self.yes.count_ones() + self.no.count_ones()) as usize
    }

    pub fn iter(self) -> impl Iterator<Item = Fact> {
        let fact = |holds| {
            move |(row, digit)| Fact { digit, slot: (row < WHOLE_CODE).then_some(row), holds }
        };
        rows_and_digits(self.yes).map(fact(true)).chain(rows_and_digits(self.no).map(fact(false)))
    }

    pub fn with_consequences(self, rules: Rules) -> Self {
        self.iter().fold(self, |all, fact| all | fact.consequences(rules))
    }

    /// Drops each fact that is an immediate consequence of another.
    pub fn essentials(self, rules: Rules) -> Self {
        self.iter().fold(self, |rest, fact| rest - (fact.consequences(rules) - fact.into()))
    }

    /// The code, if every slot has its digit.
    pub fn code(self, rules: Rules) -> Option<Code> {
        self.placed_in(Pattern::empty(rules)).code()
    }

    /// Adds to `pattern` each digit whose slot these facts give.
    pub fn placed_in(self, pattern: Pattern) -> Pattern {
        let places = rows_and_digits(self.yes).filter(|&(row, _)| row < WHOLE_CODE);
        places.fold(pattern, |pattern, (slot, digit)| pattern.with(slot, digit))
    }

    /// Only the facts that a digit is in or out.
    pub fn of_digits(self) -> Self {
        self.iter().filter(|fact| fact.slot.is_none()).collect()
    }

    pub fn is_consistent(self) -> bool {
        self.yes & self.no == 0
    }

    /// The facts about the whole code, moved to the first row.
    pub(super) fn of_whole_code(self) -> Self {
        Self {
            yes: self.yes >> (WHOLE_CODE * Code::BASE),
            no: self.no >> (WHOLE_CODE * Code::BASE),
        }
    }

    /// The fact that rules out each of the `cells`: "5 is out" if known, or else "5 is not first".
    pub(super) fn reasons_against(self, cells: Cells) -> Self {
        let reason = |(slot, digit)| {
            let out = !Fact::present(digit);
            if self.contains(out) { out } else { !Fact::at(digit, slot) }
        };
        rows_and_digits(cells).map(reason).collect()
    }
}

impl From<Fact> for Facts {
    fn from(Fact { digit, slot, holds }: Fact) -> Self {
        let cell = cell(slot.unwrap_or(WHOLE_CODE), digit);
        if holds { Self::affirming(cell) } else { Self::denying(cell) }
    }
}

impl FromIterator<Fact> for Facts {
    fn from_iter<I: IntoIterator<Item = Fact>>(facts: I) -> Self {
        facts.into_iter().fold(Self::default(), |all, fact| all | fact.into())
    }
}

impl BitOr for Facts {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { yes: self.yes | other.yes, no: self.no | other.no }
    }
}

impl BitOrAssign for Facts {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for Facts {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self { yes: self.yes & other.yes, no: self.no & other.no }
    }
}

impl Sub for Facts {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { yes: self.yes & !other.yes, no: self.no & !other.no }
    }
}

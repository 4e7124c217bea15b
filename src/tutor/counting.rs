//! Steps that follow from counting, with a [`Balance`] of pegs or with a [`Group`].

use std::cmp::Ordering;

use itertools::Itertools;

use super::balance::{Balance, Counted, Items};
use super::fact::{Cells, column, rows_and_digits};
use super::step::{Argument, Step};
use super::tier::Tier;
use super::{Fact, Facts, Group};
use crate::engine::Rules;

impl Balance {
    pub fn step(&self, known: Facts, items: Items, rules: Rules) -> Option<Step> {
        let items = items.of(self.counted);
        let possible = self.plus & !items.no;
        let slack = self.slack(items);
        // An item that counts twice on one side makes the argument too hard to follow.
        if (possible | self.minus & items.yes) & self.repeated != 0 {
            return None;
        }
        let counts_copies =
            self.counted == Counted::Pegs && rules.duplicates() && self.tier() == Tier::OneClue;
        let (mut given, finds) = match slack {
            // The items that are left can't make the difference: a contradiction, which finds nothing.
            ..0 => (Facts::default(), Facts::default()),
            0 => {
                let needed =
                    Facts { yes: possible & !items.yes, no: self.minus & !items.yes & !items.no };
                self.forced(needed, known, rules)
            }
            _ if counts_copies => (Facts::default(), indispensable(possible, slack, rules)),
            _ => return None,
        };
        let finds = (finds - known).essentials(rules);
        if slack >= 0 && finds.is_empty() {
            return None;
        }
        given |= self.reasons(
            Facts { yes: self.minus & items.yes, no: self.plus & items.no },
            known,
            rules,
        );
        let clues = self.more.iter().chain(&self.less).copied().sorted().collect();
        Some(Step {
            argument: Argument::Count(self.clone()),
            clues,
            given: given.essentials(rules),
            finds,
        })
    }

    /// Turns the `items` that the code must have and lack into facts. Returns `(given, finds)`.
    fn forced(&self, items: Facts, known: Facts, rules: Rules) -> (Facts, Facts) {
        if self.counted == Counted::Exact {
            return (Facts::default(), items);
        }
        let mut given = Facts::default();
        let mut finds =
            rows_and_digits(items.yes).map(|(_, digit)| Fact::present(digit)).collect::<Facts>();
        for (copy, digit) in rows_and_digits(items.no) {
            let slots = column(digit, rules.length());
            let placed = known.yes & column(digit, rules.length());
            if copy == 0 {
                finds |= (!Fact::present(digit)).into();
            } else if placed.count_ones() as usize == copy && slots & !placed & !known.no != 0 {
                given |= Facts::affirming(placed);
                finds |= Facts::denying(slots & !placed);
            }
        }
        (given, finds)
    }

    /// The known facts which show that the code has and lacks these `items`.
    fn reasons(&self, items: Facts, known: Facts, rules: Rules) -> Facts {
        if self.counted == Counted::Exact {
            return Facts::affirming(items.yes) | known.reasons_against(items.no);
        }
        let slots = |digit| column(digit, rules.length());
        let has = rows_and_digits(items.yes).map(|(copy, digit)| {
            if copy == 0 {
                Fact::present(digit).into()
            } else {
                Facts::affirming(known.yes & slots(digit))
            }
        });
        let lacks = rows_and_digits(items.no)
            .map(|(_, digit)| known.reasons_against(known.no & slots(digit)));
        has.chain(lacks).fold(Facts::default(), |all, facts| all | facts)
    }
}

/// A repeated digit is in if the guess could not earn its pegs without any copy of it.
fn indispensable(possible: Cells, slack: i32, rules: Rules) -> Facts {
    let copies = |digit| (possible & column(digit, rules.length())).count_ones().cast_signed();
    rules.digits().filter(|&digit| copies(digit) > slack).map(Fact::present).collect()
}

impl Group {
    /// Without duplicates: once enough of its digits are in, the others are out, and the reverse.
    pub(super) fn step(&self, known: Facts) -> Option<Step> {
        let present = self.digits().into_iter().map(Fact::present).collect::<Facts>();
        let absent = present.iter().map(|fact| !fact).collect::<Facts>();
        let room_for_in = self.count as usize;
        let room_for_out = present.len() - room_for_in;
        for (side, other_side, room) in
            [(present, absent, room_for_in), (absent, present, room_for_out)]
        {
            let given = side & known;
            let rest =
                other_side.iter().filter(|&fact| !known.contains(fact) && !known.contains(!fact));
            let finds = match given.len().cmp(&room) {
                Ordering::Less => continue,
                Ordering::Equal => {
                    Some(rest.collect::<Facts>()).filter(|finds| !finds.is_empty())?
                }
                Ordering::Greater => Facts::default(),
            };
            return Some(Step {
                argument: Argument::Group(self.clone()),
                clues: self.clues.clone(),
                given,
                finds,
            });
        }
        None
    }
}

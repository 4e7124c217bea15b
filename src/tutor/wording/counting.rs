use itertools::Itertools;

use super::facts::{Clause, clauses, is, joined};
use super::{Parts, Wording};
use crate::engine::{Clue, Rules};
use crate::english::{ORDINALS, listed, number_word};
use crate::text_style::{Peg, TextStyle};
use crate::tutor::balance::{Balance, Counted, Items};
use crate::tutor::fact::{Cells, cell, rows_and_digits};
use crate::tutor::{Fact, Facts, Step};

/// A counting step, with what its sentences need.
struct Count<'a> {
    step: &'a Step,
    balance: &'a Balance,
    rules: Rules,
    clues: &'a [Clue],
    style: TextStyle,
    /// What the given facts say of the items.
    items: Facts,
    /// Whether the step is inside a supposition, where it is worded more briefly.
    is_link: bool,
}

pub fn parts(step: &Step, balance: &Balance, wording: Wording, is_link: bool) -> Parts {
    let Wording { rules, clues, style } = wording;
    let items = Items::new(step.given.with_consequences(rules), rules).of(balance.counted);
    let count = Count { step, balance, rules, clues, style, items, is_link };
    match (balance.more.len(), balance.less.len(), balance.whole_code) {
        (0, 0, _) => count.digits_left(),
        (0, _, 0) => count.used_up(),
        (_, 0, 0) => count.just_enough(),
        (_, 0, _) => count.fills_the_code(),
        (0, ..) => count.leaves_a_gap(),
        _ => count.overlap(),
    }
}

impl Count<'_> {
    fn used_up(&self) -> Parts {
        let guess = self.guesses(&self.balance.less);
        let earned = -self.balance.difference;
        let denial = match earned {
            0 if self.balance.counted == Counted::Exact => {
                format!("{guess} would have earned {}", self.style.one(Peg::Exact))
            }
            0 => format!("{guess} would have earned a peg"),
            _ => format!("{guess} would have earned more than {}", self.pegs(earned)),
        };
        let conclusion = match (self.balance.counted, earned) {
            (Counted::Exact, 0) if !self.is_link && self.step.finds.len() > 1 => {
                Some(format!("none of its {}s stands where you put it", self.style.digit_noun()))
            }
            (Counted::Exact, _) => None,
            (Counted::Pegs, _) => Some(self.conclusion()),
        };
        Parts { denial, conclusion, ..self.earned(&guess, &self.pegs(earned)) }
    }

    fn just_enough(&self) -> Parts {
        let guess = self.guesses(&self.balance.more);
        let pegs = self.pegs(self.balance.difference);
        let digits =
            rows_and_digits(self.possible()).map(|(_, digit)| digit).unique().collect_vec();
        let slack = self.balance.slack(self.items);
        let mut parts = self.earned(&guess, &pegs);
        if slack == 0 {
            parts.conclusion = Some(self.conclusion());
        }
        if let ([digit], 0.., Counted::Pegs) = (&digits[..], slack, self.balance.counted) {
            // With one digit left to earn the pegs, it does not matter how many copies of it fit.
            parts.summed_up = self.room_for(self.limited_digits().filter(|other| other != digit));
        } else if slack > 0 {
            let needed =
                self.step.finds.iter().map(|fact| format!("its {}s", self.style.digit(fact.digit)));
            let needed = listed(needed, "or without");
            if self.is_link {
                parts.lead = format!("{guess} can't earn {pegs} without {needed}");
            } else {
                parts.bridge = Some(format!("it could not earn that many without {needed}"));
            }
        }
        if !self.is_link || self.balance.counted == Counted::Pegs || self.step.given.len() < 2 {
            return parts;
        }
        let noun = self.noun(self.balance.difference);
        let name = |&digit: &u8| match copies(self.possible(), digit) {
            1 => self.style.digit(digit).to_string(),
            copies => format!("{} {}s", number_word(copies), self.style.digit(digit)),
        };
        let left = listed(digits.iter().map(name), "and");
        let only = format!("{guess} has only {left} left to earn {pegs}");
        let denial = if self.possible() == 0 {
            format!("no {} of {guess} can earn its {noun}", self.style.digit_noun())
        } else {
            only.clone()
        };
        Parts { lead: only, denial, ..Parts::default() }
    }

    fn digits_left(&self) -> Parts {
        let length = number_word(self.rules.length());
        let digit = self.style.digit_noun();
        let given = joined(&clauses(&self.step.given.iter().collect_vec(), self.style));
        let (lead, denial) = if self.balance.whole_code > 0 {
            (
                format!("only {} are left", self.named(self.possible())),
                format!("fewer than {length} {digit}s are left"),
            )
        } else {
            (
                format!("{given}, which makes {length} {digit}s"),
                format!("{given}, which is more than {length} {digit}s"),
            )
        };
        let all_in =
            (self.balance.whole_code > 0 && !self.is_link).then(|| format!("all {length} are in"));
        Parts {
            lead,
            denial,
            conclusion: all_in.or_else(|| Some(self.conclusion())),
            ..Parts::default()
        }
    }

    /// The pegs of some guesses, with the digits known to be in besides, make up the whole code.
    fn fills_the_code(&self) -> Parts {
        let length = number_word(self.rules.length());
        let digit = self.style.digit_noun();
        let bridge = match self.possible() {
            0 => format!("that accounts for all {length} {digit}s of the code"),
            twice => format!(
                "that takes all {length} {digit}s of the code, even with {} scoring in two guesses",
                self.named(twice)
            ),
        };
        let parts = self.between(&self.balance.more, "");
        let denial = format!("the code has no room for {}", self.pegs_of(&self.balance.more));
        let parts = Parts { denial, conclusion: Some(self.conclusion()), ..parts };
        let besides = self.balance.minus & self.items.yes;
        if self.is_link && self.possible() == 0 && !self.step.is_contradiction() {
            let besides = if besides == 0 {
                String::new()
            } else {
                format!("{} and ", self.names(besides).join(", "))
            };
            let lead =
                format!("the code is filled by {besides}{}", self.pegs_of(&self.balance.more));
            return Parts { lead, given: Facts::denying(parts.given.no), ..parts };
        }
        let lead = match self.balance.more[..] {
            [_, _] if self.possible() == 0 && self.step.given.is_empty() => format!(
                "{} share no {digit}, and earned {} between them",
                self.guesses(&self.balance.more),
                self.pegs(self.total(&self.balance.more))
            ),
            _ => parts.lead,
        };
        Parts { lead, bridge: Some(bridge), ..parts }
    }

    /// The pegs of some guesses fall short of the code, and few digits are left to fill it.
    fn leaves_a_gap(&self) -> Parts {
        let possible = self.possible();
        let twice = self.balance.minus & self.items.yes;
        let length = number_word(self.rules.length());
        let digit = self.style.digit_noun();
        let gap = possible.count_ones() as usize;
        let left = self.named(possible);
        let with_twice = if twice == 0 {
            String::new()
        } else {
            format!("with {} counted twice, ", self.named(twice))
        };
        let no_other = if twice == 0 { format!("no {digit}") } else { format!("no other {digit}") };
        let bridge = match gap {
            0 => {
                format!(
                    "{with_twice}the code has {length} {digit}s only if {no_other} counts twice"
                )
            }
            _ if self.step.finds.iter().any(|fact| !fact.holds) => {
                format!(
                    "{with_twice}the code has {length} {digit}s only if {left} {} in and {no_other} counts twice",
                    is(gap)
                )
            }
            1 => format!("{with_twice}the code needs another {digit}, and only {left} is left"),
            _ => format!(
                "{with_twice}the code needs {} other {digit}s, and only {left} are left",
                number_word(gap)
            ),
        };
        let denial = format!(
            "too few {digit}s are left to fill the code beside {}",
            self.pegs_of(&self.balance.less)
        );
        Parts {
            denial,
            bridge: Some(bridge),
            conclusion: Some(self.conclusion()),
            ..self.between(&self.balance.less, "only ")
        }
    }

    fn overlap(&self) -> Parts {
        let Balance { ref more, ref less, difference, plus, minus, counted, .. } = *self.balance;
        let side =
            |side: &[usize]| self.guesses(side) + if side.len() > 1 { " together" } else { "" };
        let comparison = match difference {
            0 => format!("as many {} as {}", self.noun(2), side(less)),
            1.. => format!("{} more than {}", self.pegs(difference), side(less)),
            _ => format!("only {} fewer than {}", self.pegs(-difference), side(less)),
        };
        let possible = self.possible();
        let known = minus & self.items.yes;
        let unknown = minus & !self.items.yes;
        let has_losers = self.step.finds.iter().any(|fact| !fact.holds);
        let without = if has_losers {
            format!(
                ", and only if {} gained nothing from {}",
                self.guesses(less),
                self.ruled_out(unknown)
            )
        } else {
            String::new()
        };
        let bridge = match (possible, known) {
            _ if counted == Counted::Pegs
                && self.step.clues.len() == 2
                && self.step.given.is_empty() =>
            {
                format!("it only swaps {} for {}", self.named(minus), self.named(plus))
            }
            (0, 0) => format!(
                "whatever scores in {} scores there too, which leaves no {} for the rest",
                self.guesses(more),
                self.noun(1)
            ),
            (0, _) => format!(
                "beyond what they share, {} can have scored only for {}",
                self.guesses(less),
                self.named(known)
            ),
            (_, 0) => format!("only {} can make the difference{without}", self.named(possible)),
            _ => format!(
                "only {} can make up for the {} of {}{without}",
                self.named(possible),
                self.noun(known.count_ones().cast_signed()),
                self.named(known)
            ),
        };
        let mut parts = self.earned(&side(more), &comparison);
        if counted == Counted::Pegs && self.step.clues.len() == 2 {
            let swap = format!(
                "{}, with {} instead of {},",
                side(more),
                self.named(plus),
                self.named(minus)
            );
            parts.denial = match difference {
                0.. => self.earned(&swap, &comparison).denial,
                _ => format!(
                    "{swap} would earn at least {} fewer than {}",
                    self.pegs(1 - difference),
                    side(less)
                ),
            };
        } else if counted == Counted::Exact && known != 0 && self.step.is_contradiction() {
            let text = format!("only {} scores for {}", self.guesses(less), self.named(known));
            parts.summed_up.push(Clause::listing(known.count_ones() as usize, text));
        }
        Parts { bridge: Some(bridge), conclusion: Some(self.conclusion()), ..parts }
    }

    /// Names the `items` whose digits the step proves something about.
    fn ruled_out(&self, items: Cells) -> String {
        let is_found =
            |&(_, digit): &(usize, u8)| self.step.finds.iter().any(|fact| fact.digit == digit);
        let found = rows_and_digits(items).filter(is_found).unique_by(|&(_, digit)| digit);
        listed(self.names(found.fold(0, |found, (row, digit)| found | cell(row, digit))), "or")
    }

    fn earned(&self, guesses: &str, pegs: &str) -> Parts {
        Parts {
            summed_up: self.room_for(self.limited_digits()),
            ..Parts::earned(guesses, pegs, self.step.given - self.limits().collect())
        }
    }

    /// Given facts like "5 is not first". If all pegs count, these only limit a digit's copies.
    fn limits(&self) -> impl Iterator<Item = Fact> {
        self.step.given.iter().filter(|fact| {
            self.balance.counted == Counted::Pegs && fact.slot.is_some() && !fact.holds
        })
    }

    fn limited_digits(&self) -> impl Iterator<Item = u8> {
        self.limits().map(|fact| fact.digit).sorted().dedup()
    }

    /// `there is room for only one 0 and two 5s`.
    fn room_for(&self, digits: impl Iterator<Item = u8>) -> Vec<Clause> {
        let given = self.step.given.with_consequences(self.rules);
        let mut clauses = Vec::new();
        let mut copies = Vec::new();
        for digit in digits {
            let is_open = |&slot: &usize| !given.contains(!Fact::at(digit, slot));
            let piece = self.style.digit(digit);
            match (0..self.rules.length()).filter(is_open).count() {
                0 => clauses.push(Clause::new(format!("{piece} has no place left"))),
                1 => copies.push(format!("one {piece}")),
                open => copies.push(format!("{} {piece}s", number_word(open))),
            }
        }
        if !copies.is_empty() {
            let text = format!("there is room for only {}", listed(&copies, "and"));
            clauses.push(Clause::listing(copies.len(), text));
        }
        clauses
    }

    /// Words the conclusion. Outside a supposition, it names even the needed items that were known.
    fn conclusion(&self) -> String {
        let needed =
            rows_and_digits(self.possible()).map(|(row, digit)| match self.balance.counted {
                Counted::Pegs => Fact::present(digit),
                Counted::Exact => Fact::at(digit, row),
            });
        let facts = self
            .step
            .in_order(self.step.finds | needed.filter(|_| !self.is_link).collect(), self.clues);
        let is_extra_copy =
            |fact: &Fact| self.balance.counted == Counted::Pegs && fact.slot.is_some();
        let (copies, plain): (Vec<Fact>, Vec<Fact>) = facts.into_iter().partition(is_extra_copy);
        let copies = copies.iter().map(|fact| fact.digit).unique().collect_vec();
        let mut clauses = clauses(&plain, self.style);
        if !copies.is_empty() {
            let text = format!("there is no other {}", self.style.digits(&copies, "or"));
            clauses.push(Clause::listing(copies.len(), text));
        }
        joined(&clauses)
    }

    /// The items on the first side that the code may have.
    fn possible(&self) -> Cells {
        self.balance.plus & !self.items.no
    }

    fn between(&self, side: &[usize], only: &str) -> Parts {
        let earned = self.total(side);
        let is_few = (1..self.rules.length()).contains(&(earned.unsigned_abs() as usize));
        let between = if side.len() > 1 { " between them" } else { "" };
        self.earned(
            &self.guesses(side),
            &format!("{}{}{between}", if is_few { only } else { "" }, self.pegs(earned)),
        )
    }

    fn pegs_of(&self, side: &[usize]) -> String {
        match self.total(side) {
            1 => format!("the peg of {}", self.guesses(side)),
            total => format!("the {} of {}", self.pegs(total), self.guesses(side)),
        }
    }

    fn total(&self, side: &[usize]) -> i32 {
        side.iter().map(|&index| Counted::Pegs.earned(self.clues[index])).sum()
    }

    fn guesses(&self, side: &[usize]) -> String {
        self.style.guesses(side, self.clues)
    }

    fn named(&self, items: Cells) -> String {
        listed(self.names(items), "and")
    }

    /// Names the `items`, joining copies of a digit: `5`, `a second 5`, `two 5s` or `two more 5s`.
    fn names(&self, items: Cells) -> Vec<String> {
        if self.balance.counted == Counted::Exact {
            let name = |(slot, digit): (usize, u8)| {
                format!("the {} in {} place", self.style.digit(digit), ORDINALS[slot])
            };
            return rows_and_digits(items).map(name).collect();
        }
        let name = |(first, digit): (usize, u8)| {
            let piece = self.style.digit(digit);
            match (first, copies(items, digit)) {
                (0, 1) => piece.to_string(),
                (_, 1) => format!("a {} {piece}", ORDINALS[first]),
                (0, copies) => format!("{} {piece}s", number_word(copies)),
                (_, copies) => format!("{} more {piece}s", number_word(copies)),
            }
        };
        rows_and_digits(items).unique_by(|&(_, digit)| digit).map(name).collect()
    }

    fn pegs(&self, count: i32) -> String {
        format!("{} {}", number_word(count.unsigned_abs() as usize), self.noun(count))
    }

    fn noun(&self, count: i32) -> &'static str {
        match (self.balance.counted, count) {
            (Counted::Exact, _) => self.style.noun(Peg::Exact, count.unsigned_abs() as usize),
            (Counted::Pegs, 1) => "peg",
            (Counted::Pegs, _) => "pegs",
        }
    }
}

fn copies(items: Cells, digit: u8) -> usize {
    rows_and_digits(items).filter(|&(_, other)| other == digit).count()
}

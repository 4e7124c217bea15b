use itertools::Itertools;

use crate::english::{ORDINALS, listed};
use crate::tutor::{Fact, Facts};

/// Facts as the end of a sentence: `5 and 8 are in, and 1 is out`.
pub fn in_words(facts: Facts) -> String {
    joined(&clauses(&facts.iter().collect_vec()))
}

/// The facts, with those that are alike in one clause.
pub fn clauses(facts: &[Fact]) -> Vec<String> {
    let places = |digit: u8, holds: bool| {
        let alike = facts.iter().filter(move |fact| (fact.digit, fact.holds) == (digit, holds));
        alike.filter_map(|fact| fact.slot).sorted().map(|slot| ORDINALS[slot]).collect_vec()
    };
    let in_slots = |holds: bool| {
        facts
            .iter()
            .filter(move |fact| fact.slot.is_some() && fact.holds == holds)
            .map(|fact| fact.digit)
            .unique()
    };
    let whole = |holds: bool, word: &str| {
        let alike = facts.iter().filter(|fact| fact.slot.is_none() && fact.holds == holds);
        let digits = alike
            .map(|fact| fact.digit)
            .filter(|&digit| places(digit, false).is_empty())
            .collect_vec();
        (!digits.is_empty())
            .then(|| format!("{} {} {word}", listed(&digits, "and"), is(digits.len())))
    };
    let standing =
        in_slots(true).map(|digit| format!("{digit} is {}", listed(places(digit, true), "and")));
    let alike = in_slots(false)
        .map(|digit| ((facts.contains(&Fact::present(digit)), places(digit, false)), digit))
        .collect_vec();
    let barred = alike.iter().map(|(kind, _)| kind).unique().map(|kind @ (is_in, places)| {
        let digits =
            alike.iter().filter(|(other, _)| other == kind).map(|&(_, digit)| digit).collect_vec();
        let but = if *is_in { format!("{} in but ", is(digits.len())) } else { String::new() };
        format!("{} {but}can't be {}", listed(digits, "and"), listed(places, "or"))
    });
    whole(true, "in").into_iter().chain(standing).chain(whole(false, "out")).chain(barred).collect()
}

/// Clauses in a row. A comma sets off the last one if there is a list inside any.
pub fn joined(clauses: &[String]) -> String {
    match clauses {
        [most @ .., last]
            if !most.is_empty()
                && clauses
                    .iter()
                    .any(|clause| clause.contains(" and ") || clause.contains(" or ")) =>
        {
            format!("{}, and {last}", most.join(", "))
        }
        _ => listed(clauses, "and"),
    }
}

pub fn is(count: usize) -> &'static str {
    if count == 1 { "is" } else { "are" }
}

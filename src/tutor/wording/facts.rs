use itertools::Itertools;

use crate::english::{ORDINALS, listed};
use crate::text_style::TextStyle;
use crate::tutor::{Fact, Facts};

/// Part of a sentence, with a subject and a verb of its own.
#[derive(Debug, Clone)]
pub struct Clause {
    pub text: String,
    /// Whether it has an "and" or an "or" inside.
    has_list: bool,
}

impl Clause {
    pub fn new(text: String) -> Self {
        Self { text, has_list: false }
    }

    /// A clause whose longest list has this many `items`.
    pub fn listing(items: usize, text: String) -> Self {
        Self { text, has_list: items > 1 }
    }
}

/// Facts as the end of a sentence: `5 and 8 are in, and 1 is out`.
pub fn in_words(facts: Facts, style: TextStyle) -> String {
    joined(&clauses(&facts.iter().collect_vec(), style))
}

/// Words the facts as clauses. Facts of the same kind share a clause.
pub fn clauses(facts: &[Fact], style: TextStyle) -> Vec<Clause> {
    let mut clauses = Vec::new();
    clauses.extend(in_or_out(facts, true, style));
    for digit in digits_with_places(facts, true) {
        let places = places(facts, digit, true);
        let text = format!("{} is {}", style.digit(digit), listed(&places, "and"));
        clauses.push(Clause::listing(places.len(), text));
    }
    clauses.extend(in_or_out(facts, false, style));
    clauses.extend(barred_places(facts, style));
    clauses
}

/// `5 and 8 are in`. It skips the digits that [`barred_places`] will mention.
fn in_or_out(facts: &[Fact], is_in: bool, style: TextStyle) -> Option<Clause> {
    let digits = facts
        .iter()
        .filter(|fact| fact.slot.is_none() && fact.holds == is_in)
        .map(|fact| fact.digit)
        .filter(|&digit| places(facts, digit, false).is_empty())
        .collect_vec();
    if digits.is_empty() {
        return None;
    }
    let word = if is_in { "in" } else { "out" };
    let text = format!("{} {} {word}", style.digits(&digits, "and"), is(digits.len()));
    Some(Clause::listing(digits.len(), text))
}

/// `5 and 8 can't be first or second`. Digits ruled out of the same slots share a clause.
fn barred_places(facts: &[Fact], style: TextStyle) -> Vec<Clause> {
    let barred = digits_with_places(facts, false);
    let kind = |digit: u8| (facts.contains(&Fact::present(digit)), places(facts, digit, false));
    let mut clauses = Vec::new();
    for shared in barred.iter().map(|&digit| kind(digit)).unique() {
        let digits = barred.iter().copied().filter(|&digit| kind(digit) == shared).collect_vec();
        let (is_in, places) = shared;
        let but = if is_in { format!("{} in but ", is(digits.len())) } else { String::new() };
        let text =
            format!("{} {but}can't be {}", style.digits(&digits, "and"), listed(&places, "or"));
        clauses.push(Clause::listing(digits.len().max(places.len()), text));
    }
    clauses
}

fn digits_with_places(facts: &[Fact], holds: bool) -> Vec<u8> {
    let in_slots = facts.iter().filter(|fact| fact.slot.is_some() && fact.holds == holds);
    in_slots.map(|fact| fact.digit).unique().collect()
}

/// The slots where `digit` is if `holds` is true, or where it is not if `holds` is false.
fn places(facts: &[Fact], digit: u8, holds: bool) -> Vec<&'static str> {
    let alike = facts.iter().filter(|fact| fact.digit == digit && fact.holds == holds);
    alike.filter_map(|fact| fact.slot).sorted().map(|slot| ORDINALS[slot]).collect()
}

/// Joins clauses with "and". A comma comes before the last one if any clause contains a list.
pub fn joined(clauses: &[Clause]) -> String {
    let texts = clauses.iter().map(|clause| clause.text.as_str()).collect_vec();
    match &texts[..] {
        [most @ .., last] if !most.is_empty() && clauses.iter().any(|clause| clause.has_list) => {
            format!("{}, and {last}", most.join(", "))
        }
        _ => listed(texts, "and"),
    }
}

pub fn is(count: usize) -> &'static str {
    if count == 1 { "is" } else { "are" }
}

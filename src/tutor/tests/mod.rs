//! Brute-force checks and sample positions, shared by the tutor's tests.

mod groups;
mod hints;
mod proofs;
mod puzzles;
mod walks;

use itertools::iproduct;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::engine::testing::{careless_game, rules};
use crate::engine::{Clue, Code, Rules};
use crate::text_style::TextStyle;
use crate::tutor::step::Argument;
use crate::tutor::*;

/// The quick tests take these rules, from small to large. The full sweeps take all rules.
fn a_few_rules() -> impl Iterator<Item = Rules> {
    [(3, 6, false), (3, 10, true), (4, 10, false), (4, 6, true), (5, 6, false), (5, 8, true)]
        .into_iter()
        .map(|(length, symbols, duplicates)| rules(length, symbols, duplicates))
}

/// Checks a fact against the digits, without the tutor's own code.
fn is_true(fact: Fact, code: Code) -> bool {
    let digits = code.digits();
    fact.holds == fact.slot.map_or(digits.contains(&fact.digit), |slot| digits[slot] == fact.digit)
}

fn every_fact(rules: Rules) -> impl Iterator<Item = Fact> {
    let slots = (0..rules.length()).map(Some).chain([None]);
    iproduct!(rules.digits(), slots, [true, false]).map(|(digit, slot, holds)| Fact {
        digit,
        slot,
        holds,
    })
}

/// By brute force: each step follows from what it cites, and builds only on what is `known`.
fn check(rules: Rules, codes: &[Code], clues: &[Clue], steps: &[Step], mut known: Facts) -> Facts {
    for step in steps {
        let text = step.text(rules, clues, TextStyle::SHAPES);
        assert!((step.given - known).is_empty() && !(step.finds - known).is_empty(), "{text}");
        assert_follows(rules, codes, clues, step);
        match &step.argument {
            Argument::Suppose(supposed, chain) => {
                check_chain(rules, codes, clues, chain, known | supposed.consequences(rules));
            }
            Argument::SpeltOut { groundwork, main } => {
                check(rules, codes, clues, groundwork, Facts::default());
                check(rules, codes, clues, std::slice::from_ref(main), known);
            }
            _ => {}
        }
        known |= step.finds.with_consequences(rules);
    }
    known
}

/// Each link builds only on what was `reached`, and the last one leaves no code at all.
fn check_chain(rules: Rules, codes: &[Code], clues: &[Clue], chain: &[Step], mut reached: Facts) {
    for link in chain {
        assert!((link.given - reached).is_empty(), "{rules}: {link:?}");
        assert_follows(rules, codes, clues, link);
        reached |= link.finds.with_consequences(rules);
    }
    assert!(chain.last().unwrap().is_contradiction());
}

/// A step that finds nothing claims that no code fits what it cites.
fn assert_follows(rules: Rules, codes: &[Code], clues: &[Clue], step: &Step) {
    let given: Vec<Fact> = step.given.iter().collect();
    let finds: Vec<Fact> = step.finds.iter().collect();
    let is_cited = |&&code: &&Code| {
        given.iter().all(|&fact| is_true(fact, code))
            && step.clues.iter().all(|&index| clues[index].allows(code))
    };
    let goes_against =
        |&&code: &&Code| finds.is_empty() || finds.iter().any(|&fact| !is_true(fact, code));
    assert_eq!(codes.iter().filter(is_cited).find(goes_against), None, "{rules}: {step:?}");
}

fn fit(codes: &[Code], clues: &[Clue]) -> Vec<Code> {
    codes.iter().copied().filter(|code| code.broken_clues(clues).next().is_none()).collect()
}

/// Visits the positions of a few games under each of the `rule_sets`, with all the codes.
fn for_many_positions(
    rule_sets: impl Iterator<Item = Rules>,
    seed: u64,
    mut visit: impl FnMut(&Tutor, &[Code]),
) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    for rules in rule_sets {
        let codes: Vec<Code> = rules.codes().collect();
        for _ in 0..(60_000 / codes.len()).clamp(2, 20) {
            let game = careless_game(rules, &mut rng);
            for played in 0..=game.len() {
                visit(&Tutor::new(rules, &game[..played]).unwrap(), &codes);
            }
        }
    }
}

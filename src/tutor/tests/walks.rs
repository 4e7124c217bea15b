//! Walks to a code that fits, and repairs of a draft.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{a_few_rules, assert_follows, fit, for_many_positions};
use crate::engine::{Code, Pattern, Rules};
use crate::tutor::*;

fn check_walks(rule_sets: impl Iterator<Item = Rules>) {
    let mut key_steps = 0;
    for_many_positions(rule_sets, 5, |tutor, codes| {
        let Tutor { rules, clues, .. } = *tutor;
        let left = fit(codes, clues);
        let (steps, known) = tutor.key_steps();
        for step in &steps {
            assert_follows(rules, codes, clues, step);
        }
        key_steps += steps.len();
        let walk = tutor.walk(known, Pattern::empty(rules)).unwrap();
        let mut pattern = Pattern::empty(rules);
        for step in &walk.steps {
            assert_eq!(step.before, pattern);
            pattern = step.after;
            assert!(pattern.matches(walk.code));
            if let Aim::Row(row) = step.aim {
                assert_eq!(pattern.score(clues[row].guess()), clues[row].feedback());
            }
            let mut alike = left.iter().filter(|&&code| step.before.matches(code));
            assert!(!step.is_forced || alike.all(|&code| pattern.matches(code)), "{clues:?}");
            if let Some((obvious, row)) = step.dead_end {
                assert!(
                    !codes.iter().any(|&code| obvious.matches(code) && clues[row].allows(code))
                );
            }
        }
        assert!(pattern.code() == Some(walk.code) && left.contains(&walk.code));
    });
    assert!(key_steps > 100, "{key_steps}");
}

#[test]
fn a_walk_fills_each_slot_once_and_says_so_only_of_what_is_forced() {
    check_walks(a_few_rules());
}

#[test]
#[ignore = "a full sweep"]
fn under_all_rules_a_walk_fills_each_slot_once_and_says_so_only_of_what_is_forced() {
    check_walks(Rules::all());
}

fn check_repairs(rule_sets: impl Iterator<Item = Rules>) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
    for_many_positions(rule_sets, 7, |tutor, codes| {
        let draft = tutor.rules.random_code(&mut rng);
        let changes = |code: Code| code.digits().len() - usize::from(code.score(draft).exact());
        let left = fit(codes, tutor.clues);
        let repair = tutor.repairs(draft.into()).next().unwrap();
        assert!(left.contains(&repair.code));
        assert_eq!(left.iter().copied().map(changes).min(), Some(changes(repair.code)));
        assert_eq!(repair.broken_row, draft.broken_clues(tutor.clues).next());
    });
}

#[test]
fn a_repair_changes_as_few_digits_as_any_code_that_fits() {
    check_repairs(a_few_rules());
}

#[test]
#[ignore = "a full sweep"]
fn under_all_rules_a_repair_changes_as_few_digits_as_any_code_that_fits() {
    check_repairs(Rules::all());
}

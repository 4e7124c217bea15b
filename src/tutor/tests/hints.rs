//! The single steps that hints and lessons give.

use itertools::iproduct;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{a_few_rules, check, every_fact, fit, for_many_positions, is_true};
use crate::engine::testing::{careless_game, clues, rules};
use crate::engine::{Clue, Code, Rules};
use crate::text_style::TextStyle;
use crate::tutor::step::Argument;
use crate::tutor::*;

#[test]
fn the_key_steps_rest_on_nothing_that_they_have_not_said() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(9);
    let mut told = 0;
    for (_, rules) in iproduct!(0..40, [Rules::default(), rules(4, 6, true)]) {
        let codes: Vec<Code> = rules.codes().collect();
        let game = careless_game(rules, &mut rng);
        for clues in (1..game.len()).map(|played| &game[..played]) {
            let (steps, _) = Tutor::new(rules, clues).unwrap().key_steps();
            check(rules, &codes, clues, &steps, Facts::default());
            told += steps.len();
        }
    }
    assert!(told > 100, "{told}");
}

#[test]
fn the_supposition_of_a_lesson_skips_no_step() {
    let (rules, clues) = (Rules::default(), clues("8530=1,0 2591=2,1 8960=1,0"));
    let tutor = Tutor::new(rules, &clues).unwrap();
    let step = tutor.digit_supposition(tutor.digits_by(Grade::Medium).0).unwrap();
    assert_eq!(
        step.text(rules, &clues, TextStyle::SHAPES),
        "8960 earned no ○. Each of its digits is in its place or out, so 9 can only be second. \
         Suppose 1 is out. 2591 earned three pegs, and 1 is out, so 2, 5 and 9 are in. \
         2591 earned two ●. You know that 1 is out and 9 can't be third. So 2 is first and 5 is \
         second. But 9 is in and could only be second, so it has no place left. So 1 is in."
    );
}

#[test]
fn the_supposition_of_a_lesson_rests_on_nothing_that_it_has_not_said() {
    let mut lessons = 0;
    for_many_positions(a_few_rules(), 10, |tutor, codes| {
        let Tutor { rules, clues, .. } = *tutor;
        let (known, _) = tutor.digits_by(Grade::Medium);
        let Some(step) = tutor.digit_supposition(known) else { return };
        let Argument::SpeltOut { mut groundwork, main } = step.argument else { panic!("{step:?}") };
        groundwork.push(*main);
        check(rules, codes, clues, &groundwork, Facts::default());
        lessons += 1;
    });
    assert!(lessons >= 5, "{lessons}");
}

#[test]
fn a_hint_says_all_of_a_row_at_once_and_names_the_other_row_that_it_needs() {
    let rules = Rules::default();
    let clues = clues("8320=1,0 9207=0,1 4597=0,2 5643=0,1 0827=0,1 7834=0,2");
    let tutor = Tutor::new(rules, &clues).unwrap();
    let known = tutor.known(Facts::default());
    let first = tutor.next_puzzle_step(known).unwrap();
    assert_eq!(first.clues, [0, 4]);
    assert_eq!(
        first.text(rules, &clues, TextStyle::SHAPES),
        "0827 earned no ●, so 2 can't be third. 8320 earned no ○, and 2 can't be third. Each of \
         its digits is in its place or out, so 2 is out, 8 can only be first, 3 only second and 0 \
         only fourth."
    );
    let second = tutor.next_puzzle_step(tutor.known(known | first.finds)).unwrap();
    assert_eq!(second.clues, [1, 3]);
}

#[test]
fn a_direct_hint_names_a_row_for_each_place_that_was_ruled_out_in_silence() {
    let mut places = 0;
    for_many_positions(a_few_rules(), 11, |tutor, codes| {
        let Tutor { rules, clues, .. } = *tutor;
        let known = tutor.known(Facts::default());
        let hints = [tutor.key_step(known), tutor.next_puzzle_step(known)].into_iter().flatten();
        for hint in hints.filter(|hint| !["suppose", "search"].contains(&hint.name())) {
            check(rules, codes, clues, std::slice::from_ref(&hint), known);
            for fact in hint.given.iter().filter(|fact| !fact.holds) {
                let Some(slot) = fact.slot else { continue };
                let rules_it_out = |clue: &Clue| {
                    clue.feedback().exact() == 0 && clue.guess().digits()[slot] == fact.digit
                };
                if clues.iter().any(rules_it_out) {
                    assert!(hint.clues.iter().any(|&row| rules_it_out(&clues[row])), "{hint:?}");
                    places += 1;
                }
            }
        }
    });
    assert!(places >= 5, "{places}");
}

#[test]
fn a_note_is_questioned_just_when_the_clues_refute_it_and_with_a_true_reason() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    for (_, rules) in iproduct!(0..6, [Rules::default(), rules(4, 6, true)]) {
        let codes: Vec<Code> = rules.codes().collect();
        let game = careless_game(rules, &mut rng);
        let clues = &game[..game.len().min(3)];
        let tutor = Tutor::new(rules, clues).unwrap();
        let left = fit(&codes, clues);
        for note in every_fact(rules) {
            let wrong = tutor.wrong_note(note.into());
            assert_eq!(wrong.is_none(), left.iter().any(|&code| is_true(note, code)));
            if let Some(wrong) = wrong {
                assert!(
                    check(rules, &codes, clues, &wrong.reason, Facts::default()).contains(!note)
                );
            }
            assert!((tutor.known(note.into()) - tutor.provable).is_empty());
        }
    }
}

use itertools::iproduct;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use strum::VariantArray;

use super::step::Argument;
use super::*;
use crate::engine::testing::{careless_game, clues, code, rules};
use crate::engine::{Clue, Code, Rules};
use crate::peg_style::PegStyle;

/// Checks a fact against the digits, without the tutor's own code.
fn is_true(fact: Fact, code: Code) -> bool {
    let digits = code.digits();
    fact.holds == fact.slot.map_or(digits.contains(&fact.digit), |slot| digits[slot] == fact.digit)
}

fn every_fact(rules: Rules) -> impl Iterator<Item = Fact> {
    let slots = (0..rules.length()).map(Some).chain([None]);
    iproduct!(0..rules.symbols(), slots, [true, false]).map(|(digit, slot, holds)| Fact {
        digit,
        slot,
        holds,
    })
}

/// By brute force: each step follows from what it cites, and builds only on what is `known`.
fn check(rules: Rules, codes: &[Code], clues: &[Clue], steps: &[Step], mut known: Facts) -> Facts {
    for step in steps {
        let text = step.text(rules, clues, PegStyle::Shapes);
        assert!((step.given - known).is_empty() && !(step.finds - known).is_empty(), "{text}");
        assert_follows(rules, codes, clues, step);
        if let Argument::Suppose(supposed, chain) = &step.argument {
            check_chain(rules, codes, clues, chain, known | supposed.consequences(rules));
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

fn texts(rules: Rules, text: &str) -> Vec<String> {
    let clues = clues(text);
    Tutor::new(rules, &clues)
        .unwrap()
        .proof()
        .iter()
        .map(|step| step.text(rules, &clues, PegStyle::Shapes))
        .collect()
}

#[test]
fn under_all_rules_each_step_follows_and_the_proof_reaches_every_provable_fact() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for rules in Rules::all() {
        let codes: Vec<Code> = rules.codes().collect();
        for _ in 0..(60_000 / codes.len()).clamp(2, 20) {
            let game = careless_game(rules, &mut rng);
            for clues in (0..=game.len()).map(|played| &game[..played]) {
                let known = check(
                    rules,
                    &codes,
                    clues,
                    &Tutor::new(rules, clues).unwrap().proof(),
                    Facts::default(),
                );
                let left: Vec<Code> = codes
                    .iter()
                    .copied()
                    .filter(|&code| code.broken_clues(clues).next().is_none())
                    .collect();
                let provable: Facts = every_fact(rules)
                    .filter(|&fact| left.iter().all(|&code| is_true(fact, code)))
                    .collect();
                assert_eq!(known, provable, "{rules}: {clues:?}");
            }
        }
    }
}

#[test]
fn each_kind_of_argument_reads_as_a_teacher_would_say_it() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut samples = std::collections::BTreeMap::<_, Vec<String>>::new();
    for (_, rules) in iproduct!(0..12, [Rules::default(), rules(4, 6, true)]) {
        let game = careless_game(rules, &mut rng);
        for clues in (1..game.len()).map(|played| &game[..played]) {
            for step in Tutor::new(rules, clues).unwrap().proof() {
                let kind = samples.entry((step.name(), rules.duplicates())).or_default();
                let text = step.text(rules, clues, PegStyle::Shapes);
                if kind.len() < 3 && !kind.contains(&text) {
                    kind.push(text);
                }
            }
        }
    }
    let lines = samples
        .iter()
        .flat_map(|((name, _), texts)| texts.iter().map(move |text| format!("{name}: {text}\n")));
    insta::assert_snapshot!(lines.collect::<String>());
}

#[test]
fn the_simplest_step_comes_first() {
    assert_eq!(
        texts(Rules::default(), "0123=0,2 4567=0,0")[..2],
        [
            "4567 earned no pegs, so 4, 5, 6 and 7 are out.",
            "0123 earned no ●, so none of its digits stands where you put it."
        ]
    );
}

#[test]
fn a_long_game_is_proven_from_the_clues_that_tell_something() {
    let rules = rules(5, 10, true);
    let secret = code("98769");
    let clues: Vec<Clue> =
        rules.codes().step_by(97).map(|guess| Clue::new(guess, secret.score(guess))).collect();
    let proof = Tutor::new(rules, &clues).unwrap().proof();
    assert_eq!(
        check(rules, &rules.codes().collect::<Vec<_>>(), &clues, &proof, Facts::default())
            .code(rules),
        Some(secret)
    );
}

#[test]
fn any_single_note_is_built_on_if_proven_and_else_pointed_out_with_a_true_reason() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    for (_, rules) in iproduct!(0..6, [Rules::default(), rules(4, 6, true)]) {
        let codes: Vec<Code> = rules.codes().collect();
        let game = careless_game(rules, &mut rng);
        let clues = &game[..game.len().min(3)];
        let tutor = Tutor::new(rules, clues).unwrap();
        for note in every_fact(rules) {
            let deduction = tutor.deduction(note.into());
            let start = (Facts::from(note) & tutor.provable).with_consequences(rules);
            let known = check(rules, &codes, clues, deduction.steps(), start);
            assert_eq!(deduction.faulty_note(), Some(note).filter(|_| start.is_empty()));
            match deduction {
                Deduction::WrongNote(..) => assert!(known.contains(!note)),
                Deduction::HastyNote(_, code) => {
                    assert!(!is_true(note, code) && code.broken_clues(clues).count() == 0);
                }
                Deduction::Step(_) | Deduction::Complete => {}
            }
        }
    }
}

#[test]
fn all_rules_have_puzzles_of_every_grade_with_one_answer_and_no_spare_clue() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    for (rules, &grade) in iproduct!(Rules::all(), Grade::VARIANTS) {
        let puzzle =
            Puzzle::new(rules, grade, &mut rng).unwrap_or_else(|| panic!("{rules} {grade:?}"));
        let broken: Vec<(Code, Vec<usize>)> = rules
            .codes()
            .map(|code| (code, code.broken_clues(&puzzle.clues).take(2).collect()))
            .collect();
        let answers = broken.iter().filter(|(_, broken)| broken.is_empty()).map(|&(code, _)| code);
        assert!(answers.eq([puzzle.answer]));
        assert!(
            (0..puzzle.clues.len())
                .all(|index| broken.iter().any(|(_, broken)| *broken == [index]))
        );

        let needs = |name| puzzle.proof.iter().any(|step| step.name() == name);
        let compares = puzzle.proof.iter().any(|step| step.clues.len() > 1);
        assert_eq!((needs("search"), needs("suppose")), (false, grade == Grade::Hard));
        assert!(compares == (grade == Grade::Medium) || grade == Grade::Hard);
    }
}

#[test]
fn a_riddle_opens_only_if_exactly_one_code_fits() {
    let riddle =
        |text| Puzzle::riddle(rules(3, 10, false), clues(text)).map(|puzzle| puzzle.answer);
    assert_eq!(riddle("682=1,0 614=0,1 206=0,2 738=0,0 780=0,1"), Ok(code("042")));
    assert_eq!(riddle("012=0,3"), Err(RiddleError::FewAnswers(vec![code("120"), code("201")])));
    assert_eq!(riddle("012=0,0"), Err(RiddleError::ManyAnswers(210)));
    assert_eq!(riddle("012=0,0 013=0,2"), Err(RiddleError::NoAnswer));
}

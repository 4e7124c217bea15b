//! Whole proofs: sound, complete and short enough to read.

use itertools::iproduct;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{a_few_rules, check, every_fact, fit, for_many_positions, is_true};
use crate::engine::testing::{careless_game, clues, code, rules};
use crate::engine::{Clue, Rules};
use crate::text_style::TextStyle;
use crate::tutor::step::Argument;
use crate::tutor::*;

fn texts(rules: Rules, text: &str) -> Vec<String> {
    let clues = clues(text);
    Tutor::new(rules, &clues)
        .unwrap()
        .proof()
        .iter()
        .map(|step| step.text(rules, &clues, TextStyle::SHAPES))
        .collect()
}

fn check_proofs(rule_sets: impl Iterator<Item = Rules>) {
    for_many_positions(rule_sets, 1, |tutor, codes| {
        let Tutor { rules, clues, .. } = *tutor;
        let known = check(rules, codes, clues, &tutor.proof(), Facts::default());
        let left = fit(codes, clues);
        let provable: Facts = every_fact(rules)
            .filter(|&fact| left.iter().all(|&code| is_true(fact, code)))
            .collect();
        assert_eq!(known, provable, "{rules}: {clues:?}");
    });
}

#[test]
fn each_step_follows_and_the_proof_reaches_every_provable_fact() {
    check_proofs(a_few_rules());
}

#[test]
#[ignore = "a full sweep"]
fn under_all_rules_each_step_follows_and_the_proof_reaches_every_provable_fact() {
    check_proofs(Rules::all());
}

/// The most cases that the step lists at once.
fn most_cases(step: &Step) -> usize {
    match &step.argument {
        Argument::Cases(stages) => stages.iter().map(|stage| stage.cases.len()).max().unwrap(),
        Argument::Suppose(_, chain) => chain.iter().map(most_cases).max().unwrap(),
        _ => 0,
    }
}

fn check_readability(rule_sets: impl Iterator<Item = Rules>, games: usize) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(8);
    for rules in rule_sets {
        let (mut steps, mut short, mut searches) = (0, 0, 0);
        for _ in 0..games {
            let game = careless_game(rules, &mut rng);
            for clues in (1..game.len()).map(|played| &game[..played]) {
                for step in Tutor::new(rules, clues).unwrap().proof() {
                    let text = step.text(rules, clues, TextStyle::SHAPES);
                    assert!(most_cases(&step) <= 4, "{text}");
                    steps += 1;
                    short += usize::from(text.chars().count() <= 240);
                    searches += usize::from(step.name() == "search");
                }
            }
        }
        assert!(steps > 0 && 100 * short >= 95 * steps, "{rules}: {short} of {steps}");
        assert!(1000 * searches <= 14 * steps, "{rules}: {searches} of {steps}");
    }
}

#[test]
fn nearly_all_steps_are_short_arguments_and_none_lists_more_than_four_cases() {
    check_readability(a_few_rules(), 12);
}

#[test]
#[ignore = "a full sweep"]
fn under_all_rules_nearly_all_steps_are_short_arguments_and_none_lists_more_than_four_cases() {
    check_readability(Rules::all(), 60);
}

#[test]
fn five_digits_with_duplicates_need_no_more_than_four_cases_either() {
    let clues = clues("01234=0,1 56789=0,2 55016=0,1 77825=1,2");
    let proof = Tutor::new(rules(5, 10, true), &clues).unwrap().proof();
    assert!(matches!(proof.iter().map(most_cases).max(), Some(1..=4)));
}

#[test]
fn a_case_is_dropped_if_no_digit_can_fill_its_gap() {
    let clues = clues("423=0,0 001=1,1");
    let proof = Tutor::new(rules(3, 6, true), &clues).unwrap().proof();
    assert!(proof.iter().any(|step| step.finds.contains(Fact::present(5))));
    assert!(proof.iter().all(|step| step.name() != "search"));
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
                let text = step.text(rules, clues, TextStyle::SHAPES);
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
fn where_the_cases_are_too_many_a_supposition_cuts_them_down() {
    let proof = texts(rules(5, 10, false), "69208=0,2 37182=2,1 47981=2,1 43180=1,2");
    let step = "Suppose 3 is fourth. Then, with what you know, 37182 earns ●●○ only from a code \
                like _7_32. But then 47981 can't have earned ●●○. So 3 can't be fourth.";
    assert!(proof.iter().any(|text| text == step), "{proof:#?}");
}

#[test]
fn a_group_is_argued_from_once_one_of_its_digits_is_known() {
    let proof = texts(Rules::default(), "0123=0,1 4567=1,1 8123=0,2");
    let step = "0123 and 4567 hold three of the code's four digits, which leaves exactly one of 8 \
                and 9, and 9 is out, so 8 is in.";
    assert!(proof.iter().any(|text| text == step), "{proof:#?}");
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
fn suppositions_that_differ_only_in_a_cell_are_one_argument_by_cases() {
    let classic = rules(4, 6, true);
    for (rules, text) in
        [(Rules::default(), "9230=0,2 0698=0,0 2753=2,1"), (classic, "0511=3,0 0211=3,0")]
    {
        let clues = clues(text);
        let proof = Tutor::new(rules, &clues).unwrap().proof();
        let indirect =
            proof.iter().filter(|step| ["cases", "suppose", "search"].contains(&step.name()));
        assert_eq!(indirect.map(Step::name).collect::<Vec<_>>(), ["cases"], "{text}");
    }
}

#[test]
fn where_that_would_take_more_than_four_cases_suppositions_come_first() {
    for (rules, text, suppositions) in [
        (Rules::default(), "1542=1,0 0792=2,1 6092=1,2", 1),
        (rules(4, 6, true), "3553=2,1 1353=2,1", 4),
    ] {
        let clues = clues(text);
        let proof = Tutor::new(rules, &clues).unwrap().proof();
        let count = |name| proof.iter().filter(|step| step.name() == name).count();
        assert_eq!(["suppose", "cases", "search"].map(count), [suppositions, 1, 0], "{text}");
    }
}

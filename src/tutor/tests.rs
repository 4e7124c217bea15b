use itertools::iproduct;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use strum::VariantArray;

use super::step::Argument;
use super::*;
use crate::engine::testing::{careless_game, clues, code, rules};
use crate::engine::{Clue, Code, Pattern, Rules};
use crate::text_style::TextStyle;

/// The quick tests take the extremes and the two best known games. The full sweeps take all rules.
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

fn texts(rules: Rules, text: &str) -> Vec<String> {
    let clues = clues(text);
    Tutor::new(rules, &clues)
        .unwrap()
        .proof()
        .iter()
        .map(|step| step.text(rules, &clues, TextStyle::SHAPES))
        .collect()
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

fn check_groups(rule_sets: impl Iterator<Item = Rules>) {
    let mut groups = 0;
    for_many_positions(rule_sets, 6, |tutor, codes| {
        for group in tutor.groups() {
            let cited: Vec<Clue> = group.clues.iter().map(|&index| tutor.clues[index]).collect();
            let digits = group.digits();
            for code in fit(codes, &cited) {
                let places = code.digits().iter().filter(|digit| digits.contains(digit)).count();
                assert_eq!(places, group.count as usize, "{code} against {group:?} of {cited:?}");
            }
            groups += 1;
        }
    });
    assert!(groups > 500, "{groups}");
}

#[test]
fn a_group_follows_from_its_clues_alone() {
    check_groups(a_few_rules());
}

#[test]
#[ignore = "a full sweep"]
fn under_all_rules_a_group_follows_from_its_clues_alone() {
    check_groups(Rules::all());
}

#[test]
fn groups_come_from_a_row_from_a_difference_and_from_what_is_left_over() {
    let statements = |rules, text| {
        let clues = clues(text);
        let groups = Tutor::new(rules, &clues).unwrap().groups().to_vec();
        groups.iter().map(|group| group.statement(rules)).collect::<Vec<_>>()
    };
    assert_eq!(
        statements(Rules::default(), "0123=0,1 4567=1,1"),
        [
            "exactly one of 8 and 9 is in",
            "exactly one of 0, 1, 2 and 3 is in",
            "exactly two of 4, 5, 6 and 7 are in"
        ]
    );
    assert_eq!(
        statements(Rules::default(), "0123=0,1 0145=1,2")[0],
        "exactly one of 0 and 1 is in"
    );
    assert_eq!(statements(rules(4, 6, true), "0011=0,1")[0], "exactly one place holds 0 or 1");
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

fn check_puzzles(rule_sets: impl Iterator<Item = Rules>) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    for (rules, &grade) in iproduct!(rule_sets, Grade::VARIANTS) {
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
fn there_are_puzzles_of_every_grade_with_one_answer_and_no_spare_clue() {
    check_puzzles(a_few_rules());
}

#[test]
#[ignore = "a full sweep"]
fn under_all_rules_there_are_puzzles_of_every_grade_with_one_answer_and_no_spare_clue() {
    check_puzzles(Rules::all());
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

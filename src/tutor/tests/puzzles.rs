//! New puzzles, and riddles from elsewhere.

use itertools::iproduct;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use strum::VariantArray;

use super::a_few_rules;
use crate::engine::testing::{clues, code, rules};
use crate::engine::{Code, Rules};
use crate::tutor::*;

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
        |text| Puzzle::from_clues(rules(3, 10, false), clues(text)).map(|puzzle| puzzle.answer);
    assert_eq!(riddle("682=1,0 614=0,1 206=0,2 738=0,0 780=0,1"), Ok(code("042")));
    assert_eq!(riddle("012=0,3"), Err(PuzzleError::FewAnswers(vec![code("120"), code("201")])));
    assert_eq!(riddle("012=0,0"), Err(PuzzleError::ManyAnswers(210)));
    assert_eq!(riddle("012=0,0 013=0,2"), Err(PuzzleError::NoAnswer));
}
